# Each test states the capacity that it counts on, so that it still holds when another mod retunes the crew.
tests:
  a_shield_soaks_up_what_it_can_and_grows_back:
    agents:
      c: &wearer { extends: crew, components: { shield: { capacity: 25 } } }
    steps:
      - emit: { event: damage, to: c, with: { amount: 40, kind: projectile } }
      - expect: c.shield.charge == 0 and c.health.current == 85
      - wait: 4900ms
      - expect: c.shield.charge == 0
      - wait: 1s
      - expect: c.shield.charge == 10
      - wait: 5s
      - expect: c.shield.charge == 25

  a_thrown_thing_passes_through:
    agents: { c: *wearer }
    steps:
      - emit: { event: damage, to: c, with: { amount: 5, kind: blunt } }
      - expect: c.shield.charge == 25 and c.health.current == 95

  a_storm_bead_doubles_the_recharge:
    agents: { c: *wearer, bead: storm_bead }
    steps:
      - give: { agent: bead, to: c }
      - emit: { event: damage, to: c, with: { amount: 25 } }
      - wait: 5900ms
      - expect: c.shield.charge == 20

  a_glass_fang_cuts_both_ways_while_it_is_carried:
    agents: { c: *wearer, dummy: { components: { health: {} } }, fang: glass_fang }
    steps:
      - give: { agent: fang, to: c }
      - emit: { event: damage, to: dummy, with: { amount: 20, source: c } }
      - emit: { event: damage, to: c, with: { amount: 30 } }
      - expect: dummy.health.current == 70 and c.health.current == 80
      - release: fang
      - emit: { event: damage, to: dummy, with: { amount: 20, source: c } }
      - expect: dummy.health.current == 50

  a_last_laugh_breaks_only_for_a_killing_blow:
    agents: { c: *wearer, laugh: last_laugh }
    steps:
      - give: { agent: laugh, to: c }
      - emit: { event: damage, to: c, with: { amount: 124 } }
      - expect: c.health.current == 1 and holder(laugh) == c
      - emit: { event: damage, to: c, with: { amount: 500 } }
      - expect: c.health.current == 1 and laugh == none

  crates_can_hold_charms:
    steps:
      - expect: contains(entries('crate_loot'), 'glass_fang') and size(entries('charms')) == 3
