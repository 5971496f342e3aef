tests:
  a_producer_asks_waits_for_inputs_and_for_room_and_then_works:
    map: |
      ##########
      #p.....w.#
      #..a.b.cd#
      ##########
    agents: { p: test_press, w: settled_colonist, a: ore, b: ore, c: ore, d: ore }
    steps:
      - expect: { that: "p.status.stalled == 'Needs ore'", within: 1s }
      - expect: { that: "count('metal') == 1 and p.producer.batches == 1", within: 20s }
      - expect: { that: "p.status.stalled == 'No room for more'", within: 20s }
      - destroy: all_of('metal')[0]
      - expect: { that: "p.producer.batches == 2 and count('ore') == 0", within: 4s }
      - expect: trade_of(w, 'hauling').trade.skill > 0.3

  a_player_can_feed_a_producer_by_hand:
    agents: { p: { extends: test_press, components: { producer: { needs: [ore] } } }, c: crew, a: ore }
    steps:
      - give: { agent: a, to: c }
      - play: { as: c, press: interact }
      - expect: { that: "count('metal') == 1", within: 4s }

  drones_fetch_asteroids_over_walls:
    map: |
      ############
      #p..#..#..a#
      #..d#..#...#
      ############
    agents: { p: { extends: test_press, components: { producer: { needs: [asteroid], makes: ore } } }, d: drone, a: asteroid }
    steps:
      - thrust: { agent: a, facing: 0, speed: 1 }
      - expect: { that: holder(a) == d, within: 8s }
      - expect: { that: "count('ore') == 1", within: 10s }

  a_day_away_is_caught_up_in_seconds_and_waiting_earns_no_more:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [drill, refinery, dock, drone] } }
      - emit: { event: day_began, to: world }
      - expect: { that: "time > 10m and haste_left() == 0", within: 11s }
      - expect: world.station.takings > 200 and campaign.wallet.credits == world.station.takings
      - wait: 1s
      - hasten: 10m
      - wait: 10s
      - let: { earned: world.station.takings, made: "all_of('refinery')[0].producer.batches" }
      - hasten: { by: 5m, over: 5s }
      - wait: 5s
      - expect: world.station.takings == earned and all_of('refinery')[0].producer.batches == made

  gear_and_medicine_end_up_in_the_stash:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [workshop, medlab, drone, metal, metal, greens, greens] } }
      - hasten: { by: 2m, over: 2s }
      - wait: 2s
      - let: { kept: "carried(all_of('stash')[0])" }
      - expect: size(kept) == 2 and size(filter(kept, is(it, 'medkit'))) == 1

  the_biotank_grows_a_colonist_once_there_is_a_bunk:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [biotank, drone, greens, greens, greens, greens] } }
      - hasten: { by: 1m, over: 1s }
      - wait: 1s
      - expect: all_of('biotank')[0].status.stalled == 'Needs a spare bunk'
      - emit: { event: prebuilt, to: c, with: { things: [quarters] } }
      - hasten: { by: 70s, over: 2s }
      - expect: { that: "count('colonist') == 1", within: 2s }

  abandoning_a_job_brings_no_shift:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [dock] } }
      - set: { world.traffic.left: 0, campaign.logbook.outcome: fled }
      - emit: { event: day_began, to: world }
      - expect: { that: not world.station.catching_up, within: 11s }
      - expect: world.station.takings == 0 and world.traffic.left == 0
