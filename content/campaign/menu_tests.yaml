tests:
  the_shop_says_why_it_will_not_sell:
    agents: { c: { extends: freelancer, components: { inventory: { cells: 0 } } }, s: empty_shop, m: medkit }
    steps:
      - carry: { agent: m, by: s, slot: pack }
      - set: { "s.storekeeper.markup[m]": 1 }
      - play: { as: c, press: interact }
      - expect: "menu_lines(c)[2] == 'Medkit | 70 cr | Not enough credits. ' + definition(m).about"
      - set: { campaign.wallet.credits: 100 }
      - choose: { as: c, label: Medkit }
      - expect: "menu_lines(c)[2] == 'Medkit | 70 cr | No room in your pack. ' + definition(m).about"
      - expect: campaign.wallet.credits == 100 and holder(m) == s

  the_doctor_says_why_an_injury_is_not_treated:
    agents: { c: freelancer, d: doctor, i: sprained_ankle }
    steps:
      - carry: { agent: i, by: c, slot: injury }
      - set: { campaign.wallet.credits: 0 }
      - play: { as: c, press: interact }
      - expect: "menu_lines(c)[2] == 'Treat Sprained ankle | 80 cr | Not enough credits. You are 12% slower. Days left: 1.'"

  the_stash_says_when_it_or_the_pack_is_full:
    agents:
      c: { extends: crew, components: { inventory: { cells: 2 } } }
      s: { extends: stash, components: { storage: { most: 1 } } }
      m: medkit
      g: gold_bar
    steps:
      - carry: { agent: m, by: s, slot: pack }
      - give: { agent: g, to: c }
      - play: { as: c, press: interact }
      - expect: contains(menu_lines(c), 'Medkit | Take | No room in your pack.')
      - expect: contains(menu_lines(c), 'Gold bar | Put in | The stash is full.')

  what_the_crew_could_sell_is_priced_for_its_best_seller:
    agents: { a: freelancer, b: freelancer, p: void_pearl }
    steps:
      - attach: { component: logbook, to: campaign }
      - play: { as: a }
      - play: { as: b }
      - give: { agent: p, to: a }
      - expect: saleable_worth() == 300
      - set: { "campaign.logbook.share[a]": 1, "campaign.logbook.share[b]": 1.2 }
      - expect: saleable_worth() == 360

  a_campaign_whose_loot_would_pay_the_quota_ends_only_after_a_question:
    agents: { c: freelancer, b: contract_board, s: stash, g: gold_bar, p: void_pearl }
    steps:
      - teleport: { agent: s, to: "point(10, 10)" }
      - attach: { component: debt, to: campaign, with: { day: 4 } }
      - set: { campaign.wallet.credits: 500 }
      - give: { agent: g, to: c }
      - carry: { agent: p, by: s, slot: pack }
      - play: { as: c, press: interact }
      - &admit { choose: { as: c, label: Admit that you cannot pay } }
      - expect: >-
          contains(menu_lines(c), 'End the campaign? | You are 500 cr short, and the crew has things to sell that are worth 520 cr.
          Selling them would pay the quota.')
      - choose: { as: c, label: Keep playing }
      - expect: not is_lost() and c.browsing.menu == 'quota'
      - *admit
      - choose: { as: c, label: End the campaign }
      - expect: is_lost()
      - choose: { as: c, label: Start again }
      - expect: campaign.wallet.credits == 500 and contains(menu_lines(c), 'Start from nothing')
