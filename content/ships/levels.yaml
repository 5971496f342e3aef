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
    about: A small ship, of eight rooms besides its corridors and nooks. The larger ships extend it.
    name: Courier
    generator: ship
    tiles:
      space: space
      floor: floor
      wall: wall
    hull:
      plating: hull
      trim: hull_trim
      window: window
      thruster: thruster
      exhaust: exhaust
      beacon: beacon
    agents:
      room: room
      lamp: lamp
      exit: airlock
    door: door
    patrol_point: patrol_point
    rooms:
      airlock:
        at: entrance
      bridge:
        at: fore
      engine:
        at: aft
      corridor:
        at: keel
        extra: 1
      secure:
        lock:
          door: red_door
          key: red_keycard
      lab:
        count: 1
      quarters:
        count: 1
      common:
        count: 1
      stores:
        count: 1
      nook:
        extra: 2 # Without these, a ship this small has too few shapes.
    loops: 2
    key_distance: 15 # Two rooms away.
    guards:
      table: guards
      count: 5 # For one player. The alarm hub `musters` more against a crew.
      distance: 8 # Most of a guard's sight, so that nobody is caught on arrival.
    fittings:
      alarm_hub: { agent: alarm_hub, rooms: [bridge] }
      main_breaker: { agent: main_breaker, rooms: [engine] }
      alarm_panels: { agent: alarm_panel, count: 3 }
      cameras: { agent: camera, count: 1 }
      fuse_boxes: { agent: fuse_box, count: 4 }
      terminals: { agent: terminal, count: 1 }

  freighter:
    about: A middle-sized ship, of thirteen rooms, with a second lock.
    extends: courier
    name: Freighter
    risk: 2
    rooms:
      hub:
        at: keel
      armoury:
        lock:
          door: blue_door
          key: blue_keycard
      quarters:
        count: 2
      common:
        count: 2
      stores:
        count: 2
    loops: 4
    key_distance: 20
    guards:
      count: 9
    fittings:
      alarm_panels: { count: 4 }
      cameras: { count: 3 }
      fuse_boxes: { count: 7 }
      terminals: { count: 2 }
      turrets: { agent: turret, rooms: [secure, hub], count: 1 }

  cruiser:
    about: A large ship, of nineteen rooms.
    extends: freighter
    name: Cruiser
    risk: 3
    rooms:
      corridor:
        count: 2
        extra: 0
      hub:
        count: 2
      lab:
        count: 3
      quarters:
        count: 3
      common:
        count: 3
      stores:
        count: 3
    loops: 7
    key_distance: 26
    guards:
      count: 11
    fittings:
      alarm_panels: { count: 6 }
      cameras: { count: 5 }
      fuse_boxes: { count: 10 }
      terminals: { count: 3 }
      turrets: { count: 3 }
