procedures:
  start_with:
    about: For tests. Starts the round, and then makes one chosen player the only mutineer.
    takes: { traitor: agent }
    do:
      - emit: { event: bell_rung, to: world }
      - each: { in: players(), do: [{ detach: { component: mutineer, from: it } }, { detach: { component: lying_low, from: it } }] }
      - attach: { component: mutineer, to: traitor }

tests:
  the_bell_waits_for_three:
    mode: mutiny
    level: drifter
    players: { ann: Ann, bob: Bob }
    steps:
      - teleport: { agent: ann, to: placed('bell') }
      - play: { as: ann, press: interact }
      - expect: phase() == 'muster' and any(hud_lines(ann), contains(it, 'needs 3 players, and has 2'))
      - emit: { event: damage, to: bob, with: { amount: 50, source: ann } }
      - expect: bob.health.current == 100
      - join_game: Cy
      - play: { as: ann, press: interact }
      - expect: phase() == 'work' and size(all_with('mutineer')) == 1

  eight_have_two_mutineers_who_know_each_other:
    mode: mutiny
    level: drifter
    players: { a: Ann, b: Bob, c: Cy, d: Di, e: Ed, f: Flo, g: Gus, h: Hal }
    steps:
      - emit: bell_rung
      - let: { plotters: "all_with('mutineer')", loyal: "find_first(players(), not has(it, 'mutineer'))" }
      - expect: size(plotters) == 2 and not shares_sight(a, b)
      - expect_sign: { of: "plotters[0]", seen_by: "plotters[1]", name: role }
      - expect_sign: { of: "plotters[0]", seen_by: loyal, name: role, count: 0 }
      - expect: contains(hud_lines(loyal), 'You are loyal') and not contains(hud_lines(loyal), 'You are a mutineer')
      - emit: bell_rung
      - expect: size(unique(map(players(), cell(it)))) == 8

  four_players_get_tasks:
    mode: mutiny
    level: drifter
    players: { ann: Ann, bob: Bob, cy: Cy, di: Di }
    steps:
      - call: { procedure: start_with, with: { traitor: ann } }
      - expect: all(players(), it.shipmate.pointer.marker.only_for == [it])

  shooting_the_mutineer_wins_and_a_new_round_follows:
    extends: four_players_get_tasks
    steps:
      $append:
        - teleport: { agent: bob, to: "point(10.5, 8.5)" }
        - teleport: { agent: ann, to: "point(13.5, 8.5)" }
        - play: { as: bob, aim: ann, press: use, for: 1500ms }
        - expect: { that: phase() == 'over', within: 500ms }
        - expect: campaign.playing.outcome == 'quelled' and contains(hud_lines(cy), 'Ann was a mutineer')
        - expect: { that: phase() == 'muster', within: 13s }
        - expect: size(in_play()) == 4 and all(players(), alive(it) and not has(it, 'mutineer') and not has(it, 'input_locked'))

  a_body_is_reported_and_the_killer_is_voted_out:
    extends: four_players_get_tasks
    steps:
      $append:
        - teleport: { agent: bob, to: "point(10.5, 8.5)" }
        - teleport: { agent: ann, to: "point(11.5, 8.5)" }
        - play: { as: ann, aim: bob, press: interact, for: 500ms }
        - expect: not alive(bob) and has(ann, 'lying_low')
        - teleport: { agent: cy, to: "point(9.5, 8.5)" }
        - play: { as: cy, aim: bob, press: interact }
        - expect: contains(hud_lines(di), 'Cy found Bob dead.')
        - chat: { as: bob, text: It was Ann }
        - chat: { as: cy, text: Who was it }
        - expect: "chat_lines(di) == ['Cy: Who was it'] and contains(chat_lines(bob), 'Cy: Who was it')"
        - choose: { as: ann, label: Cy }
        - choose: { as: cy, label: Ann }
        - choose: { as: di, label: Ann }
        - expect: { that: "contains(hud_lines(di), 'Votes for Ann: 2')", within: 500ms }
        - expect: contains(hud_lines(di), 'Ann goes to the brig, and was a mutineer.')
        - expect: { that: campaign.playing.outcome == 'quelled', within: 6s }

  a_tie_spares_everyone:
    extends: four_players_get_tasks
    steps:
      $append:
        - emit: bell_rung
        - expect: has(world, 'input_locked')
        - each: { in: "[ann, bob]", do: [{ choose: { as: it, label: Cy } }] }
        - each: { in: "[cy, di]", do: [{ choose: { as: it, label: Ann } }] }
        - expect: { that: "contains(world.voyage.news, 'tied')", within: 500ms }
        - expect: { that: phase() == 'work', within: 6s }
        - expect: size(in_play()) == 4 and not has(world, 'input_locked')

  skipping_outvotes_an_accuser_when_time_runs_out:
    extends: four_players_get_tasks
    steps:
      $append:
        - emit: bell_rung
        - choose: { as: ann, label: Cy }
        - choose: { as: cy, label: Skip the vote }
        - set: { world.voyage.meeting_ends: time + 1s }
        - expect: { that: "contains(hud_lines(di), 'Votes to skip: 1')", within: 2s }
        - expect: size(in_play()) == 4

  a_meeting_waits_for_no_leaver_and_no_latecomer:
    extends: four_players_get_tasks
    steps:
      $append:
        - emit: bell_rung
        - choose: { as: di, label: Ann }
        - choose: { as: bob, label: Di }
        - choose: { as: cy, label: Di }
        - leave_game: di
        - join_game: Ed
        - expect: has(player_named('Ed'), 'onlooker') and contains(menu_lines(player_named('Ed')), 'Watch Bob')
        - choose: { as: ann, label: Bob }
        - expect: { that: phase() == 'verdict', within: 500ms }
        - expect: size(in_play()) == 3
        - expect: { that: phase() == 'work', within: 6s }
        - expect: has(player_named('Ed'), 'input_locked') and not has(world, 'input_locked')

  the_crew_wins_if_the_mutineer_leaves:
    extends: four_players_get_tasks
    steps:
      $append:
        - leave_game: ann
        - expect: { that: campaign.playing.outcome == 'quelled', within: 500ms }

  the_last_repair_wins:
    extends: four_players_get_tasks
    steps:
      $append:
        - set: { world.voyage.repairs: world.voyage.needed - 1 }
        - teleport: { agent: bob, to: bob.shipmate.task }
        - play: { as: bob, press: interact, for: 5200ms }
        - expect: { that: campaign.playing.outcome == 'repaired', within: 500ms }

  the_mutiny_wins_by_force:
    extends: four_players_get_tasks
    steps:
      $append:
        - each: { in: "[bob, cy, di]", do: [{ emit: { event: damage, to: it, with: { amount: 1000, source: ann } } }] }
        - expect: { that: campaign.playing.outcome == 'seized', within: 500ms }

  the_mutiny_wins_by_stalling:
    extends: four_players_get_tasks
    steps:
      $append:
        - set: { world.voyage.time_left: 1s }
        - expect: { that: campaign.playing.outcome == 'boarded', within: 2s }
