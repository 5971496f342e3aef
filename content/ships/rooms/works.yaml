rooms:
  laboratory:
    about: Benches, and tanks that glow.
    name: Laboratory
    tags: [lab]
    color: "#3f9c94"
    lamp: teal_lamp
    map: |
      ###+++++###
      #tt.....bb#
      +.........+
      +..bb..t..+
      +....*....+
      +..t.p.bb.+
      +.......g.+
      #cf......y#
      ###++++++##
    legend:
      b: lab_bench
      c: console
      f: { table: floor_loot, chance: 0.6 }
      g: { spot: guard }
      p: { spot: prize }
      t: specimen_tank
      y: { agent: crate, chance: 0.5 }

  computer_core:
    about: Rows of racks, and short lines of sight.
    name: Computer core
    tags: [lab]
    color: "#3d7f6e"
    lamp: green_lamp
    map: |
      ##++++++##
      #c......y#
      +..r..r..+
      +..r..r..+
      +...*p...+
      +........+
      +..r..r..+
      #f.......+
      ##+++++++#
    legend:
      c: console
      f: { table: floor_loot, chance: 0.6 }
      p: { spot: prize }
      r: { agent: server_rack, facing: east }
      y: { agent: crate, chance: 0.5 }

  sickbay:
    about: Beds between screens.
    name: Sickbay
    tags: [lab]
    color: "#6fa3a8"
    lamp: teal_lamp
    map: |
      ####++++##
      #bmb....k#
      +........+
      +..o..t..+
      +...*p...+
      +........+
      #bmb...fx#
      ####+++###
    legend:
      b: sickbed
      f: { table: floor_loot, chance: 0.6 }
      k: sink
      m: medicine_cabinet
      o: { tile: pillar }
      p: { spot: prize }
      t: specimen_tank
      x: crate

  storeroom:
    about: Crates worth opening.
    name: Storeroom
    tags: [stores]
    color: "#8c7650"
    lamp: amber_lamp
    map: |
      ###++++##
      #xc....b#
      +.......+
      +...cx..+
      +..*c...+
      +.......+
      #by....c#
      ###++++##
    legend:
      b: barrel
      c: freight_container
      x: crate
      y: { agent: crate, chance: 0.5 }

  workshop:
    about: A turbine in for repair.
    name: Workshop
    tags: [stores]
    color: "#8a6a58"
    lamp: orange_lamp
    map: |
      ####++++##
      #kkl....b#
      +........+
      +...tt...+
      +...*..o.+
      +........+
      #x....fkk#
      ##++++####
    legend:
      b: fuel_drum
      f: { table: floor_loot, chance: 0.6 }
      k: workbench
      l: locker
      o: { tile: pillar }
      t: { agent: turbine, facing: east }
      x: crate

  pump_room:
    about: Air and water pass through here.
    name: Pump room
    tags: [stores]
    color: "#4c7f9c"
    lamp: blue_lamp
    map: |
      ###++++##
      #ii....x#
      +.......+
      +..rir..+
      +...*...+
      +..rir..+
      +.......+
      #f.....b#
      ##+++++##
    legend:
      b: fuel_drum
      f: { table: floor_loot, chance: 0.6 }
      i: { agent: pipes, facing: south }
      r: generator
      x: crate

  fuel_store:
    about: Drums behind a railing. No place for a gunfight.
    name: Fuel store
    tags: [stores]
    color: "#9c5a3c"
    lamp: orange_lamp
    map: |
      ###+++++##
      #e......x#
      +........+
      +..rrrr..+
      +.*bfyb..+
      +..rrrr..+
      +........+
      #l......b#
      ###+++++##
    legend:
      b: fuel_drum
      e: extinguisher
      f: { table: floor_loot }
      l: locker
      r: { agent: railing, facing: south }
      x: crate
      y: { table: floor_loot, chance: 0.5 }

  dark_hold:
    about: One lamp in a corner, and stacks that throw long shadows.
    name: Hold
    tags: [stores]
    color: "#6a6280"
    lamp: violet_lamp
    map: |
      ###++++++##
      #*.c.....x#
      +.........+
      +c.cc..c..+
      +......c..+
      +..c.y....+
      +..c...c..+
      #l.......f#
      ##+++++++##
    legend:
      c: freight_container
      f: { table: floor_loot, chance: 0.6 }
      l: locker
      x: crate
      y: { agent: crate, chance: 0.5 }
