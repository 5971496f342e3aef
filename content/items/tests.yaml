tests:
  items_cost_cells_against_a_budget:
    agents:
      c: { extends: crew, components: { inventory: { cells: 4 } } }
      big: gyroscope
      middling: star_chart
      small: credit_chip
    steps:
      - repeat:
          times: 3
          do:
            - play: { as: c, press: interact }
      - expect: carried(c) == [big, small] and cells_used(c) == 4 and held(c) == big
      - play: { as: c, press: drop }
      - expect: holder(big) == none and cells_used(c) == 1

  what_takes_no_cells_fits_a_pack_that_is_over_its_budget:
    agents:
      c: crew
      big: gyroscope
      coil: copper_coil
      s: scrap_scanner
    steps:
      - give: { agent: big, to: c }
      - attach: { component: inventory, to: c, with: { cells: 1 } }
      - play: { as: c }
      - expect: { that: cells_used(c) > c.inventory.cells and s.scrap_scanner.lead == coil, within: 1s }
      - play: { as: c, press: interact }
      - expect: holder(coil) == c

  a_medkit_is_used_up_only_when_it_helps:
    agents: { c: crew, m: medkit }
    steps:
      - give: { agent: m, to: c }
      - play: { as: c, press: use }
      - expect: held(c) == m
      - emit: { event: damage, to: c, with: { amount: 75 } }
      - play: { as: c, press: use }
      - expect: c.health.current == 85 and m == none

  the_next_item_comes_to_an_emptied_hand:
    agents: { c: crew, m: medkit, p: pistol }
    steps:
      - give: { agent: m, to: c }
      - give: { agent: p, to: c }
      - play: { as: c, aim: "point(6.5, 1.5)", press: throw }
      - wait: 1s
      - expect: held(c) == p and abs(m.position.x - 6.5) < 0.001

  a_crate_is_in_the_way_and_opens_once:
    map: |
      ######
      #c.k.#
      ######
    agents:
      c: crew
      k: { extends: crate, components: { container: { table: vault_loot, draws: 3 } } }
    steps:
      - play: { as: c, move: east, for: 1s }
      - expect: c.position.x < 2.71
      - play: { as: c, press: interact, for: 600ms }
      - expect: k.container.open and count('loot') == 3
      - each:
          having: valuable
          do:
            - destroy: it
      - play: { as: c, press: interact, for: 1s }
      - expect: count('loot') == 0

  a_chip_buys_a_medkit_from_a_machine_that_has_power:
    map: |
      #####
      #vc.#
      #####
    agents: { v: vending_machine, c: crew, chip: credit_chip }
    steps:
      - give: { agent: chip, to: c }
      - emit: { event: power_cut, to: v, with: { lasts: 1s } }
      - play: { as: c, press: use }
      - wait: 1s
      - expect: count('medkit') == 0
      - play: { as: c, press: use }
      - expect: count('medkit') == 1 and chip == none

  the_map_grows_as_rooms_are_entered_or_all_at_once_by_a_chart:
    map: |
      ##############
      #c....d......#
      ##############
    agents: { w: west_room, e: east_room, c: crew, d: door, s: star_chart }
    steps:
      - wait: 500ms
      - expect: w.room.found and not e.room.found
      - give: { agent: s, to: c }
      - play: { as: c, press: use }
      - expect: e.room.found

  a_gyroscope_flings_and_a_gold_bar_clubs:
    map: |
      #########
      #cg.....#
      #########
      #dh.....#
      #########
    agents: { c: crew, g: guard, y: gyroscope, d: crew, h: guard, b: gold_bar }
    steps:
      - give: { agent: y, to: c }
      - play: { as: c, press: use }
      - expect: abs(g.position.x - 5) < 0.01 and has(g, 'dazed')
      - give: { agent: b, to: d }
      - play: { as: d, aim: h, press: use }
      - expect: h.health.current == 40 and has(h, 'dazed')

  a_void_pearl_puts_out_the_lamps:
    agents: { c: crew, l: lamp, p: void_pearl }
    steps:
      - give: { agent: p, to: c }
      - play: { as: c, press: use }
      - expect: not l.lamp.lit

  interacting_takes_what_is_under_the_crosshair_before_what_is_nearer:
    map: |
      #####
      #acb#
      #####
    agents: { a: credit_chip, c: crew, b: credit_chip }
    steps:
      - teleport: { agent: a, to: c }
      - play: { as: c, aim: b, press: interact }
      - expect: carried(c) == [b]

  of_a_pile_that_is_pointed_at_what_fits_is_taken:
    agents: { c: { extends: crew, components: { inventory: { cells: 1 } } }, big: rifle, small: medkit }
    steps:
      - teleport: { agent: c, to: "point(5, 5)" }
      - teleport: { agent: big, to: "point(6, 5)" }
      - teleport: { agent: small, to: "point(6.05, 5)" }
      - play: { as: c, aim: big, press: interact }
      - expect: holder(small) == c and holder(big) == none
