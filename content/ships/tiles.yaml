# Nothing stands above 1.6 m, so that the camera can see the floor behind it.
tiles:
  space:
    about: Outside the hull. With no colour, nothing is drawn.
    solid: true

  floor:
    about: Inside a room, it takes the room's colour.
    color: "#66708c"

  wall:
    about: Stops everything.
    solid: true
    opaque: true
    sealed: true
    height: 1.6
    color: "#8088a6"

  pillar:
    about: A free-standing piece of wall, to hide behind.
    extends: wall
    color: "#6f7899"

  window:
    about: Can be seen through, but stops shots and sound.
    solid: true
    sealed: true
    height: 0.9
    color: "#4fa8d8"

  hull:
    about: The plating around the rooms. It is lower than a window, so that it shows through one.
    solid: true
    sealed: true
    height: 0.6
    color: "#39425e"

  hull_trim:
    about: The painted edge of a wing or a nose.
    extends: hull
    height: 0.4
    color: "#c2643a"

  thruster:
    about: The housing of an engine.
    extends: hull
    height: 1.2
    color: "#596380"

  exhaust:
    about: The flame behind an engine.
    solid: true
    height: 0.5
    color: "#5fd8ff"
    glow: true

  beacon:
    about: A light on a wing's tip, or beside the airlock.
    extends: hull
    color: "#ffd24a"
    glow: true

  hole:
    about: A breach. Nobody can walk out by it, but air, sight and shots get through.
    solid: true
    height: 0.1
    color: "#05070f"

  patch:
    about: Foam that has set in a breach.
    extends: wall
    height: 1.3
    color: "#e3cf9a"
