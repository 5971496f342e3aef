tests:
  a_slot_machine_gives_three_pulls:
    map: |
      #####
      #cs.#
      #####
    agents:
      c: crew
      s: { extends: slot_machine, components: { one_armed_bandit: { odds: 1 } } }
    steps:
      - repeat:
          times: 4
          do:
            - play: { as: c, press: interact, for: 700ms }
            - play: { as: c, press: interact } # Picks up the chip.
      - expect: s.one_armed_bandit.pulls == 0 and count('casino_chip') == 3 and size(carried(c)) == 3

  the_wheel_pays_only_for_the_loaded_ball:
    map: |
      #######
      #.....#
      #.cw..#
      #....b#
      #######
    agents: { c: crew, w: roulette_wheel, b: loaded_ball }
    steps:
      - play: { as: c, press: interact, for: 1s }
      - expect: not w.roulette.rigged
      - give: { agent: b, to: c }
      - play: { as: c, press: interact, for: 1s }
      - expect: w.roulette.rigged and b == none and count('casino_chip') == 0
      - wait: 3s
      - expect: count('casino_chip') == 6 and c.health.current == 100

  the_contract_brings_its_room_and_can_be_met:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - embark: { contract: break_the_bank, seed: 3 }
      - expect: count('slot_machine') == 4 and not goals_met()
      - each:
          having: watch
          do:
            - destroy: it
      - give: { agent: "goals()[0].at", to: c }
      - expect: goals()[0].met
      - teleport: { agent: c, to: "ahead(goals()[1].at, 0, 1)" }
      - play: { as: c, press: interact, for: 1s }
      - expect: goals_met()
