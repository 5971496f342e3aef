# Most of these rig a game, so that it has one outcome.
tests:
  roulette_pays_each_of_two_players_by_their_own_bet_and_stake:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: { extends: roulette_table, components: { roulette: { pockets: [14] } } }
    steps:
      - set: { campaign.wallet.credits: 100 }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Red }
      - play: { as: b, press: interact }
      - choose: { as: b, label: Change your stake }
      - choose: { as: b, label: 13 to 24 }
      - expect: campaign.wallet.credits == 40 and t.wagering.spinning
      - expect: map(widgets(a, 'chip'), it.text) == ['50', '10'] and widgets(a, 'chip') == widgets(b, 'chip')
      - expect: map(widgets(a, 'chip'), it.background) == [player_color(b), player_color(a)] and player_color(a) != player_color(b)
      - wait: 5500ms
      - expect: campaign.wallet.credits == 210 and not t.wagering.spinning
      - choose: { as: a, label: Black }
      - wait: 6s
      - expect: campaign.wallet.credits == 200

  the_zero_pays_only_a_bet_on_it:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: { extends: roulette_table, components: { roulette: { pockets: [0] } } }
    steps:
      - set: { campaign.wallet.credits: 100 }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Red }
      - play: { as: b, press: interact }
      - choose: { as: b, label: One number... }
      - choose: { as: b, label: "0" }
      - choose: { as: a, widget: spot, label: "0" }
      - wait: 6s
      - expect: campaign.wallet.credits == 790

  the_roulette_wheel_takes_no_late_bet_and_stops_on_the_winner:
    map: |
      #####
      #atb#
      #####
    agents: { a: crew, b: crew, t: roulette_table }
    steps:
      - set: { campaign.wallet.credits: 100 }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Red }
      - wait: 4s
      - play: { as: b, press: interact }
      - expect: widgets(a, 'disc') == widgets(b, 'disc')
      - call: { procedure: lay_bet, self: t, with: { by: b, pockets: "[winning_pocket(t)]", pays: 36 } }
      - wait: 1400ms
      - expect: campaign.wallet.credits == 90 and size(widgets(a, 'winner')) == 0 and not any(widgets(a, 'spot'), it.lit)
      - let: { nearly: "widgets(a, 'disc')[0].angle" }
      - wait: 200ms
      - let:
          angle: widgets(a, 'disc')[0].angle
          top: find_index(widgets(a, 'pocket'), abs(turn(0, angle + it.angle)) < 0.01)
          winner: widgets(a, 'face')[top].text
      - expect: abs(turn(nearly, angle)) < 3 and starts_with(to_text(t.wagering.last), winner + ' ')
      - expect: widgets(a, 'winner')[0].text == winner and map(filter(widgets(a, 'spot'), it.lit), it.background) == [widgets(a, 'face')[top].background]

  roulette_takes_no_bet_that_the_crew_cannot_cover:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: { extends: roulette_table, components: { roulette: { pockets: [14] } } }
    steps:
      - set: { campaign.wallet.credits: 10 }
      - play: { as: a, press: interact }
      - play: { as: b, press: interact }
      - choose: { as: a, label: Black }
      - choose: { as: b, label: Red }
      - expect: campaign.wallet.credits == 0 and t.roulette.pot == 10
      - wait: 6s
      - choose: { as: a, label: Red }
      - expect: campaign.wallet.credits == 0 and not t.wagering.spinning

  the_wheel_multiplies_the_stakes_of_two_players:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: { extends: fortune_wheel, components: { fortune: { wedges: [3] } } }
    steps:
      - set: { campaign.wallet.credits: 100 }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Spin the wheel }
      - play: { as: b, press: interact }
      - choose: { as: b, label: Join this spin }
      - expect: campaign.wallet.credits == 80
      - wait: 6s
      - expect: campaign.wallet.credits == 140

  the_wheel_pays_for_the_wedge_under_its_pointer:
    map: |
      #####
      #at.#
      #####
    agents: { a: crew, t: fortune_wheel }
    steps:
      - play: { as: a, press: interact }
      - repeat:
          times: 5
          do:
            - set: { campaign.wallet.credits: 10 }
            - choose: { as: a, label: Spin the wheel }
            - wait: 4900ms
            - expect: campaign.wallet.credits == 0 and not any(widgets(a, 'odds'), it.lit)
            - wait: 200ms
            - let: { top: "find_index(widgets(a, 'wedge'), abs(turn(0, widgets(a, 'disc')[0].angle + it.angle)) < 0.01)" }
            - expect: campaign.wallet.credits == 10 * to_number(widgets(a, 'prize')[top].text)

  the_reels_stop_one_by_one_on_what_was_drawn:
    map: |
      #####
      #at.#
      #####
    agents: { a: crew, t: jackpot_machine }
    steps:
      - set: { campaign.wallet.credits: 5 }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Pull the lever }
      - wait: 900ms
      - let: { before: "map(range(3), reel_position(t, it))" }
      - wait: 100ms
      - expect: map(range(3), reel_position(t, it) == before[it]) == [true, false, false]
      - wait: 2s
      - let: { on_line: "filter(range(30), abs(widgets(a, 'stop')[it].y) < 1)" }
      - expect: map(on_line, widgets(a, 'art')[it].image) == map(t.reels.shown, it.reel_symbol.image)

  the_wheel_does_not_turn_for_no_money:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: fortune_wheel
    steps:
      - set: { campaign.wallet.credits: 9 }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Spin the wheel }
      - expect: campaign.wallet.credits == 9 and not t.wagering.spinning

  three_stars_are_the_jackpot_and_a_second_player_must_wait:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: { extends: jackpot_machine, components: { reels: { strip: [reel_star] } } }
    steps:
      - set: { campaign.wallet.credits: 100 }
      - play: { as: a, press: interact }
      - play: { as: b, press: interact }
      - choose: { as: a, label: Pull the lever }
      - choose: { as: b, label: Pull the lever }
      - expect: campaign.wallet.credits == 95
      - wait: 4s
      - expect: campaign.wallet.credits == 595

  a_pair_pays_wherever_it_lies:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: jackpot_machine
    steps:
      - set: { campaign.wallet.credits: 0 }
      - set:
          t.reels.stake: 5
          t.reels.shown: [reel_gem, reel_star, reel_gem]
      - emit: { event: came_to_rest, to: t }
      - expect: campaign.wallet.credits == 10
      - set:
          t.reels.shown: [reel_star, reel_star, reel_gem]
      - emit: { event: came_to_rest, to: t }
      - expect: campaign.wallet.credits == 35
      - set:
          t.reels.shown: [reel_bolt, reel_gem, reel_star]
      - emit: { event: came_to_rest, to: t }
      - expect: campaign.wallet.credits == 35

  the_reels_do_not_turn_for_no_money:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: { extends: jackpot_machine, components: { reels: { strip: [reel_star] } } }
    steps:
      - set: { campaign.wallet.credits: 0 }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Pull the lever }
      - wait: 3s
      - expect: campaign.wallet.credits == 0 and size(t.reels.shown) == 0

  two_players_each_have_a_hand_of_twenty_one:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: { extends: twenty_one_table, components: { dealer: { faces: ["6"], values: [6] } } }
    steps:
      - set: { campaign.wallet.credits: 100 }
      - play: { as: a, press: interact }
      - play: { as: b, press: interact }
      - choose: { as: a, label: Deal }
      - choose: { as: b, label: Deal }
      - wait: 2s
      - choose: { as: a, label: Hit }
      - wait: 3s
      - expect: campaign.wallet.credits == 80 and own_total(a) == 18 and own_total(b) == 12
      - expect: widgets(a, 'neighbour')[0].value == '12 against 6' and widgets(b, 'neighbour')[0].value == '18 against 6'
      - wait: 2s
      - choose: { as: b, label: Stand }
      - wait: 3s
      - expect: campaign.wallet.credits == 80 and dealer_total(b) == 18 and in_play(a)
      - wait: 2s
      - choose: { as: a, label: Stand }
      - wait: 3s
      - expect: campaign.wallet.credits == 90 and a.card_player.gain == 0

  a_bust_loses_before_the_dealer_draws_and_a_bust_dealer_pays:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: { extends: twenty_one_table, components: { dealer: { faces: ["8"], values: [8] } } }
    steps:
      - set: { campaign.wallet.credits: 100 }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Deal }
      - wait: 2s
      - choose: { as: a, label: Hit }
      - wait: 3s
      - expect: campaign.wallet.credits == 90 and dealer_total(a) == 8 and not in_play(a)
      - choose: { as: a, label: Deal }
      - wait: 2s
      - choose: { as: a, label: Stand }
      - wait: 3s
      - expect: campaign.wallet.credits == 100 and dealer_total(a) == 24

  aces_count_eleven_while_they_can_and_the_dealer_stands_on_a_soft_17:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: { extends: twenty_one_table, components: { dealer: { faces: ["A"], values: [1] } } }
    steps:
      - set: { campaign.wallet.credits: 100 }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Deal }
      - expect: own_total(a) == 12
      - wait: 2s
      - choose: { as: a, label: Stand }
      - wait: 3s
      - expect: campaign.wallet.credits == 90 and dealer_total(a) == 17

  twenty_one_in_two_cards_pays_more:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: { extends: twenty_one_table, components: { dealer: { faces: ["K"], values: [10] } } }
    steps:
      - set: { campaign.wallet.credits: 0 }
      - attach:
          component: card_player
          to: a
          with: { stake: 10, cards: [A], sum: 1 }
      - call: { procedure: hit, self: t, with: { who: a } }
      - wait: 2s
      - expect: campaign.wallet.credits == 25 and not in_play(a)

  a_hand_is_settled_only_when_its_last_card_has_been_turned:
    map: |
      #####
      #at.#
      #####
    agents:
      a: crew
      t: { extends: twenty_one_table, components: { dealer: { faces: ["8"], values: [8], beat: 1s } } }
    steps:
      - set: { campaign.wallet.credits: 10 }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Deal }
      - wait: 2500ms
      - expect: size(widgets(a, 'front')) == 2 and widgets(a, 'total')[1].text == '8' and not widgets(a, 'hit')[0].enabled
      - wait: 600ms
      - choose: { as: a, label: Stand }
      - wait: 1500ms
      - expect: size(widgets(a, 'front')) == 4 and widgets(a, 'total')[0].text == '16'
      - expect: campaign.wallet.credits == 0 and size(widgets(a, 'won')) == 0
      - wait: 600ms
      - expect: campaign.wallet.credits == 20 and widgets(a, 'total')[0].text == '24' and size(widgets(a, 'won')) == 1

  no_cards_are_dealt_for_no_money:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: twenty_one_table
    steps:
      - set: { campaign.wallet.credits: 0 }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Deal }
      - expect: campaign.wallet.credits == 0 and not has_cards(a)

  the_bandstand_lends_one_of_each_for_every_player:
    map: |
      #####
      #atb#
      #####
    agents:
      a: crew
      b: crew
      t: bandstand
    steps:
      - play: { as: a, press: interact }
      - play: { as: b, press: interact }
      - choose: { as: a, label: Guitar }
      - choose: { as: b, label: Guitar }
      - expect: is(held(a), 'guitar') and is(held(b), 'guitar')
      - play: { as: a, press: interact }
      - choose: { as: a, label: Accordion }
      - expect: count('guitar') == 2 and count('accordion') == 1

  a_guard_hears_the_accordion:
    map: |
      ##########
      #c.....g.#
      ##########
    agents:
      c: crew
      g: { extends: guard, components: { sight: { range: 0 } } }
      i: accordion
    steps:
      - play: { as: c, press: note_1 }
      - expect: size(recall(g, 'noise')) == 0
      - give: { agent: i, to: c }
      - play: { as: c, press: note_3 }
      - expect: size(recall(g, 'noise')) == 1

  a_guard_hears_the_guitar:
    map: |
      ##########
      #c.....g.#
      ##########
    agents:
      c: crew
      g: { extends: guard, components: { sight: { range: 0 } } }
      i: guitar
    steps:
      - play: { as: c, press: note_1 }
      - expect: size(recall(g, 'noise')) == 0
      - give: { agent: i, to: c }
      - play: { as: c, aim: "point(1, 5)", press: use }
      - expect: size(recall(g, 'noise')) == 1

  an_instrument_goes_on_a_job_and_plays_there:
    agents: { c: crew, i: accordion }
    steps:
      - play: { as: c }
      - give: { agent: i, to: c }
      - embark: { contract: core_job, seed: 1 }
      - play: { as: c, press: note_6 }
      - expect: has(world, 'job') and held(c) == i and i.instrument.rings_until > time

  the_hideout_gets_one_of_each_attraction:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - travel: hideout
      - expect: size(filter(entries('attractions'), count(it) == 1)) == 5 and count('vacant_lot') == 1

  every_game_says_why_it_takes_no_bet:
    agents: { a: crew }
    steps:
      - play: { as: a }
      - each:
          in: "['twenty_one_table', 'jackpot_machine', 'fortune_wheel', 'roulette_table']"
          do:
            - spawn: { agent: "${it}", at: "ahead(a, 0, 1)" }
            - let: { game: "all_with('wagering')[0]" }
            - play: { as: a, press: interact }
            - let: { lines: menu_lines(a), why: "' | Not enough credits for this stake.'" }
            - expect: >-
                contains(lines, 'Deal' + why) or contains(lines, 'Pull the lever' + why) or contains(lines, 'Spin the wheel' + why)
                or contains(lines, 'Red | Not enough credits. 18 in 37 to get 20 cr')
            - destroy: game
            - wait: 25ms

  the_bandstand_lends_nothing_to_a_full_pack:
    agents: { a: { extends: crew, components: { inventory: { cells: 1 } } }, b: bandstand }
    steps:
      - play: { as: a, press: interact }
      - choose: { as: a, label: Accordion }
      - expect: count('accordion') == 0 and menu_lines(a)[2] == 'Accordion | No room in your pack. ' + b.lends_instruments.stock[0].about
