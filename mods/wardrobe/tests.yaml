tests:
  each_player_wears_the_suit_that_they_chose:
    agents: { ann: crew, bob: crew }
    players: { ann: Ann, bob: Bob }
    steps:
      - choose_skin: { as: ann, skin: diver }
      - expect_look: { of: ann, models: { helmet: diving_helmet }, textures: { suit: canvas, pack: tanks } }
      - expect_look: { of: bob, shows: [visor] }
      - choose_skin: { as: bob, skin: robot }
      - expect_look: { of: bob, models: { helmet: monitor }, shows: [bulb] }

  the_knights_cloak_lifts_at_a_walk:
    agents: { ann: crew }
    players: { ann: Ann }
    steps:
      - choose_skin: { as: ann, skin: knight }
      - expect_look: { of: ann, models: { helmet: great_helm }, places: { cloak: [-0.39, 0, 0.11] } }
      - play: { as: ann, move: east, for: 1s }
      - expect_look: { of: ann, places: { cloak: [-0.78, 0, 0.36] } }

  the_tigers_tail_stops_when_it_is_down:
    agents: { ann: crew }
    players: { ann: Ann }
    steps:
      - choose_skin: { as: ann, skin: tiger }
      - expect_look: { of: ann, playing: [swish], textures: { helmet: cat_face } }
      - emit: { event: damage, to: ann, with: { amount: 1000 } }
      - expect_look: { of: ann, not_playing: [swish], within: 1s }
