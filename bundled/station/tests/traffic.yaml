tests:
  a_module_that_breaks_off_is_fetched_reconnected_and_repaired:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [farm, drone] } }
      - let: { unit: "all_of('farm')[0]", bay: cell(unit) }
      - emit: { event: damage, to: unit, with: { amount: 999 } }
      - wait: 1s
      - expect: has(unit, 'adrift') and room_at(bay) == none and distance(unit, bay) > 0.5
      - expect: { that: "room_at(bay) != none", within: 12s }
      - expect: unit.health.current == 200 and works(unit) and size(occupants(unit.module.room, 'seedbed')) == 8 and count('berth') == 0

  with_no_drone_it_is_lost:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [farm] } }
      - emit: { event: damage, to: "all_of('farm')[0]", with: { amount: 160 } }
      - hasten: { by: 80s, over: 2s }
      - wait: 2s
      - expect: count('farm') + count('planter_box') + count('berth') + count('chore') == 0

  a_raider_shoots_a_module_loose_and_carries_it_off:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [depot] } }
      - emit: { event: raided, to: world }
      - hasten: { by: 24s, over: 1s }
      - expect: { that: "holder(all_of('depot')[0]) == all_of('raider')[0]", within: 10s }
      - hasten: { by: 20s, over: 1s }
      - expect: { that: "count('depot') + count('raider') == 0", within: 1s }

  a_turret_disables_a_raider_and_a_drone_captures_it:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [gun_turret, dock, drone] } }
      - emit: { event: raided, to: world }
      - let: { foe: "all_of('raider')[0]" }
      - expect: { that: not alive(foe), within: 22s }
      - expect: { that: "alive(foe) and allied(foe, c)", within: 16s }
      - expect: size(installed_modules()) == 2 and foe.behaviour.state == 'roam'

  visitors_ask_wait_and_dock_in_turn_or_give_up:
    agents:
      d: { extends: legible, components: { mooring: {} } }
      a: prospector
      b: { extends: prospector, components: { guest: { patience: 6s } } }
      m: metal
    steps:
      - expect: { that: "a.status.doing == 'Docked' and b.status.doing == 'Asking to dock'", within: 10s }
      - expect: m == none and a.guest.has_spent
      - expect: { that: "b.behaviour.state == 'leave' and not b.guest.has_spent", within: 6s }

  only_a_visitor_that_flees_runs_from_a_hostile_and_then_it_comes_back:
    agents:
      d: { extends: legible, components: { mooring: {} } }
      t: tourist
      p: prospector
    steps:
      - spawn:
          agent: raider
          then:
            - detach: { component: behaviour, from: result }
            - detach: { component: gunner, from: result }
      - expect: { that: "t.status.doing == 'Fleeing' and distance(t, d) > 10", within: 5s }
      - expect: p.status.doing != 'Fleeing'
      - destroy: all_of('raider')[0]
      - destroy: p
      - expect: { that: t.guest.has_spent, within: 20s }

  a_raid_that_the_crew_walks_out_on_waits_until_the_station_has_caught_up:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [depot] } }
      - emit: { event: raided, to: world }
      - emit: { event: day_began, to: world }
      - expect: { that: not world.station.catching_up, within: 11s }
      - expect: count('raider') == 0 and size(installed_modules()) == 1
      - hasten: { by: 21s, over: 500ms }
      - expect: { that: "count('raider') == 1", within: 1s }

  the_crews_shots_pass_a_module_by:
    agents: { c: test_builder, p: pistol }
    steps:
      - give: { agent: p, to: c }
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [depot] } }
      - teleport: { agent: c, to: "ahead(all_of('depot')[0], 90, 1.5)" }
      - play: { as: c, aim: "all_of('depot')[0]", press: use, for: 1s }
      - expect: p.gun.rounds < 8 and all_of('depot')[0].health.current == 200

  a_fine_comes_off_the_takings_as_it_does_off_the_wallet:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [dock] } }
      - let: { dock: "all_of('dock')[0]" }
      - attach: { component: mooring, to: dock, with: { contraband: 0 } }
      - emit: { event: earned, to: world, with: { credits: 306, at: dock } }
      - repeat:
          times: 20
          do:
            - if: { when: campaign.wallet.credits == 306, then: [{ emit: { event: worked, to: dock, with: { name: smuggle, by: c } } }] }
      - expect: campaign.wallet.credits == 296 and world.station.today == 296 and world.station.takings == 296
      # A fine takes no more than the crew has.
      - set: { campaign.wallet.credits: 4 }
      - repeat: { times: 20, do: [{ emit: { event: worked, to: dock, with: { name: smuggle, by: c } } }] }
      - expect: campaign.wallet.credits == 0 and world.station.today == 292
