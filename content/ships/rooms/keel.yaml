# These lie along the keel as they are drawn, with the nose to the right. An odd height centres them on it.
rooms:
  bridge:
    about: The helm, behind a screen of windows. Its filled corners round off the nose.
    name: Bridge
    tags: [bridge]
    color: "#4a66b0"
    lamp: blue_lamp
    map: |
      ##+++++####
      #r.....####
      +.......c##
      +..o..*..c#
      +.......hc#
      +..m.k.p.c#
      +.......hc#
      +..o..*..c#
      +.g.....c##
      #rf....####
      ###++++####
    legend:
      c: { agent: console, facing: west }
      f: { table: floor_loot, chance: 0.6 }
      g: { spot: guard }
      h: { agent: chair, facing: east }
      k: { agent: command_chair, facing: east }
      m: chart_table
      o: { tile: pillar }
      p: { spot: prize }
      r: { agent: server_rack, facing: east }

  cockpit:
    about: A smaller bridge, built round a chart.
    name: Flight deck
    tags: [bridge]
    color: "#3f74a8"
    lamp: blue_lamp
    map: |
      ##+++++####
      #r.....####
      +...o...c##
      +.....g.hc#
      +..m*..p.c#
      +.......hc#
      +...o...c##
      #ry...f####
      ###+++#####
    legend:
      c: { agent: console, facing: west }
      f: { table: floor_loot, chance: 0.6 }
      g: { spot: guard }
      h: { agent: chair, facing: east }
      m: chart_table
      o: { tile: pillar }
      p: { spot: prize }
      r: { agent: server_rack, facing: east }
      y: { agent: crate, chance: 0.5 }

  engine_room:
    about: Two long drives, with an aisle between them.
    name: Engine room
    tags: [engine]
    color: "#a35c3c"
    lamp: orange_lamp
    map: |
      ###+++++###
      #ii.....by#
      #.........+
      #tttt..o..+
      #.....*...+
      #c.p....g.+
      #.....*...+
      #tttt..o..+
      #.........+
      #iif.....x#
      ####+++++##
    legend:
      b: fuel_drum
      c: console
      f: { table: floor_loot, chance: 0.6 }
      g: { spot: guard }
      i: pipes
      o: { tile: pillar }
      p: { spot: prize }
      t: { agent: turbine, facing: east }
      x: crate
      y: { agent: crate, chance: 0.5 }

  reactor_room:
    about: A ring of generators to circle round.
    name: Reactor room
    tags: [engine]
    color: "#9c4f45"
    lamp: orange_lamp
    map: |
      ###++++++##
      #tt......x#
      #.........+
      #...r.r...+
      #i........+
      #i.*.p.*..+
      #i........+
      #...r.r...+
      #.........+
      #tt.f....b#
      ###+#++++##
    legend:
      b: fuel_drum
      f: { table: floor_loot, chance: 0.6 }
      i: pipes
      p: { spot: prize }
      r: generator
      t: { agent: turbine, facing: east }
      x: crate

  short_corridor:
    about: A pillar halfway is its only cover.
    name: Corridor
    tags: [corridor]
    color: "#5f6c94"
    lamp: lamp
    map: |
      #+++++++++#
      +.........+
      +..*.o.*..+
      +.........+
      #+++++++++#
    legend:
      o: { tile: pillar }

  long_corridor:
    about: Ribs stand out from its walls, to duck behind.
    name: Corridor
    tags: [corridor]
    color: "#566a8f"
    lamp: blue_lamp
    map: |
      #++++#++++++++#
      +....o........+
      +..*.......*..+
      +........o....+
      #++++++++#++++#
    legend:
      o: { tile: pillar }

  service_corridor:
    about: Where things are left that have no other place.
    name: Service corridor
    tags: [corridor]
    color: "#6b6a80"
    lamp: amber_lamp
    map: |
      #+++#++++#++#
      +...l....y..+
      +..*.....*..+
      +......l....+
      #++++++#++++#
    legend:
      l: locker
      y: { agent: crate, chance: 0.5 }

  atrium:
    about: A garden at the crossroads.
    name: Atrium
    tags: [hub]
    color: "#4f8c86"
    lamp: teal_lamp
    map: |
      ##+++++++##
      #h.......v#
      +.........+
      +..o.*.o..+
      +....n....+
      +...whe...+
      +....s....+
      +..o.*.o..+
      +.g.......+
      #f.......h#
      ##+++++++##
    legend:
      e: { agent: sofa, facing: east }
      f: { table: floor_loot, chance: 0.6 }
      g: { spot: guard }
      h: shrub
      n: { agent: sofa, facing: north }
      o: { tile: pillar }
      s: { agent: sofa, facing: south }
      v: vending_machine
      w: { agent: sofa, facing: west }

  cargo_bay:
    about: Stacks of freight make a small maze.
    name: Cargo bay
    tags: [hub]
    color: "#8f7a45"
    lamp: amber_lamp
    map: |
      ###++++++++##
      #xb........c#
      +.....c.....+
      +..cc.c..x..+
      +...y.......+
      +..*..g..*..+
      +.......cc..+
      +..c.....c..+
      +..cb.c.....+
      +..........f#
      #++++++++++##
    legend:
      b: fuel_drum
      c: freight_container
      f: { table: floor_loot, chance: 0.6 }
      g: { spot: guard }
      x: crate
      y: { agent: crate, chance: 0.5 }

  operations:
    about: Desks round a chart, where the ship is run.
    name: Operations
    tags: [hub]
    color: "#5a5fa8"
    lamp: violet_lamp
    map: |
      ##+++++++##
      #r.......r#
      +...ccc...+
      +.o.....o.+
      +..*.m.*..+
      +.o.....o.+
      +...ddd.g.+
      #y.......f#
      ##+++++++##
    legend:
      c: { agent: console, facing: south }
      d: { agent: console, facing: north }
      f: { table: floor_loot, chance: 0.6 }
      g: { spot: guard }
      m: chart_table
      o: { tile: pillar }
      r: server_rack
      y: { agent: crate, chance: 0.5 }

  gantry:
    about: A walkway between railings, with a dim side on each hand.
    name: Gantry
    tags: [corridor]
    color: "#66708c"
    lamp: amber_lamp
    map: |
      #+++++++++++#
      +...........+
      +..rrr.rrr..+
      +.....*.....+
      +..rrr.rrr..+
      +...........+
      #+++++++++++#
    legend:
      r: { agent: railing, facing: south }
