tests:
  a_hungry_colonist_eats_and_one_with_no_food_starves:
    agents:
      a: { extends: settled_colonist, components: { hungry: { full: 0.1 } } }
      g: greens
    steps:
      - expect: { that: "g == none and a.hungry.full > 0.6", within: 12s }
      - set: { a.hungry.full: 0 }
      - hasten: { by: 5m, over: 5s }
      - expect: { that: not alive(a), within: 5s }

  chores_are_chosen_by_priority:
    map: |
      #########
      #r..a..b#
      #########
    agents: { r: radiator, a: settled_colonist, b: planter_box }
    steps:
      - set: { "trade_of(a, 'farming').trade.priority": 0, "trade_of(a, 'repairing').trade.priority": 0 }
      - emit: { event: damage, to: r, with: { amount: 40 } }
      - wait: 6s
      - expect: count('chore') == 2 and a.worker.chore == none
      - set: { "trade_of(a, 'farming').trade.priority": 3, "trade_of(a, 'repairing').trade.priority": 1 }
      - expect: { that: "count('crop') == 1", within: 8s }
      - expect: has(r, 'faulty')
      - expect: { that: "not has(r, 'faulty')", within: 10s }

  sleepers_claim_the_best_that_is_free_and_the_floor_hurts:
    map: |
      ################
      #..............#
      #.a.b.c.d.e.f..#
      #..............#
      #L.W.S.T.C.B...#
      ################
    agents:
      a: tired_colonist
      b: tired_colonist
      c: tired_colonist
      d: tired_colonist
      e: tired_colonist
      f: tired_colonist
      L: broom_locker
      W: toilet
      S: skiff
      T: dining_table
      C: chair
      B: bunk
    steps:
      - wait: 5s
      - expect: B.sleepable.sleeper == a and C.sleepable.sleeper == b and T.sleepable.sleeper == c
      - expect: S.sleepable.sleeper == d and W.sleepable.sleeper == e and L.sleepable.sleeper == none and has(f, 'lying')
      - expect: { that: holder(a) == B, within: 6s }
      - hasten: { by: 1m, over: 1s }
      - wait: 1s
      - expect: has(f, 'back_pain') and f.worker.strength == 1 and f.morale.level < 0.5 and a.morale.level > 0.6
      - expect: holder(a) == none and B.sleepable.sleeper == none and not has(a, 'back_pain')
      - attach: { component: sleepy, to: f, with: { lasts: 999m } }
      - hasten: 10m
      - expect: { that: "not has(f, 'back_pain') and f.worker.strength == 2", within: 10s }

  a_fright_in_bed_makes_one_hate_beds_and_then_a_fright_on_the_floor_leaves_the_locker:
    map: |
      #######
      #.a...#
      #B...L#
      #######
    agents: { a: tired_colonist, B: bunk, L: broom_locker }
    steps:
      - expect: { that: holder(a) == B, within: 8s }
      - emit: { event: damage, to: a, with: { amount: 1, source: L } }
      - expect: holder(a) == none and not has(a, 'asleep')
      - expect: { that: "has(a, 'asleep') and holder(a) == none", within: 6s }
      - emit: { event: frightened, to: a }
      - expect: { that: holder(a) == L, within: 9s }

  robots_and_robotic_lungs_need_no_air:
    agents:
      room: { extends: whole_room, components: { atmosphere: { refill: 0 } } }
      a: settled_colonist
      b: settled_colonist
      r: robot
      l: robotic_lungs
    steps:
      - emit: { event: handed_over, to: l, with: { to: b } }
      - emit: { event: air_changed, to: room, with: { by: -1 } }
      - hasten: { by: 30s, over: 1s }
      - wait: 1s
      - expect: not alive(a) and b.health.current == 100 and r.health.current == 100 and not has(r, 'hungry')

  charisma_makes_friends_who_are_mourned:
    agents:
      a: { extends: settled_colonist, components: { charming: { charisma: 6 } } }
      b: settled_colonist
      x: { extends: settled_colonist, components: { charming: { charisma: -3 } } }
    steps:
      - repeat:
          times: 3
          do:
            - call: { procedure: finish_chat, self: x, with: { other: b } }
            - call: { procedure: finish_chat, self: a, with: { other: b } }
      - expect: contains(b.sociable.friends, a) and size(x.sociable.friends) == 0
      - emit: { event: damage, to: a, with: { amount: 999 } }
      - expect: size(b.sociable.friends) == 0 and recalls(b, 'grief', a) > 0

  idle_colonists_chat:
    agents: { a: settled_colonist, b: settled_colonist }
    steps:
      - hasten: { by: 4m, over: 4s }
      - expect: { that: "a.sociable.bond[b] > 0", within: 4s }

  charisma_helps_with_smuggling:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [dock, settled_colonist] } }
      - let: { a: "all_of('colonist')[0]" }
      - set: { a.charming.charisma: 6, world.traffic.left: 0 }
      - spawn: { agent: prospector, at: "point(9, 20)" }
      - expect: { that: "world.station.takings == 15 + 40", within: 18s }
      - set: { a.charming.charisma: -3 }
      - emit: { event: worked, to: "all_of('dock')[0]", with: { by: a, name: smuggle } }
      - expect: campaign.wallet.credits == 45

  a_hired_colonist_comes_on_a_job_fights_helps_up_and_goes_back_to_work:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [settled_colonist] } }
      - let: { a: "all_of('colonist')[0]" }
      - set: { campaign.wallet.credits: 60 }
      - emit: { event: consulted, to: a, with: { by: c } }
      - choose: { as: c, label: Hire for the next job }
      - travel: dock
      - expect: a != none and campaign.wallet.credits == 0 and has(held(a), 'gun')
      - spawn:
          agent: posted_guard
          at: ahead(a, 0, 2)
          then:
            - detach: { component: behaviour, from: result }
            - attach: { component: wary, to: result }
            - expect: { that: not alive(result), within: 4s }
      - emit: { event: damage, to: c, with: { amount: 999 } }
      - expect: { that: alive(c), within: 3s }
      - travel: hideout
      - expect: not has(a, 'companion') and held(a) == none and a.status.doing != 'Hired'

  a_hired_colonist_who_goes_down_can_be_helped_up_or_taken_home_but_not_left_lying:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [settled_colonist, settled_colonist] } }
      - let: { a: "all_of('colonist')[0]", b: "all_of('colonist')[1]" }
      - set: { campaign.wallet.credits: 120 }
      - call: { procedure: hire, self: a, with: { boss: c } }
      - call: { procedure: hire, self: b, with: { boss: c } }
      - travel: dock
      - emit: { event: damage, to: a, with: { amount: 999 } }
      - emit: { event: damage, to: b, with: { amount: 999 } }
      - wait: 35s
      - emit: { event: helped_up, to: a, with: { by: c } }
      - wait: 30s
      - expect: alive(a) and a.status.doing == 'Hired' and has(held(a), 'gun') and b == none
      - emit: { event: damage, to: a, with: { amount: 999 } }
      - travel: hideout
      - wait: 1s
      - expect: alive(a) and not has(a, 'companion') and not has(a, 'revivable') and held(a) == none
      - expect: a.status.doing != 'Hired' and a.status.doing != 'Down. Help me up'

  a_hire_can_be_called_off_and_does_not_outlast_the_campaign:
    agents: { c: freelancer, a: settled_colonist }
    steps:
      - play: { as: c }
      - set: { campaign.wallet.credits: 60 }
      - call: { procedure: hire, self: a, with: { boss: c } }
      - emit: { event: consulted, to: a, with: { by: c } }
      - choose: { as: c, label: Send back to work }
      - expect: campaign.wallet.credits == 60 and not has(a, 'companion') and held(a) == none
      - call: { procedure: hire, self: a, with: { boss: c } }
      - emit: { event: campaign_restarted, to: campaign }
      - expect: a == none

  a_friend_who_is_away_is_not_mourned_when_something_else_dies:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [settled_colonist, settled_colonist] } }
      - let: { a: "all_of('colonist')[0]", b: "all_of('colonist')[1]" }
      - append: { a.sociable.friends: b }
      - attach: { component: companion, to: a }
      - travel: dock
      - spawn: { agent: crop, then: [{ emit: { event: damage, to: result, with: { amount: 99 } } }] }
      - expect: b == none and recalls(a, 'grief', none) == 0 and size(details(a)) > 3

  hiring_needs_the_fee_and_then_promises_help:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [settled_colonist] } }
      - let: { hand: "all_of('colonist')[0]" }
      - emit: { event: consulted, to: hand, with: { by: c } }
      - choose: { as: c, label: Hire for the next job }
      - expect: has(c, 'browsing') and not has(hand, 'companion')
      - set: { campaign.wallet.credits: 60 }
      - choose: { as: c, label: Hire for the next job }
      - wait: 500ms
      - emit: { event: damage, to: c, with: { amount: 500 } }
      - expect: contains(hud_lines(c), 'You are down. A crewmate can revive you.')
