rooms:
  forced_lock:
    about: The way in. It has the only steady light aboard.
    name: Forced airlock
    tags: [wreck_lock]
    color: "#4f7f8a"
    lamp: teal_lamp
    map: |
      #########
      #w.....l#
      #...@...#
      #.......#
      #.u.*...#
      #......w#
      ##+++++##
    legend:
      "@": { spot: start }
      l: locker
      u: empty_suit
      w: wreckage

  dark_bridge:
    about: The helm, with nobody at it.
    name: Dark bridge
    tags: [wreck_fore]
    color: "#3f4f78"
    lamp: dying_lamp
    map: |
      ##+++++####
      #ws....####
      +.......c##
      +..o.....c#
      +........c#
      +...*..u.c#
      +........c#
      +..o.....c#
      +.......c##
      #ls....####
      ###++++####
    legend:
      c: { agent: dead_console, facing: west }
      l: locker
      o: { tile: pillar }
      s: { table: scrap }
      u: empty_suit
      w: wreckage

  cold_reactor:
    about: A dead core to circle round, with room for something large.
    name: Cold reactor
    tags: [wreck_aft]
    color: "#5e4a46"
    map: |
      ###+++++####
      #ii.......w#
      #..........+
      #..........+
      #s...ww....+
      #....wg....+
      #....ww....+
      #..........+
      #..........+
      #ii.s.....l#
      ####+++++###
    legend:
      g: growth
      i: pipes
      l: locker
      s: { table: scrap }
      w: wreckage

  buckled_passage:
    about: Fallen plates break the line of sight.
    name: Buckled passage
    tags: [wreck_keel]
    color: "#55586a"
    lamp: dying_lamp
    map: |
      #+++++++++++#
      #...........#
      +..w.....x..+
      +.....*.....+
      +..x.....w..+
      #...........#
      #+++++++++++#
    legend:
      w: wreckage
      x: { agent: wreckage, chance: 0.5 }

  overgrown_passage:
    about: Something has taken root here.
    name: Overgrown passage
    tags: [wreck_keel]
    color: "#46604c"
    map: |
      #+++++++++#
      +.........+
      +....g....+
      +.........+
      #+++++++++#
    legend:
      g: growth

  crossing:
    about: Where the ways meet, round four pillars.
    name: Crossing
    tags: [wreck_keel]
    color: "#5a5468"
    map: |
      ##+++++++##
      #l........#
      +.........+
      +..o...o..+
      +....u....+
      +..o...o..+
      +.........+
      #........s#
      ##+++++++##
    legend:
      l: locker
      o: { tile: pillar }
      s: { table: scrap }
      u: empty_suit

  spilled_hold:
    about: Wide open, with the cargo thrown against the walls.
    name: Spilled hold
    tags: [wreck_hall]
    color: "#6a5a40"
    map: |
      ###++++++###
      #ff.......s#
      +..........+
      +..........+
      +.....f....+
      +..........+
      +..........+
      #s.......wf#
      ###++++++###
    legend:
      f: freight_container
      s: { table: scrap }
      w: wreckage

  last_supper:
    about: The table is still laid.
    name: Mess deck
    tags: [wreck_hall]
    color: "#6e5648"
    lamp: dying_lamp
    map: |
      ##+++++++##
      #l.......m#
      +.........+
      +...ttt...+
      +.u..*....+
      +.........+
      #s.......w#
      ##+++++++##
    legend:
      l: locker
      m: { agent: medkit, chance: 0.5 }
      s: { table: scrap }
      t: dining_table
      u: empty_suit
      w: wreckage

  sleep_bay:
    about: Every pod is open.
    name: Sleep bay
    tags: [wreck_hall]
    color: "#4a6272"
    lamp: dying_lamp
    map: |
      ##++++++##
      #p......p#
      +........+
      +...*....+
      +........+
      +........+
      #p.s....p#
      ##++++++##
    legend:
      p: burst_pod
      s: { table: scrap }

  hothouse:
    about: It got out of its trays.
    name: Hothouse
    tags: [wreck_hall]
    color: "#3f5e46"
    map: |
      ##++++++##
      #g......s#
      +........+
      +..g.....+
      +.....g..+
      +........+
      #s......g#
      ##++++++##
    legend:
      g: growth
      s: { table: scrap }

  barricaded_cabin:
    about: It did not help.
    name: Barricaded cabin
    tags: [wreck_cabin]
    color: "#5e4e62"
    map: |
      ##+++##
      #b...l#
      +.....+
      +.w.u.+
      +.....+
      #s...m#
      ##+++##
    legend:
      b: bunk
      l: locker
      m: { agent: medkit, chance: 0.5 }
      s: { table: scrap }
      u: empty_suit
      w: wreckage

  pump_closet:
    about: A dead end, as often as not.
    name: Pump closet
    tags: [wreck_cabin]
    color: "#4e5a5e"
    map: |
      #++++#
      +....+
      +....+
      +....+
      #is.i#
      ######
    legend:
      i: pipes
      s: { table: scrap }

  service_duct:
    about: Long and narrow, so nothing large follows.
    name: Service duct
    tags: [wreck_cabin]
    color: "#50505a"
    map: |
      #+++++++#
      +.......+
      +.......+
      #x..s..l#
      #########
    legend:
      l: locker
      s: { table: scrap }
      x: { agent: wreckage, chance: 0.5 }

  shrine:
    about: Somebody kept a light burning.
    name: Shrine
    tags: [wreck_cabin]
    color: "#6a4650"
    lamp: dying_lamp
    map: |
      ##+++##
      #.....#
      +.....+
      +..*..+
      #.....#
      #g.s.g#
      #######
    legend:
      g: growth
      s: { table: scrap }

  sump:
    about: Whatever was loose has ended up here.
    name: Sump
    tags: [wreck_sump]
    color: "#3f5a58"
    map: |
      ########
      #is..si#
      #......#
      #......#
      #g....w#
      ##++++##
    legend:
      g: growth
      i: pipes
      s: { table: scrap }
      w: wreckage
