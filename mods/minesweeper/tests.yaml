tests:
  the_first_click_is_safe_and_opens_a_space:
    map: &arcade |
      ####
      #ca#
      ####
    agents: &both { c: crew, a: arcade_cabinet }
    steps:
      - play: { as: c, press: interact }
      - repeat:
          times: 2
          do:
            - choose: { as: c, widget: new, index: 2 }
            - choose: { as: c, widget: cell, index: 100 }
            - expect: size(widgets(c, 'cell')) == 480 and size(filter(a.sweeper.near, it < 0)) == 99
            - expect: all([69, 70, 71, 99, 100, 101, 129, 130, 131], a.sweeper.covers[it] == 'open')
      - expect: around(30, 'large') == [0, 1, 30, 31, 60, 61] and around(479, 'large') == [448, 449, 478, 479]
      - expect: all(range(480), cell => a.sweeper.near[cell] < 0 or a.sweeper.near[cell] == size(filter(around(cell, 'large'), a.sweeper.near[it] < 0)))

  a_flag_guards_a_mine_and_a_mine_stops_the_clock:
    map: *arcade
    agents: *both
    steps:
      - play: { as: c, press: interact }
      - choose: { as: c, widget: cell, index: 40 }
      - let: { mine: "index_of(a.sweeper.near, -1)" }
      - choose: { as: c, widget: cell, index: mine, secondary: true }
      - choose: { as: c, widget: cell, index: mine }
      - wait: 2s
      - expect: "contains(menu_lines(c), 'Mines: 9') and contains(menu_lines(c), 'Time: 2 s')"
      - choose: { as: c, widget: cell, index: mine, secondary: true }
      - choose: { as: c, widget: cell, index: mine }
      - wait: 2s
      - expect: "a.sweeper.phase == 'lost' and starts_with(widgets(c, 'timer')[0].text, 'Time: 2')"
      - expect: size(filter(widgets(c, 'icon'), it.image == 'mine')) == 10

  a_number_with_its_flags_opens_the_cells_around:
    map: *arcade
    agents: *both
    steps:
      - play: { as: c, press: interact }
      - set: { a.sweeper.phase: playing, a.sweeper.near: "concat([1, -1], filled(79, 1))" }
      - repeat: { times: 2, do: [{ choose: { as: c, widget: cell, index: 0 } }] }
      - expect: a.sweeper.covers[9] == 'plate'
      - choose: { as: c, widget: cell, index: 1, secondary: true }
      - choose: { as: c, widget: cell, index: 0 }
      - expect: a.sweeper.covers[9] == 'open' and a.sweeper.covers[10] == 'open' and a.sweeper.phase == 'playing'

  a_win_pays_once_between_jobs_and_only_the_best_is_signed:
    map: *arcade
    agents: *both
    steps:
      - play: { as: c, press: interact }
      - each:
          in: [1s, 5s]
          as: thinking
          do:
            - choose: { as: c, widget: new, index: 0 }
            - choose: { as: c, widget: cell, index: 40 }
            - wait: thinking
            - each:
                in: range(81)
                where: a.sweeper.near[it] >= 0 and a.sweeper.covers[it] == 'plate'
                do: [{ choose: { as: c, widget: cell, index: it } }]
            - if: { when: thinking == 1s, then: [{ choose: { as: c, widget: sign, value: Ada } }] }
            - expect: a.sweeper.phase == 'won' and campaign.wallet.credits == 10 and ends_with(widgets(c, 'best')[0].text, 'Ada')
      - expect: size(widgets(c, 'sign')) == 0
      - set: { campaign.logbook.jobs: 1 }
      - expect: prize_for('small') == 10

  the_hideout_gets_one_cabinet:
    level: hideout
    steps:
      - wait: 3s
      - expect: count('arcade_cabinet') == 1
