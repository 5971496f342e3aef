agents:
  empty_shop:
    extends: shopkeeper
    about: For tests. It draws no stock of its own.
    components:
      storekeeper: { draws: 0 }

tests:
  loot_is_kept_for_the_bar_and_a_job_is_a_day:
    agents: { c: freelancer, g: gold_bar }
    steps:
      - attach: { component: debt, to: campaign }
      - attach: { component: logbook, to: campaign, with: { sells: false } }
      - play: { as: c }
      - give: { agent: g, to: c }
      - embark: { contract: ledger_job, seed: 7 }
      - attach: { component: heist_rules, with: { home: hideout } }
      - emit: { event: job_ended, with: { outcome: fled } }
      - expect: campaign.debt.day == 2 and holder(g) == c and campaign.wallet.credits == 0
      - find:
          having: buys_loot
          then:
            - teleport: { agent: c, to: "ahead(result, 90, 1)" }
      - play: { as: c, press: interact }
      - choose: { as: c, label: Gold bar }
      - expect: g == none and campaign.wallet.credits == 220

  the_board_takes_no_job_until_the_quota_is_paid_and_then_it_rises:
    agents: { c: freelancer, b: contract_board }
    steps:
      - attach: { component: debt, to: campaign, with: { day: 4 } }
      - set: { campaign.wallet.credits: campaign.debt.quota + 5 }
      - play: { as: c, press: interact }
      - choose: { as: c, label: Pay the quota }
      - expect: campaign.wallet.credits == 5 and campaign.debt.due_on == 7 and campaign.debt.quota > campaign.debt.first_quota
      - expect: campaign.debt.owed > campaign.debt.start
      - play: { as: c, press: interact }
      - expect: c.browsing.menu == 'contracts'

  a_missed_quota_ends_the_campaign_and_starting_again_leaves_nothing:
    agents: { c: freelancer, b: contract_board, boots: spring_boots }
    steps:
      - attach: { component: debt, to: campaign, with: { day: 4 } }
      - emit: { event: handed_over, to: boots, with: { to: c } }
      - play: { as: c, press: interact }
      - choose: { as: c, label: Admit that you cannot pay }
      - expect: campaign.playing.outcome == 'lost' and c.browsing.menu == 'tally'
      - emit: { event: started_over, to: c }
      - expect: boots == none and c.body.walk == 4.5

  the_last_job_clears_the_debt_and_play_goes_on:
    agents: { c: freelancer }
    steps:
      - attach: { component: debt, to: campaign }
      - expect: not contains(entries('contract_board'), 'collector_job')
      - set: { campaign.debt.paid: campaign.debt.last_job_after, campaign.debt.day: 3 }
      - expect: entries('contract_board')[0] == 'collector_job'
      - play: { as: c }
      - embark: { contract: collector_job, seed: 7 }
      - attach: { component: heist_rules, with: { home: hideout, finishes: false } }
      - emit: { event: job_ended, with: { outcome: extracted } }
      - expect: campaign.playing.outcome == 'won' and campaign.debt.owed == 0
      - choose: { as: c, label: "Play on, with no quota" }
      - expect: not is_due() and not contains(entries('contract_board'), 'collector_job')

  bought_boots_make_one_faster_and_charisma_makes_them_cheaper:
    agents: { c: freelancer, s: empty_shop, boots: spring_boots, hat: captains_hat }
    steps:
      - attach: { component: debt, to: campaign }
      - carry: { agent: boots, by: s }
      - set: { "s.storekeeper.markup[boots]": 1, campaign.wallet.credits: 200 }
      - play: { as: c, press: interact }
      - choose: { as: c, label: Spring boots }
      - expect: holder(boots) == s and campaign.wallet.credits == 200
      - emit: { event: handed_over, to: hat, with: { to: c } }
      - play: { as: c, press: interact }
      - choose: { as: c, label: Spring boots }
      - expect: slot(boots) == 'feet' and campaign.wallet.credits == 2 and abs(c.body.walk - 4.5 * 1.15) < 0.001
      - expect: s.storekeeper.bought[c] == 'spring_boots'

  a_part_that_is_replaced_waits_in_the_stash:
    agents: { c: freelancer, s: stash, old: spring_boots, new: felt_boots }
    steps:
      - emit: { event: handed_over, to: old, with: { to: c } }
      - emit: { event: handed_over, to: new, with: { to: c } }
      - expect: holder(old) == s and c.body.walk == 4.5
      - play: { as: c, press: interact }
      - choose: { as: c, label: Spring boots }
      - expect: slot(old) == 'feet' and holder(new) == s and c.body.walk > 4.5

  with_no_stash_a_part_that_is_replaced_can_be_worn_from_the_floor:
    agents: { c: freelancer, old: spring_boots, new: felt_boots }
    steps:
      - emit: { event: handed_over, to: old, with: { to: c } }
      - emit: { event: handed_over, to: new, with: { to: c } }
      - play: { as: c, press: interact }
      - expect: slot(old) == 'feet' and holder(new) == none

  what_does_not_fit_is_not_paid_for:
    agents: { c: { extends: freelancer, components: { inventory: { cells: 1 } } }, s: empty_shop, r: rifle }
    steps:
      - attach: { component: debt, to: campaign }
      - carry: { agent: r, by: s }
      - set: { "s.storekeeper.markup[r]": 1, campaign.wallet.credits: 500 }
      - play: { as: c, press: interact }
      - choose: { as: c, label: Rifle }
      - expect: holder(r) == s and campaign.wallet.credits == 500

  no_days_stock_can_be_sold_back_at_a_profit:
    agents: { s: { extends: shopkeeper, components: { storekeeper: { table: vault_loot } } } }
    steps:
      - repeat:
          times: 30
          do:
            - emit: day_began
            - expect: size(loot_of(s)) > 0
            - each:
                in: loot_of(s)
                do:
                  # The best that haggling and appraisal are allowed to do.
                  - expect: list_price(it) * s.storekeeper.markup[it] * 0.6 > it.valuable.worth * 1.3

  the_stash_is_shared:
    agents: { a: freelancer, b: freelancer, s: stash, m: medkit }
    steps:
      - give: { agent: m, to: a }
      - play: { as: a, press: interact }
      - choose: { as: a, label: Medkit }
      - play: { as: b, press: interact }
      - choose: { as: b, label: Medkit }
      - expect: holder(m) == b

  a_wipe_loses_what_is_carried_but_not_what_is_worn_and_leaves_an_injury:
    agents: { c: freelancer, g: gold_bar, h: riot_helmet }
    steps:
      - attach: { component: debt, to: campaign }
      - play: { as: c }
      - give: { agent: g, to: c }
      - emit: { event: handed_over, to: h, with: { to: c } }
      - embark: { contract: ledger_job, seed: 7 }
      - attach: { component: heist_rules, with: { home: hideout } }
      - emit: job_lost
      - expect: g == none and holder(h) == c and size(injuries_of(c)) == 1
      - emit: day_began
      - emit: day_began
      - expect: size(injuries_of(c)) == 0 and c.health.max == 100 and c.body.walk == 4.5 and c.physique.charisma == 0

  suits_and_injuries_keep_the_damage_taken:
    agents: { c: freelancer, p: plated_pack, q: plated_pack, h: haulers_pack, r: cracked_ribs }
    steps:
      - set: { c.health.current: 70 }
      - emit: { event: handed_over, to: p, with: { to: c } }
      - expect: c.health.max == 150 and c.health.current == 120
      - carry: { agent: r, by: c, slot: injury }
      - expect: c.health.max == 130 and c.health.current == 100
      - set: { c.health.current: 30 }
      - emit: { event: handed_over, to: q, with: { to: c } }
      - expect: c.health.current == 30 and holder(p) == none
      - emit: { event: handed_over, to: h, with: { to: c } }
      - expect: c.health.max == 80 and c.health.current == 1 and c.inventory.cells == 18

  shares_of_speed_add_up_and_change_only_the_crew:
    agents: { c: freelancer, g: { extends: guard, components: { behaviour: $remove } }, b: spring_boots, f: fleet_foot }
    steps:
      - carry: { agent: b, by: g }
      - expect: g.body.walk == definition(g).body.walk
      - carry: { agent: b, by: c, slot: feet }
      - carry: { agent: f, by: c, slot: perk }
      - expect: c.body.walk == 4.5 * 1.25

  each_level_brings_one_perk:
    agents: { c: freelancer, b: own_bunk }
    steps:
      - emit: { event: learned, to: c, with: { points: 360 } }
      - expect: c.experience.level == 3 and size(entries('perks')) >= 12
      - play: { as: c, press: interact }
      - choose: { as: c, label: Thick skin }
      - choose: { as: c, label: Pack mule }
      - expect: c.health.max == 125 and c.inventory.cells == 16 and perks_to_pick(c) == 0

  perks_answer_their_holders_events:
    agents: { c: freelancer, d: freelancer, g: { extends: guard, components: { behaviour: $remove } }, x: crasher }
    steps:
      - each:
          in: entries('perks')
          do:
            - spawn:
                agent: ${it}
                then:
                  - carry: { agent: result, by: c, slot: perk }
      - call: { procedure: refit, self: c }
      - expect: c.physique.charisma == 2 and abs(c.body.sprint - 7.7) < 0.001
      - emit: { event: damage, to: g, with: { amount: 40, kind: projectile, source: c } }
      - expect: g.health.current == 20
      - emit: { event: damage, to: g, with: { amount: 40, source: c } }
      - expect: c.ammo_pouch.rounds == 38
      - emit: { event: scorched, to: c }
      - emit: { event: damage, to: c, with: { amount: 200, kind: blast } }
      - wait: 2s
      - expect: c.health.current == 29
      - emit: { event: damage, to: d, with: { amount: 200 } }
      - play: { as: c, aim: d, press: interact, for: 2s }
      - expect: d.health.current == 100
      - give: { agent: x, to: c }
      - emit: { event: arrived, to: c }
      - expect: x.gadget.left == 3
      - emit: { event: appraised, to: c, then: [{ expect: result.share == 1.2 }] }
      - emit: { event: glimpsed, to: c, with: { by: g, rate: 1 }, then: [{ expect: result.rate == 0.75 }] }

  a_bluff_is_believed_with_charisma_and_not_without:
    map: |
      #########
      #g.....c#
      #########
      #h.....d#
      #########
    agents:
      g: { extends: posted_guard, components: { gullible: { odds: 0 } } }
      h: { extends: posted_guard, components: { gullible: { odds: 0 } } }
      c: { extends: freelancer, components: { physique: { charisma: 9 } } }
      d: freelancer
    steps:
      - wait: 300ms
      - play: { as: c, press: bluff }
      - play: { as: d, press: bluff }
      - wait: 1s
      - expect: g.sight.suspicion == 0 and h.behaviour.state == 'engaged'

  a_favour_is_done_once:
    agents: { c: freelancer, t: barkeep, b: old_brandy }
    steps:
      - attach: { component: debt, to: campaign }
      - give: { agent: b, to: c }
      - play: { as: c, press: interact }
      - choose: { as: c, label: Talk }
      - choose: { as: c, label: Hand it over }
      - expect: b == none and c.physique.charisma == 2 and t.asks_favour.done

  a_hint_is_given_once:
    agents: { c: freelancer, chip: credit_chip }
    steps:
      - attach: { component: debt, to: campaign }
      - wait: 10s
      - expect: c.novice.told == ['debt'] and not has(c, 'reading')
      - give: { agent: chip, to: c }
      - wait: 20s
      - expect: c.novice.told == ['debt', 'selling'] and not has(c, 'reading')

  a_hint_ends_on_arriving_somewhere_else:
    agents: { c: freelancer }
    steps:
      - attach: { component: debt, to: campaign }
      - expect: { that: "has(c, 'reading')", within: 1s }
      - emit: { event: arrived, to: c }
      - expect: not has(c, 'reading')

  a_goal_teaches_once_however_often_it_is_met:
    agents: { c: freelancer }
    steps:
      - attach: { component: debt, to: campaign }
      - play: { as: c }
      - embark: { contract: wreck_job, seed: 7 }
      - find:
          having: bolted
          then:
            - let: { part: result }
            - detach: { component: bolted, from: part }
            - repeat:
                times: 3
                do:
                  - give: { agent: part, to: c }
                  - wait: 200ms
                  - release: part
                  - wait: 200ms
      - expect: c.experience.points == 15

  a_menu_left_open_does_not_come_on_the_job:
    agents: { c: freelancer }
    steps:
      - attach: { component: debt, to: campaign }
      - play: { as: c }
      - travel: hideout
      - find:
          having: storage
          then:
            - teleport: { agent: c, to: "ahead(result, 0, 1)" }
      - play: { as: c, press: interact }
      - expect: c.browsing.menu == 'stash'
      - embark: { contract: ledger_job, seed: 7 }
      - expect: not has(c, 'browsing')
      - expect: { that: "contains(c.novice.told, 'markers')", within: 8s }

  ammunition_is_paid_for_though_it_is_used_up_at_once:
    agents: { c: freelancer, s: empty_shop, a: ammo_box }
    steps:
      - attach: { component: debt, to: campaign }
      - carry: { agent: a, by: s }
      - set: { "s.storekeeper.markup[a]": 1, campaign.wallet.credits: 100 }
      - play: { as: c, press: interact }
      - choose: { as: c, label: Ammunition }
      - expect: c.ammo_pouch.rounds == 42 and campaign.wallet.credits == 75

  going_down_at_home_loses_nothing_and_brings_no_second_kit:
    agents: { c: freelancer, g: gold_bar }
    steps:
      - attach: { component: debt, to: campaign }
      - attach: { component: logbook, to: campaign, with: { sells: false } }
      - play: { as: c }
      - give: { agent: g, to: c }
      - travel: hideout
      - attach: { component: heist_rules, to: world, with: { home: hideout } }
      - emit: { event: damage, to: c, with: { amount: 100 } }
      - wait: 3s
      - expect: alive(c) and holder(g) == c and count('medkit') == 1 and campaign.logbook.jobs == 0
