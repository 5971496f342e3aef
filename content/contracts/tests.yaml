tests:
  a_freed_captive_follows_and_again_once_revived:
    map: |
      ############
      #pc.......a#
      ############
    agents: { p: captive, c: crew, a: airlock }
    steps:
      - play: { as: c, press: interact, for: 2s }
      - expect: allied(p, c) and not is_brought_out(p)
      - emit: { event: damage, to: p, with: { amount: 100 } }
      - play: { as: c, press: interact, for: 2s }
      - play: { as: c, move: east, for: 1500ms }
      - expect: { that: is_brought_out(p), within: 1s }

  a_rigged_machine_blows_later_and_raises_the_alarm:
    agents: { c: crew, r: regulator }
    steps:
      - play: { as: c, press: interact, for: 3s }
      - teleport: { agent: c, to: "point(15, 15)" }
      - expect: is_doomed(r) and alive(r) and world.alarm.level == 0
      - wait: 41s
      - expect: r == none and world.alarm.level == 1 and count('fire') > 0

  salvage_must_be_cut_free:
    agents: { c: crew, s: salvage }
    steps:
      - give: { agent: s, to: c }
      - expect: holder(s) == none
      - play: { as: c, press: interact, for: 2500ms }
      - play: { as: c, press: interact }
      - expect: holder(s) == c

  a_takedown_is_bloodless_and_a_bullet_is_not:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - embark: { contract: clerk_job, seed: 3 }
      - each:
          in: "['takedown', 'projectile']"
          do:
            - expect: goals()[2].met
            - let: { kind: it }
            - find:
                having: duty
                where: alive(it)
                then:
                  - emit: { event: damage, to: result, with: { amount: 999, kind: "${kind}" } }
      - expect: goals()[2].failed

  being_spotted_costs_the_unseen_bonus:
    agents: { c: sturdy_crew }
    steps:
      - play: { as: c }
      - embark: { contract: purser_job, seed: 3 }
      - expect: goals()[1].met
      - teleport: { agent: c, to: "goals()[0].at" }
      - expect: { that: "goals()[1].failed", within: 3s }

  a_timed_clause_runs_out:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - embark: { contract: wreck_job, seed: 3 }
      - each:
          having: behaviour
          do:
            - destroy: it
      - wait: 179s
      - expect: goals()[2].met
      - wait: 2s
      - expect: goals()[2].failed

  the_board_offers_harder_jobs_as_standing_rises:
    steps:
      - expect: size(entries('contract_board')) == 7 and entries('contract_board')[0] == 'ledger_job'
      - set: { campaign.logbook.standing: 4 }
      - expect: entries('contract_board')[0] == 'core_job' and entries('contract_board')[4] == 'graveyard_job'
