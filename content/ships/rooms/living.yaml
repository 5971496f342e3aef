rooms:
  galley:
    about: A kitchen along one wall, and a long table.
    name: Galley
    tags: [common]
    color: "#b0804a"
    lamp: amber_lamp
    map: |
      ######+++##
      #rcssk...v#
      +.........+
      +..*......+
      +...nnn.o.+
      +.o.ttt...+
      +...uuu*..+
      #f.......y#
      ##+++++++##
    legend:
      c: { agent: counter, facing: south }
      f: { table: floor_loot, chance: 0.6 }
      k: { agent: sink, facing: south }
      n: { agent: chair, facing: south }
      o: { tile: pillar }
      r: { agent: fridge, facing: south }
      s: { agent: stove, facing: south }
      t: { agent: dining_table, facing: south }
      u: { agent: chair, facing: north }
      v: { agent: vending_machine, facing: south }
      y: { agent: crate, chance: 0.5 }

  lounge:
    about: Games and soft seats.
    name: Lounge
    tags: [common]
    color: "#a0548c"
    lamp: pink_lamp
    map: |
      ###+++++##
      #aa.....h#
      +........+
      +..o.sss.+
      +...*.t..+
      +.e......+
      +.t...o..+
      #f......v#
      ##++++++##
    legend:
      a: { agent: arcade_cabinet, facing: south }
      e: { agent: chair, facing: south }
      f: { table: floor_loot, chance: 0.6 }
      h: shrub
      o: { tile: pillar }
      s: { agent: sofa, facing: south }
      t: card_table
      v: { agent: vending_machine, facing: north }

  greenhouse:
    about: Rows of crops, with shrubs to hide behind.
    name: Greenhouse
    tags: [common]
    color: "#4f9452"
    lamp: green_lamp
    map: |
      ##+++++++##
      #h.......i#
      +..bbhbb..+
      +.........+
      +.h..*..h.+
      +.........+
      +..bbhbb..+
      #y.......f#
      ##+++++++##
    legend:
      b: planter
      f: { table: floor_loot, chance: 0.6 }
      h: shrub
      i: pipes
      y: { agent: crate, chance: 0.5 }

  bunk_room:
    about: Where the guards sleep.
    name: Bunk room
    tags: [quarters]
    color: "#6a5ca8"
    lamp: violet_lamp
    map: |
      ####+++###
      #blb...lb#
      +........+
      +...*.l..+
      +..t..l..+
      +........+
      #bf...bly#
      ###+++####
    legend:
      b: bunk
      f: { table: floor_loot, chance: 0.6 }
      l: locker
      t: card_table
      y: { agent: crate, chance: 0.5 }

  captains_cabin:
    about: One bed, and more worth taking than most rooms.
    name: Captain's cabin
    tags: [quarters]
    color: "#94566b"
    lamp: amber_lamp
    map: |
      ###++++##
      #bl....h#
      +.......+
      +...o...+
      +..*..ec#
      +.......+
      #ssf...x#
      ####+++##
    legend:
      b: { agent: bunk, facing: south }
      c: { agent: console, facing: west }
      e: { agent: chair, facing: east }
      f: { table: floor_loot, chance: 0.6 }
      h: shrub
      l: { agent: locker, facing: south }
      o: { tile: pillar }
      s: { agent: sofa, facing: north }
      x: crate

  locker_room:
    about: Two banks of lockers split it into aisles.
    name: Locker room
    tags: [quarters]
    color: "#52809e"
    lamp: teal_lamp
    map: |
      ###++++##
      #kk....y#
      +.......+
      +.ll.ll.+
      +...*...+
      +.......+
      +..uu...+
      #f......+
      ##++++++#
    legend:
      f: { table: floor_loot, chance: 0.6 }
      k: { agent: sink, facing: south }
      l: { agent: locker, facing: south }
      u: { agent: suit_rack, facing: north }
      y: { agent: crate, chance: 0.5 }
