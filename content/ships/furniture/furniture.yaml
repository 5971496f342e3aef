# Furniture fills one cell. Unless a legend says otherwise, its back is to the nearest wall.
agents:
  furniture:
    about: Something to walk round. It can be seen over and shot over.
    components:
      obstacle:
        solid: true
      look:
        fixed: true

  tall_furniture:
    about: Something to hide behind.
    extends: furniture
    components:
      obstacle:
        opaque: true
