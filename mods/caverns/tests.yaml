tests:
  the_board_offers_the_job:
    steps:
      - expect: contains(entries('contract_board'), 'heartstone_job')

  the_cave_is_dark_guarded_and_worth_robbing:
    contract: heartstone_job
    seed: 3
    agents: { c: crew }
    steps:
      - let: { stone: "all_of('heartstone')[0]" }
      - expect: level_width() == 128 and level_height() == 128
      - expect: has_path(c, stone) and room_at(stone).room.prefab == 'hoard'
      - expect: count('guard') == 16 and count('geode') > 5 and count('crate') > 4
      - expect: all(all_of('guard'), distance(it, c) > 15)
      - expect: any(all_of('patrol_point'), light_at(it) == 0) and light_at(c) > 0.5
      - expect: has(world, 'loose_footing')
      - emit: { event: wall_hit, to: world, with: { at: "point(0.1, 5.5)", force: 10 } }
      - expect: tile_at(point(0.5, 5.5)) == 'cave_rock' and count('hull_breach') == 0
      - expect: { that: "any(all_of('guard'), distance(it, it.duty.post) > 2)", within: 9s }

  scree_gives_away_a_walker_and_not_a_sneak:
    map: |
      ##############
      #c.........g.#
      ##############
    agents:
      cave: { components: { loose_footing: {} } }
      c: crew
      g: posted_guard
    steps:
      - each: { in: "range(1, 8)", do: [{ set_tile: { tile: scree, at: "point(it, 1)" } }] }
      - play: { as: c, move: east, gait: sneak, for: 1s }
      - expect: g.behaviour.state != 'suspicious'
      - play: { as: c, move: east, for: 500ms }
      - expect: g.behaviour.state == 'suspicious'

  the_ladder_is_not_called_a_ship:
    agents: { l: rope_ladder }
    steps:
      - expect: to_text(way_out_label(l)) == 'Climb out'

  a_lantern_can_be_put_out:
    map: |
      #####
      #cl.#
      #####
    agents: { r: whole_room, c: crew, l: cave_lantern }
    steps:
      - expect: not in_the_dark(c)
      - play: { as: c, press: interact, for: 500ms }
      - expect: in_the_dark(c) and has(l, 'evidence')
      - expect_look: { of: l, hides: [flame] }

  the_heartstone_lights_up_its_thief:
    map: |
      ##########
      #c......s#
      ##########
    agents: { r: whole_room, c: crew, s: heartstone }
    steps:
      - expect: in_the_dark(c)
      - give: { agent: s, to: c }
      - expect: not in_the_dark(c)
