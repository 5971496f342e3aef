levels:
  dock:
    about: Where the crew waits between heists.
    name: The dock
    stays: true
    generator: room
    room: dock
    tiles:
      space: space
      floor: floor
      wall: wall
    agents:
      room: room
      lamp: lamp

  courier:
    about: A small ship.
    extends: dock
    name: Courier
    stays: false
    room: hold

  freighter:
    about: A middle-sized ship.
    extends: courier
    name: Freighter

  cruiser:
    about: A large ship.
    extends: courier
    name: Cruiser

agents:
  room:
    about: Stands for one room of a level. Patch a component onto it to give every room a rule.
    components:
      room: {}
