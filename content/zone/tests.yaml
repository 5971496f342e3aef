tests:
  the_sun_sets_through_dusk_and_then_the_worst_may_come_out:
    agents: { n: { components: { nightfall: { day: 2s, dusk: 5s } } } }
    steps:
      - wait: 2s
      - expect: darkness() == 0 and not contains(entries('monsters'), 'snuffer')
      - wait: 2500ms
      - expect: darkness() == 0.5 and not is_night()
      - wait: 3s
      - expect: darkness() == 1 and is_night() and contains(entries('monsters'), 'snuffer')

  the_scanner_keeps_to_its_choice_but_for_what_is_at_hand:
    map: |
      ##############################
      #a.........c................b#
      ##############################
    agents: { c: crew, a: gold_bar, b: gold_bar, s: scrap_scanner }
    steps:
      - play: { as: c }
      - expect: { that: s.scrap_scanner.lead == a, within: 1s }
      - teleport: { agent: c, to: "point(20.5, 1.5)" }
      - wait: 1s
      - expect: s.scrap_scanner.lead == a
      - teleport: { agent: c, to: "point(25.5, 1.5)" }
      - expect: { that: s.scrap_scanner.lead == b, within: 1s }
