tests:
  the_story_can_be_played_to_its_end:
    mode: last_keeper
    level: beacon_station
    players: { ann: Ann }
    steps:
      - expect: contains(hud_lines(ann), 'Find the keeper') and not any(carried(ann), has(it, 'gadget'))
      - play: { as: ann, move: east, for: 1500ms }
      - expect: has(world, 'input_locked') and contains(hud_lines(ann), 'Skip')
      - play: { as: ann, press: skip_scene }
      - expect: not has(world, 'input_locked') and not has(world, 'camera_shot') and not has(world, 'dialogue')
      - expect: contains(hud_lines(ann), 'Get the lens back') and not has_path(ann, point(20.5, 9.5))
      - teleport: { agent: ann, to: "point(11.5, 5.5)" }
      - expect: { that: "has(world, 'dialogue') and starts_with(to_text(world.dialogue.text), 'Softly')", within: 500ms }
      - give: { agent: placed('lens'), to: ann }
      - teleport: { agent: ann, to: "point(14.5, 9.5)" }
      - play: { as: ann, move: east, for: 2500ms }
      - play: { as: ann, press: interact, for: 1100ms }
      - expect: placed('beacon').lamp.lit
      - expect: { that: "contains(menu_lines(ann), 'The end')", within: 5s }
      - choose: { as: ann, label: Play again }
      - wait: 100ms
      - expect: world.story.chapter == 'arrival' and placed('lamp_door').lock.locked

  a_scene_that_is_watched_has_the_same_outcome:
    mode: last_keeper
    level: beacon_station
    players: { ann: Ann }
    steps:
      - play: { as: ann, move: east, for: 1500ms }
      - wait: 10s
      - expect: has(world, 'input_locked')
      - expect: { that: world.story.chapter == 'search', within: 3s }
      - expect: not has(world, 'input_locked') and has(placed('lens'), 'marker')

  the_thief_has_his_own_settings_and_the_door_holds:
    level: beacon_station
    steps:
      - expect: placed('thief').health.max == 40 and not has(placed('thief'), 'radio')
      - emit: { event: damage, to: placed('lamp_door'), with: { amount: 999, kind: blast } }
      - expect: not placed('lamp_door').obstacle.open

  a_fallen_crew_can_try_again:
    mode: last_keeper
    level: beacon_station
    players: { ann: Ann }
    steps:
      - emit: { event: damage, to: ann, with: { amount: 999 } }
      - expect: { that: "contains(menu_lines(ann), 'The beacon stays dark')", within: 5s }
      - choose: { as: ann, label: Play again }
      - wait: 100ms
      - expect: alive(player_named('Ann'))
