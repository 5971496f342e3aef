tests:
  it_runs_up_rears_and_bites:
    map: &hold |
      ###########
      #c...s....#
      #.........#
      ###########
    agents: &both
      c: { components: { health: {}, body: {}, side: { name: crew } } }
      s: skitter
    steps:
      - expect_look: { of: s, playing: [idle, walk], within: 1s }
      - expect_look: { of: s, playing: [attack], not_playing: [walk], within: 2s }
      - expect: c.health.current == 100
      - expect: { that: c.health.current == 80, within: 500ms }
      - expect: abs(turn(s.position.facing, bearing(s, c))) < 5
      - expect: { that: "distance(s, c) > 4", within: 3s }
      - expect_effect: { decal: drip }

  it_flinches_and_bolts:
    map: *hold
    agents: *both
    steps:
      - wait: 100ms
      - emit: { event: damage, to: s, with: { amount: 10, source: c } }
      - expect_look: { of: s, playing: [flinch] }
      - expect: { that: s.position.x > 9, within: 2s }

  it_dies_on_its_back_and_leaves_its_sac:
    agents: { s: skitter }
    steps:
      - expect_effect: { emitter: spores }
      - emit: { event: damage, to: s, with: { amount: 60 } }
      - wait: 1s
      - expect_look: { of: s, playing: [death], not_playing: [idle, walk], hides: [sac], places: { thorax: [0, 0, 0.25] } }
      - expect: count('skitter_sac') == 1 and not s.lamp.lit

  derelicts_can_have_two_alive:
    steps:
      - expect: contains(entries('monsters'), 'skitter')
      - repeat: { times: 2, do: [{ spawn: skitter }] }
      - expect: not contains(entries('monsters'), 'skitter')
