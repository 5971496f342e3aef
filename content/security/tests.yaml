tests:
  a_camera_raises_the_alarm:
    map: |
      #######
      #k..c.#
      #######
    agents: { k: { extends: camera, components: { mounted: { sweep: 0 } } }, c: crew }
    steps:
      - expect: { that: world.alarm.level == 1, within: 4s }
      - expect: distance(world.alarm.lead, c) == 0

  a_camera_is_blind_in_the_dark:
    map: |
      #######
      #k..c.#
      #######
    agents: { r: whole_room, k: { extends: camera, components: { mounted: { sweep: 0 } } }, c: crew }
    steps:
      - wait: 6s
      - expect: k.sight.suspicion == 0

  a_turret_fires_where_its_quarry_was_so_a_step_aside_is_enough:
    map: |
      ########
      #t...c.#
      #......#
      #......#
      ########
    agents: { t: { extends: turret, components: { mounted: { sweep: 0 } } }, c: sturdy_crew }
    steps:
      - expect: { that: t.mounted.aiming, within: 3s }
      - play: { as: c, move: south, for: 400ms }
      - wait: 1s
      - expect: held(t).gun.rounds == 20 and c.health.current == 10000
      - expect: { that: c.health.current < 10000, within: 3s }

  a_turret_shows_its_line_of_fire_and_smokes_once_wrecked:
    map: |
      ########
      #t...c.#
      ########
    agents: { t: { extends: turret, components: { mounted: { sweep: 0 } } }, c: sturdy_crew }
    steps:
      - expect_effect: { beam: line_of_fire, count: 0 }
      - expect_effect: { beam: line_of_fire, from: t, within: 3s }
      - expect_effect: { emitter: smoke, count: 0 }
      - emit: { event: damage, to: t, with: { amount: 1000 } }
      - expect_effect: { emitter: sparks, from: t, count: 1 }
      - expect_effect: { emitter: smoke, from: t }
      - expect_effect: { beam: line_of_fire, count: 0 }

  the_alarm_rises_with_fresh_reports_and_falls_with_none:
    steps:
      - emit: alarm_raised
      - emit: alarm_raised
      - expect: world.alarm.level == 1
      - wait: world.alarm.rises_after
      - emit: alarm_raised
      - expect: world.alarm.level == 2
      - wait: 61s
      - expect: world.alarm.level == 1

  level_two_locks_the_doors_and_brings_reinforcements:
    map: |
      ####################
      #cd.h#............p#
      ####################
    agents: { c: crew, d: door, h: alarm_hub, p: patrol_point }
    steps:
      - emit: alarm_raised
      - expect: not d.door.jammed and count('guard') == 0
      - wait: world.alarm.rises_after
      - emit: alarm_raised
      - play: { as: c, move: east, for: 500ms }
      - expect: c.position.x < 2 and count('guard') == 1
      - play: { as: c, press: interact, for: 1500ms }
      - expect: d.obstacle.open

  level_three_counts_down_to_the_loss_of_the_job:
    agents: { c: crew, h: alarm_hub }
    steps:
      - attach: { component: heist_rules, with: { home: dock } }
      - play: { as: c }
      - set: { world.alarm.level: 2, world.alarm.risen_at: -100 }
      - emit: alarm_raised
      - wait: 74s
      - expect: world.countdown.left == 1s
      - expect: { that: campaign.logbook.outcome == 'wiped', within: 1s }

  lowering_the_alarm_stops_the_countdown:
    agents: { c: crew, h: alarm_hub, t: terminal }
    steps:
      - set: { world.alarm.level: 2, world.alarm.risen_at: -100 }
      - emit: alarm_raised
      - expect: has(world, 'countdown')
      - play: { as: c, press: interact, for: 3s }
      - choose: { as: c, label: Lower the alarm by one level }
      - expect: not has(world, 'countdown')

  with_its_hub_wrecked_the_alarm_is_only_a_noise:
    map: |
      ##################
      #d.h............p#
      ##################
    agents: { d: door, h: alarm_hub, p: patrol_point }
    steps:
      - emit: { event: damage, to: h, with: { amount: 200 } }
      - set: { world.alarm.level: 1, world.alarm.risen_at: -100 }
      - emit: alarm_raised
      - expect: world.alarm.level == 2 and not d.door.jammed and count('guard') == 0

  a_guard_with_no_radio_runs_for_a_panel:
    map: |
      ############
      #p......g.c#
      ############
    agents: { p: alarm_panel, g: deckhand, c: sturdy_crew }
    steps:
      - expect: { that: "has(g, 'running_for_alarm')", within: 1s }
      - expect: world.alarm.level == 0
      - expect: { that: world.alarm.level == 1, within: 3s }
      - expect: distance(g, p) < 1

  a_panel_with_its_wires_cut_does_nothing:
    map: |
      #############
      #ph......g.c#
      #############
    agents: { p: alarm_panel, h: crew, g: deckhand, c: {} }
    steps:
      - play: { as: h, press: interact, for: 1500ms }
      - teleport: { agent: h, to: c }
      - expect: { that: "recalls(g, 'dead_panel', p) > 0", within: 8s }
      - expect: world.alarm.level == 0

  a_lifeline_raises_the_alarm_unless_it_is_scrambled:
    agents: { a: signalman, b: signalman }
    steps:
      - emit: { event: power_cut, to: a, with: { lasts: 5s } }
      - emit: { event: damage, to: a, with: { amount: 100 } }
      - expect: world.alarm.level == 0
      - emit: { event: damage, to: b, with: { amount: 100 } }
      - expect: world.alarm.level == 1

  a_second_lockdown_lasts_as_long_as_the_first:
    agents: { h: alarm_hub, d: door }
    steps:
      - set: { world.alarm.level: 2 }
      - emit: { event: alarm_changed, with: { from: 1 } }
      - wait: 15s
      - emit: alarm_raised
      - wait: 24s
      - expect: d.door.jammed
      - wait: 2s
      - expect: not d.door.jammed
