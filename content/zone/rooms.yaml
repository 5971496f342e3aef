# In a building, one or two of the `+` become doors, and the rest windows. A house and its attic are of one size, and
# leave floor free for the stairs.
rooms:
  lander:
    about: The way in, and the only way out.
    name: Lander
    tags: [lander]
    color: "#4f7f8a"
    lamp: teal_lamp
    map: |
      B##+++##B
      #l.....l#
      #.......#
      #...@...#
      #.......#
      #m..*..c#
      B##TTT##B
    legend:
      "@": { spot: start }
      B: { tile: beacon }
      T: { tile: thruster }
      c: console
      l: locker
      m: medkit

  farmhouse:
    about: A kitchen, with supper on the table.
    name: Farmhouse
    tags: [house]
    color: "#8a6a48"
    lamp: guttering_candle
    map: |
      ##+##+##+##
      #fkcs....l#
      +.........+
      #.........#
      #.tt*.....#
      #.........#
      +.........+
      #h.......h#
      ##+##+##+##
    legend:
      c: counter
      f: fridge
      h: { table: heirlooms }
      k: stove
      l: locker
      s: sink
      t: dining_table

  cottage:
    about: A parlour, with the lights out.
    name: Cottage
    tags: [house]
    color: "#7a5a5a"
    map: |
      ##+#+#+#+##
      #oo.h....p#
      #.........#
      +.........+
      #.t.......#
      +.........+
      #.........#
      #l.m.....h#
      ##+##+##+##
    legend:
      h: { table: heirlooms }
      l: locker
      m: { agent: medkit, chance: 0.5 }
      o: sofa
      p: planter
      t: card_table

  surgery:
    about: The doctor stayed longest.
    name: Surgery
    tags: [house]
    color: "#5f7a72"
    lamp: dying_lamp
    map: |
      ##+##+##+##
      #b.b.a...m#
      +.........+
      #.........#
      #...*.....#
      #.........#
      +.........+
      #h.u.....l#
      ##+##+##+##
    legend:
      a: medicine_cabinet
      b: sickbed
      h: { table: heirlooms }
      l: locker
      m: medkit
      u: empty_suit

  bedroom:
    about: The beds are made.
    name: Bedroom
    tags: [attic]
    color: "#7a6488"
    lamp: guttering_candle
    map: |
      ##+##+##+##
      #b.b.....h#
      #.........#
      +.........+
      #....*....#
      +.........+
      #.........#
      #h.......l#
      ##+##+##+##
    legend:
      b: bunk
      h: { table: heirlooms }
      l: locker

  lumber_room:
    about: Whatever was too good to throw away.
    name: Attic
    tags: [attic]
    color: "#6e6250"
    map: |
      #####+#####
      #rh.....hr#
      #.........#
      #.........#
      +.........+
      #.........#
      #.........#
      #l.r....sr#
      #####+#####
    legend:
      h: { table: heirlooms }
      l: locker
      r: { agent: barrel, chance: 0.7 }
      s: { table: scrap }

  barn:
    about: Somewhere to get out of sight.
    name: Barn
    tags: [barn]
    color: "#7a6a40"
    map: |
      ####+####
      #yy....s#
      #y......#
      +...t...+
      #.......#
      #s....yy#
      ####+####
    legend:
      s: { table: scrap }
      t: tractor
      y: hay_bale

  bunker_head:
    about: All that shows of it. The stairs take most of the floor.
    name: Bunker entrance
    tags: [bunker_head]
    color: "#62665e"
    lamp: dying_lamp
    map: |
      #####+#####
      #.........#
      #.........#
      #....*....#
      #.........#
      #.........#
      #####+#####

  bunker_foot:
    about: The bottom of the stairs, with room for them whichever way they run.
    name: Stair hall
    tags: [bunker_foot]
    color: "#5a6260"
    lamp: dying_lamp
    map: |
      ###########
      #@........#
      #.........#
      #.........#
      #.........#
      #....*....#
      #.........#
      #.........#
      #.........#
      #.........#
      ##+++++++##
    legend:
      "@": { spot: start }

  specimen_vault:
    about: What they dug it for.
    name: Specimen vault
    tags: [bunker_vault]
    color: "#4e4878"
    map: |
      ##+++++##
      #t.....r#
      +.......#
      +...g..r#
      +.......#
      #t.....r#
      ##+++++##
    legend:
      g: growth
      r: { table: relics }
      t: specimen_tank

  generator_hall:
    about: It ran until the fuel did not.
    name: Generator hall
    tags: [bunker_plant]
    color: "#5e5040"
    lamp: dying_lamp
    map: |
      ##++++++##
      #ii.....s#
      #........+
      #.ww..*..+
      #........+
      #........+
      #rs.....l#
      ##++++++##
    legend:
      i: pipes
      l: locker
      r: barrel
      s: { table: scrap }
      w: wreckage

  blast_tunnel:
    about: Long and straight.
    name: Blast tunnel
    tags: [bunker_tunnel]
    color: "#55585a"
    lamp: dying_lamp
    map: |
      #+++++++++++#
      +...........+
      +..x..*..x..+
      +...........+
      #+++++++++++#
    legend:
      x: { agent: wreckage, chance: 0.5 }

  dormitory:
    about: For more people than ever came.
    name: Dormitory
    tags: [bunker_room]
    color: "#4e5e50"
    map: |
      ##++++##
      #b....b#
      +......+
      +..u...+
      #b.s..l#
      ##++++##
    legend:
      b: bunk
      l: locker
      s: { table: relics }
      u: empty_suit

  radio_room:
    about: Nobody answered.
    name: Radio room
    tags: [bunker_room]
    color: "#46566a"
    lamp: dying_lamp
    map: |
      ##+++##
      #.....#
      +..*..+
      +.....+
      #cchcm#
      #######
    legend:
      c: { agent: dead_console, facing: north }
      h: { table: heirlooms }
      m: { agent: medkit, chance: 0.5 }

  ration_store:
    about: Hardly touched.
    name: Ration store
    tags: [bunker_room]
    color: "#665a44"
    map: |
      ##+++##
      #f...s#
      +.....+
      +.....+
      #f.r.f#
      #######
    legend:
      f: freight_container
      r: { table: relics }
      s: { table: scrap }
