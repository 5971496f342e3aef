rooms:
  airlock:
    about: The level's exit is put on the start. Doors are on one side, so the other faces space.
    name: Airlock
    tags: [airlock]
    color: "#4f8fa0"
    lamp: teal_lamp
    map: |
      #########
      #u.....u#
      #u..@..u#
      #.......#
      #...*...#
      #l.....l#
      ##+++++##
    legend:
      "@": { spot: start }
      l: locker
      u: suit_rack

  loading_lock:
    about: An airlock for freight, with a little cover by the door.
    name: Loading lock
    tags: [airlock]
    color: "#5b8f86"
    lamp: green_lamp
    map: |
      #########
      #b.....u#
      #...@...#
      #.......#
      #.c.*.c.#
      #.......#
      #+++++++#
    legend:
      "@": { spot: start }
      b: barrel
      c: freight_container
      u: suit_rack

  vault:
    about: Four pillars round the prize.
    name: Vault
    tags: [secure]
    color: "#a83c55"
    lamp: red_lamp
    map: |
      ###+++###
      #sv...vs#
      +...*...+
      +..o.o..+
      +...p...+
      +..o.o..+
      +.......+
      #sx....s#
      ###++++##
    legend:
      o: { tile: pillar }
      p: { spot: prize }
      s: strongbox
      v: { table: vault_loot }
      x: crate

  strongroom:
    about: The prize lies behind a bank of strongboxes.
    name: Strongroom
    tags: [secure]
    color: "#9c3f6b"
    lamp: red_lamp
    map: |
      ##++++++##
      #r......v#
      +........+
      +..ss..*.+
      +..sp....+
      +..ss....+
      +.......v#
      #x......s#
      ##++++++##
    legend:
      p: { spot: prize }
      r: server_rack
      s: strongbox
      v: { table: vault_loot }
      x: crate

  armoury:
    about: The guards' spare kit. No contract needs it, so its key is a choice.
    name: Armoury
    tags: [armoury]
    color: "#77804a"
    lamp: blue_lamp
    map: |
      ####+++##
      #rrx...u#
      +.......+
      +...kk..+
      +..*.p..+
      +.......+
      #xv...rr#
      ###+++###
    legend:
      k: workbench
      p: { spot: prize }
      r: gun_rack
      u: suit_rack
      v: { table: vault_loot }
      x: crate

  brig:
    about: A pen of railings, for whoever or whatever the ship is holding.
    name: Brig
    tags: [secure]
    color: "#8c4a5a"
    lamp: red_lamp
    map: |
      ##++++++##
      #l......v#
      +........+
      +..rrrr*.+
      +..kp....+
      +..rrrr..+
      +........+
      #s......x#
      ##++++++##
    legend:
      k: { agent: bunk, facing: east }
      l: locker
      p: { spot: prize }
      r: { agent: railing, facing: south }
      s: strongbox
      v: { table: vault_loot }
      x: crate
