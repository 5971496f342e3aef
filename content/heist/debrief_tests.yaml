tests:
  a_wiped_crew_is_told_what_each_lost_and_its_worth:
    agents: { c: freelancer, d: freelancer, perk: fence, g: gold_bar, chip: credit_chip, p: pistol, m: medkit, spare: medkit, q: pistol }
    steps:
      - &home { attach: { component: heist_rules, to: world, with: { home: dock } } }
      - play: { as: c }
      - play: { as: d }
      - carry: { agent: perk, by: c, slot: perk }
      - each: { in: "[g, chip, p, m, spare]", do: [{ give: { agent: it, to: c } }] }
      - give: { agent: q, to: d }
      - each: { in: players(), do: [{ emit: { event: damage, to: it, with: { amount: 100, kind: projectile } } }] }
      - expect: { that: campaign.logbook.outcome == 'wiped', within: 3s }
      - expect: menu_lines(c)[0] == 'Crew down' and contains(menu_lines(c), 'Felled by | a bullet')
      - expect: contains(menu_lines(c), 'Loot that you lost | Worth 312 cr | Gold bar, Credit chip')
      - expect: contains(menu_lines(c), 'Tester lost only the basic kit | Replaced')
      - expect: contains(menu_lines(d), 'Loot that Tester lost | Worth 312 cr | Gold bar, Credit chip')
      - expect: contains(menu_lines(c), 'Gear that you lost | Worth 70 cr | Medkit')
      # One who leaves the game is no longer listed.
      - leave_game: d
      - expect: not any(menu_lines(c), contains(it, 'basic kit'))

  one_who_is_left_behind_is_told_so_with_the_cause_and_the_losses:
    agents: { c: crew, d: crew }
    steps:
      - play: { as: c }
      - play: { as: d }
      - &job { embark: { contract: ledger_job, seed: 7 } }
      - *home
      - each: { having: watch, do: [{ destroy: it }] }
      - spawn: { agent: gold_bar, at: d, then: [{ give: { agent: result, to: d } }] }
      - teleport: { agent: d, to: "all_with('clamp_control')[0]" }
      - teleport: { agent: c, to: "all_with('way_out')[0]" }
      - emit: { event: damage, to: d, with: { amount: 100, kind: suffocation } }
      - wait: 11s
      - expect: leaving_behind(down_away_from(all_with('way_out')[0])) == ', leaving Tester behind'
      - play: { as: c, press: interact, for: 2s }
      - expect: menu_lines(c)[0] == 'Job abandoned' and menu_lines(c)[1] == 'You got out after 0:13.'
      - expect: menu_lines(d)[0] == 'Left behind' and menu_lines(d)[1] == 'The crew gave up the job and left without you after 0:13.'
      - expect: contains(menu_lines(d), 'Felled by | suffocation') and not contains(menu_lines(c), 'Felled by | suffocation')
      - expect: contains(menu_lines(d), 'Loot that you lost | Worth 220 cr | Gold bar')
      # The next job's debrief has none of that.
      - *job
      - *home
      - emit: { event: job_ended, to: world, with: { outcome: extracted } }
      - expect: menu_lines(d)[0] == 'Job done' and size(campaign.loss_report.stranded) == 0

  one_who_is_left_behind_on_a_finished_job_sees_its_pay:
    agents: { c: crew, d: crew }
    steps:
      - play: { as: c }
      - play: { as: d }
      - *job
      - *home
      - emit: { event: stranded, to: d }
      - emit: { event: job_ended, to: world, with: { outcome: extracted } }
      - expect: menu_lines(d)[1] == 'The crew finished the job and left without you after 0:00.'
      - expect: contains(menu_lines(d), 'Contract | +300 cr') and menu_lines(c)[0] == 'Job done'

  a_crew_on_its_feet_is_told_that_the_ship_jumped:
    agents: { c: crew, h: alarm_hub }
    steps:
      - *home
      - play: { as: c }
      - attach: { component: countdown, with: { left: 1s, drive: h } }
      - wait: 1100ms
      - expect: menu_lines(c)[0] == 'The ship jumped away' and campaign.logbook.outcome == 'wiped'
      # A mod may end a job without giving a cause.
      - *job
      - *home
      - emit: { event: job_lost, to: world }
      - expect: menu_lines(c)[0] == 'Job lost'

  the_debrief_adds_up_to_the_wallet:
    agents: { c: crew, g: gold_bar }
    steps:
      - play: { as: c }
      - give: { agent: g, to: c }
      - set: { campaign.wallet.credits: 7 }
      - *job
      - *home
      - emit: { event: job_ended, to: world, with: { outcome: extracted } }
      - expect: contains(menu_lines(c), 'Contract | +300 cr') and contains(menu_lines(c), 'Loot sold | +220 cr | Gold bar')
      - expect: campaign.logbook.bonus == 200 and campaign.wallet.credits == 7 + 300 + 200 + 220
      - expect: contains(menu_lines(c), 'The crew now has | 727 cr')

  the_debrief_values_loot_as_the_bar_does:
    agents: { c: freelancer, perk: fence, pearl: void_pearl, chart: star_chart }
    steps:
      - attach: { component: debt, to: campaign }
      - attach: { component: logbook, to: campaign, with: { sells: false } }
      - play: { as: c }
      - carry: { agent: perk, by: c, slot: perk }
      - each: { in: "[pearl, chart]", do: [{ give: { agent: it, to: c } }] }
      - *job
      - attach: { component: heist_rules, to: world, with: { home: hideout } }
      - emit: { event: job_ended, to: world, with: { outcome: fled } }
      - expect: contains(menu_lines(c), 'Loot to sell at the bar | 480 cr')
      - teleport: { agent: c, to: "ahead(all_with('buys_loot')[0], 90, 1)" }
      - play: { as: c, press: interact }
      - choose: { as: c, label: Sell all that you carry }
      - expect: campaign.wallet.credits == 480

  one_who_is_down_is_told_what_felled_them:
    agents: { c: crew, d: crew, e: crew, f: crew, g: grenade, t: trooper }
    steps:
      - destroy: t
      - each: { in: "[d, e, f]", do: [{ teleport: { agent: it, to: "point(15, 15)" } }] }
      - play: { as: c }
      - play: { as: d }
      - emit: { event: detonated, to: g, with: { by: c } }
      - expect: "contains(hud_lines(c), 'Felled by: your own blast')"
      - emit: { event: damage, to: e, with: { amount: 100, kind: blast, source: d } }
      - expect: e.revivable.felled_by == 'Tester'
      - emit: { event: damage, to: f, with: { amount: 100, kind: bite, source: t } }
      - expect: f.revivable.felled_by == 'a bite'

  help_is_promised_only_while_someone_could_give_it:
    agents: { c: crew, d: crew }
    steps:
      - play: { as: c }
      - emit: { event: damage, to: c, with: { amount: 100 } }
      - expect: contains(hud_lines(c), 'You are down. Nobody is left to revive you.')
      - play: { as: d }
      - expect: contains(hud_lines(c), 'You are down. A crewmate can revive you.')
      - emit: { event: damage, to: d, with: { amount: 100 } }
      - expect: contains(hud_lines(c), 'You are down. Nobody is left to revive you.')
