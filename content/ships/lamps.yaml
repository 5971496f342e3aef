# A room names one of these as its `lamp`, and gets one at each `*` of its map.
agents:
  lamp:
    about: A plain light in the ceiling.
    components:
      lamp:
        color: "#cfdcff"
        reach: 9 # From the middle of a large room to its corners.

  amber_lamp:
    about: Warm light, for where people live.
    extends: lamp
    components:
      lamp:
        color: "#ffb347"

  orange_lamp:
    about: The light of hot machinery.
    extends: lamp
    components:
      lamp:
        color: "#ff7a2e"

  red_lamp:
    about: The light of places that are off limits.
    extends: lamp
    components:
      lamp:
        color: "#ff3860"

  pink_lamp:
    about: Light for time off.
    extends: lamp
    components:
      lamp:
        color: "#ff6ec7"

  violet_lamp:
    about: Dim light, for sleep and secrets.
    extends: lamp
    components:
      lamp:
        color: "#a466ff"

  blue_lamp:
    about: Cold light, for work at screens.
    extends: lamp
    components:
      lamp:
        color: "#5c8dff"

  teal_lamp:
    about: Clean light, for air and medicine.
    extends: lamp
    components:
      lamp:
        color: "#2fe6cf"

  green_lamp:
    about: Light for growing things.
    extends: lamp
    components:
      lamp:
        color: "#5cf06e"
