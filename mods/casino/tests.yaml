tests:
  a_claw_machine_gives_three_goes:
    map: |
      #####
      #cs.#
      #####
    agents:
      c: crew
      s: { extends: claw_machine, components: { claw: { odds: 1 } } }
    steps:
      - repeat:
          times: 4
          do:
            - play: { as: c, press: interact, for: 700ms }
            - play: { as: c, press: interact } # Picks up the chip.
      - expect: s.claw.goes == 0 and count('casino_chip') == 3 and size(carried(c)) == 3

  the_table_pays_only_for_the_loaded_die:
    map: |
      #######
      #.....#
      #.cw..#
      #....b#
      #######
    agents: { c: crew, w: dice_table, b: loaded_die }
    steps:
      - play: { as: c, press: interact, for: 1s }
      - expect: not w.dice_game.rigged
      - give: { agent: b, to: c }
      - play: { as: c, press: interact, for: 1s }
      - expect: w.dice_game.rigged and b == none and count('casino_chip') == 0
      - wait: 3s
      - expect: count('casino_chip') == 6 and c.health.current == 100

  the_contract_brings_its_room_and_can_be_met:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - embark: { contract: break_the_bank, seed: 3 }
      - expect: count('claw_machine') == 4 and not goals_met()
      - each:
          having: watch
          do:
            - destroy: it
      - give: { agent: "goals()[0].at", to: c }
      - expect: goals()[0].met
      - teleport: { agent: c, to: "ahead(goals()[1].at, 0, 1)" }
      - play: { as: c, press: interact, for: 1s }
      - expect: goals_met()
