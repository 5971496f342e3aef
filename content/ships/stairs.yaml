# A generator cuts these between two floors, with a `rail` beside them and a `well` above.
agents:
  stairs:
    name: Stairs
    about: Too narrow for anything that does not fit through a door.
    components:
      stairs: { length: 3 }

tiles:
  stairwell:
    about: The opening that stairs rise through. With no colour, the steps show.

  banister:
    about: Keeps everyone from stepping off the side of the stairs.
    solid: true
    height: 0.12
    color: "#6b6660"
    lines_up: true
    parts:
      post: { size: [0.12, 0.12, 0.5], color: "#7d6a3a" }
      rail: { size: [1, 0.12, 0.08], at: [0, 0, 0.5], color: "#d8ac44" }

tests:
  a_player_walks_up_stairs_and_down_again:
    map: |
      ########
      #cs..###
      ########
    above: |
      ########
      ##.....#
      ########
    agents: { s: stairs, c: crew }
    steps:
      - play: { as: c, move: east, for: 2s }
      - expect: c.position.tier == 1 and c.position.x > 6
      - play: { as: c, move: west, for: 2s }
      - expect: c.position.tier == 0 and c.position.x < 2

  a_guard_finds_the_stairs_to_what_is_right_overhead:
    map: |
      ########
      #.s..###
      #.######
      #.....g#
      ########
    above: |
      ########
      ##.....#
      ######.#
      ######p#
      ########
    agents: { s: stairs, g: { extends: guard, components: { behaviour: $remove } }, p: patrol_point }
    steps:
      - expect: distance(g, p) == 10 and not sees(g, p)
      - move_to: { agent: g, to: p }
      - expect: g.position.tier == 1 and distance(g, p) < 0.6

  whoever_is_on_stairs_is_seen_and_reached_from_both_floors:
    map: |
      #########
      #as..####
      #########
    above: |
      #########
      ##..mb..#
      #########
    agents: { s: stairs, a: crew, m: crew, b: crew }
    steps:
      - expect: sees(a, m) and sees(m, b) and not sees(a, b) and distance(a, m) == 3 and distance(a, b) == 14
      - find: { near: a, within: 7, having: body, best: it.position.x, then: [{ expect: result == m }], else: [{ expect: false }] }

  a_body_is_dragged_up_stairs:
    map: |
      ##########
      #gcs..####
      ##########
    above: |
      ##########
      ###......#
      ##########
    agents: { s: stairs, g: guard, c: crew }
    steps:
      - emit: { event: damage, to: g, with: { amount: 500 } }
      - set: { g.draggable.by: c }
      - attach: { component: dragged, to: g }
      - play: { as: c, move: east, for: 3s }
      - expect: g.position.tier == 1 and distance(g, c) < 1
