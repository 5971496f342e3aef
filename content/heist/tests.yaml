tests:
  the_airlock_waits_for_all_who_can_stand:
    map: |
      ############
      #ac.......d#
      ############
    agents: { a: airlock, c: crew, d: crew }
    steps:
      - attach: { component: heist_rules, with: { home: dock } }
      - play: { as: d }
      - wait: 250ms
      - play: { as: c, press: interact, for: 2s }
      - expect: size(world.heist_rules.out) == 0 and campaign.logbook.jobs == 0
      - teleport: { agent: d, to: c }
      - wait: 250ms
      - play: { as: c, press: interact, for: 1s }
      - expect: campaign.logbook.jobs == 1 and world.site.level == 'dock'

  a_finished_job_pays_its_fee_its_bonus_and_the_loot:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - embark: { contract: ledger_job, seed: 7 }
      - attach: { component: heist_rules, with: { home: dock } }
      - expect: world.site.level == 'courier' and not goals_met()
      - find:
          having: clamp_control
          then:
            - teleport: { agent: c, to: result }
      - each:
          having: watch
          do:
            - destroy: it
      - play: { as: c, press: interact, for: 4s }
      - each:
          having: contraband
          do:
            - give: { agent: it, to: c }
      - spawn:
          agent: gold_bar
          then:
            - give: { agent: result, to: c }
      - expect: goals_met()
      - find:
          having: way_out
          then:
            - teleport: { agent: c, to: result }
      - wait: 250ms
      - play: { as: c, press: interact, for: 1s }
      - expect: campaign.playing.outcome == 'extracted' and campaign.playing.loot == 220
      - expect: campaign.wallet.credits == 300 + 100 + 100 + 220 and count('loot') + count('prize') == 0
      - expect: c.browsing.menu == 'debrief'

  the_alarm_costs_the_bonus:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - embark: { contract: ledger_job, seed: 7 }
      - expect: goals()[2].met
      - emit: { event: alarm_raised, to: world }
      - expect: goals()[2].failed and not goals()[2].met

  a_crew_that_is_all_down_loses_what_it_carried:
    agents: { c: crew, g: gold_bar }
    steps:
      - attach: { component: heist_rules, with: { home: dock } }
      - play: { as: c }
      - give: { agent: g, to: c }
      - emit: { event: damage, to: c, with: { amount: 100 } }
      - expect: { that: campaign.logbook.outcome == 'wiped', within: 3s }
      - expect: world.site.level == 'dock' and g == none and campaign.wallet.credits == 0

  a_revival_in_time_saves_the_job:
    agents: { c: crew, d: crew }
    steps:
      - attach: { component: heist_rules, with: { home: dock } }
      - play: { as: c }
      - emit: { event: damage, to: c, with: { amount: 100 } }
      - play: { as: d, press: interact, for: 2s }
      - wait: 2s
      - expect: alive(c) and campaign.logbook.jobs == 0

  the_outfitter_tops_up_and_never_doubles:
    agents:
      c: { extends: crew, components: { ammo_pouch: { rounds: 3 }, health: { current: 10 } } }
      p: pistol
    steps:
      - give: { agent: p, to: c }
      - emit: { event: joined, to: c }
      - expect: c.health.current == 100 and c.ammo_pouch.rounds == 32
      - expect: held(c) == p and count('pistol') == 1 and count('medkit') == 1 and count('grenade') == 1

  the_prize_stays_put_until_every_console_is_worked:
    map: |
      ########
      #k..p.j#
      #c...d.#
      ########
    agents: { k: clamp_console, j: clamp_console, p: reactor_core, c: crew, d: crew }
    steps:
      - play: { as: c, press: interact, for: 4s }
      - give: { agent: p, to: c }
      - expect: holder(p) == none and p.position.x == 4.5
      - teleport: { agent: d, to: j }
      - play: { as: d, press: interact, for: 4s }
      - give: { agent: p, to: c }
      - expect: holder(p) == c

  going_down_in_the_dock_is_no_lost_job:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - travel: dock
      - wait: 25ms
      - attach: { component: heist_rules, to: world, with: { home: dock } }
      - set: { campaign.logbook.standing: 2 }
      - emit: { event: damage, to: c, with: { amount: 100 } }
      - wait: 3s
      - expect: alive(c) and campaign.logbook.standing == 2

  jobs_of_equal_pay_have_seeds_of_their_own:
    agents: { b: contract_board }
    steps:
      - expect: seed_at(b, 'ledger_job') != seed_at(b, 'purser_job')

  one_who_is_left_behind_on_their_feet_was_felled_by_nothing:
    agents: { c: crew }
    steps:
      - emit: { event: damage, to: c, with: { amount: 5, kind: fire } }
      - expect: c.revivable.felled_by == 'fire'
      - emit: { event: stranded, to: c }
      - expect: c.revivable.felled_by == ''
