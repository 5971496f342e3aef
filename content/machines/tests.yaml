tests:
  a_lamp_is_shot_out_only_by_one_who_aims_at_it:
    map: |
      #########
      #c..l..t#
      #########
    agents: { r: whole_room, c: crew, l: lamp, t: {}, p: pistol }
    steps:
      - give: { agent: p, to: c }
      - play: { as: c, aim: t, press: use }
      - wait: 500ms
      - expect: l.lamp.lit and light_at(t) == 0.8
      - play: { as: c, aim: l, press: use }
      - wait: 500ms
      - expect: not l.lamp.lit and light_at(t) == 0

  a_wrecked_lamp_can_be_repaired:
    agents: { c: crew, l: lamp }
    steps:
      - emit: { event: damage, to: l, with: { amount: 50 } }
      - expect: not l.lamp.lit
      - play: { as: c, press: interact, for: 2s }
      - expect: l.lamp.lit and l.health.current == l.health.max

  a_fuse_cuts_the_lamps_doors_and_cameras_of_its_own_room:
    map: |
      ##############
      #fc.l.d...m..#
      #.....#......#
      #....k#......#
      ##############
    agents: { w: west_room, e: east_room, f: fuse_box, c: crew, l: lamp, d: door, m: lamp, k: camera }
    steps:
      - play: { as: c, press: interact, for: 800ms }
      - expect: not l.lamp.lit and m.lamp.lit and d.obstacle.open and k.sight.range == 0
      - wait: 46s
      - expect: l.lamp.lit and not d.obstacle.open and k.sight.range == 8

  a_guard_finds_a_pulled_fuse_in_the_dark_and_resets_it:
    map: |
      ##########
      #g..l..fc#
      ##########
      #h########
      ##########
    agents: { r: whole_room, l: lamp, f: fuse_box, c: crew, h: {}, g: posted_guard }
    steps:
      - play: { as: c, press: interact, for: 800ms }
      - teleport: { agent: c, to: h }
      - expect: not l.lamp.lit
      - expect: { that: l.lamp.lit, within: 12s }

  a_locked_door_holds_with_no_power_but_not_when_wrecked:
    agents: { d: red_door }
    steps:
      - emit: { event: power_cut, to: d, with: { lasts: 10s } }
      - expect: not d.obstacle.open
      - emit: { event: damage, to: d, with: { amount: 250, kind: blast } }
      - wait: 12s
      - expect: d.obstacle.open and not d.lock.locked

  two_outages_must_both_end:
    agents: { l: lamp }
    steps:
      - emit: { event: power_cut, to: l, with: { lasts: 5s } }
      - emit: { event: power_cut, to: l, with: { lasts: 1s } }
      - wait: 4s
      - expect: not l.lamp.lit
      - expect: { that: l.lamp.lit, within: 1s }

  damaged_machines_each_misbehave_in_their_own_way:
    map: |
      #################
      #v......l......d#
      #################
      #s......k......t#
      #################
    agents: { v: vending_machine, l: lamp, d: door, s: stove, k: camera, t: turret }
    steps:
      - each:
          having: temperamental
          do:
            - emit: { event: damage, to: it, with: { amount: it.health.max / 2 } }
      - expect: l.lamp.flicker > 0
      - expect: { that: "count('fire') > 0", within: 60s }
      - expect: { that: "count('fizzy_drink') > 0", within: 30s }
      - expect: { that: d.obstacle.open, within: 30s }
      - expect: { that: held(t).gun.rounds < 24, within: 30s }

  repair_stops_the_glitches:
    map: |
      ######
      #vc..#
      ######
    agents: { v: { extends: vending_machine, components: { spits: { left: 0 } } }, c: crew }
    steps:
      - emit: { event: damage, to: v, with: { amount: 40 } }
      - play: { as: c, press: interact, for: 2s }
      - set: { v.spits.left: 4 }
      - wait: 30s
      - expect: count('fizzy_drink') == 0

  a_wrecked_generator_blacks_out_the_ship_for_a_while:
    map: |
      #######
      #c.g#l#
      #######
    agents: { c: crew, g: { extends: generator, components: { smoulders: $remove } }, l: lamp, r: rifle }
    steps:
      - give: { agent: r, to: c }
      - play: { as: c, aim: g, press: use, for: 1500ms }
      - expect: not alive(g) and not l.lamp.lit
      - expect: { that: l.lamp.lit, within: 12s }

  a_terminal_obeys_one_order:
    map: |
      #######
      #tc#k.#
      #######
    agents: { t: terminal, c: crew, k: camera }
    steps:
      - play: { as: c, press: interact, for: 3s }
      - choose: { as: c, label: Turn the cameras off }
      - expect: not works(k)
      - play: { as: c, press: interact, for: 3s }
      - expect: not has(c, 'browsing')
      - expect: { that: works(k), within: 60s }

  a_terminal_needs_power:
    agents: { t: terminal, c: crew }
    steps:
      - emit: { event: power_cut, to: t, with: { lasts: 10s } }
      - play: { as: c, press: interact, for: 3s }
      - expect: not t.terminal.cracked
