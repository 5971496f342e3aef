tests:
  parts_from_the_shop_are_welded_into_a_robot: &afloat
    agents: { p: commander, b: boat }
    steps:
      - &rules { attach: { component: voyage_rules, to: world } }
      - &voyage { attach: { component: voyage, to: campaign, with: { scrap: 100 } } }
      - &begin { call: begin_voyage }
      - &seat { play: { as: p } }
      - choose: { as: p, label: Shop }
      - choose: { as: p, label: Pram wheels }
      - choose: { as: p, label: Tin can }
      - choose: { as: p, label: Buzz saw }
      - choose: { as: p, label: Bank safe }
      - expect: campaign.voyage.scrap == 30 and size(spares()) == 3
      - open: { menu: build, to: p }
      - choose: { as: p, label: Pram wheels }
      - choose: { as: p, label: Tin can }
      - choose: { as: p, label: Weld them together }
      - expect: size(party()) == 5
      - expect: contains(menu_lines(p), 'Weld them together | 20 of your 30 scrap | Choose a base, a body and a weapon first.')
      - choose: { as: p, label: Buzz saw }
      - choose: { as: p, label: Weld them together }
      # It cost 20, and the quest for building one pays 30.
      - expect: size(party()) == 6 and size(landing_party()) == 5 and size(spares()) == 0 and campaign.voyage.scrap == 40
      - expect: party()[5].health.max == 60

  a_robot_is_refitted_from_the_shop_and_from_spares:
    <<: *afloat
    steps:
      - *rules
      - *voyage
      - *begin
      - *seat
      - let: { bolt: "party()[0]" }
      - choose: { as: p, label: Party }
      - choose: { as: p, label: "Bolt, level 1" }
      - expect: map(widgets(p, 'amount'), it.text) == ['77', '9', '4', '22', '1', '10', '0.75']
      - choose: { as: p, label: Buzz saw }
      - choose: { as: p, label: Coconut mortar }
      - expect: is(weapon_of(bolt), 'coconut_mortar') and campaign.voyage.scrap == 35 and size(spares()) == 1
      - choose: { as: p, label: Coconut mortar }
      - expect: slice(map(widgets(p, 'change'), it.text), 0, 2) == ['+7', '-4']
      - choose: { as: p, label: Harpoon }
      - expect: is(weapon_of(bolt), 'coconut_mortar') and campaign.voyage.scrap == 35
      - open: { menu: robot, to: p }
      - choose: { as: p, label: Fit Buzz saw }
      - expect: is(weapon_of(bolt), 'buzz_saw') and size(spares()) == 1
      - open: { menu: chandlery, to: p }
      - choose: { as: p, label: Widget }
      - choose: { as: p, label: Digger treads, secondary: true }
      - expect: is(fitted_in(party()[2], 'base'), 'treads') and campaign.voyage.scrap == 0 and size(spares()) == 2
      - open: { menu: party, to: p }
      - choose: { as: p, label: "Bolt, level 1", secondary: true }
      - expect: not bolt.robot.fielded and size(landing_party()) == 4 and p.browsing.menu == 'party'

  a_click_on_the_hut_opens_the_shop:
    agents: { p: commander, b: boat, hut: shop_hut }
    steps:
      - *rules
      - *voyage
      - *begin
      - play: { as: p, aim: hut, press: use }
      - expect: p.browsing.menu == 'chandlery'

  a_program_is_written_from_the_party_screen:
    <<: *afloat
    steps:
      - *rules
      - *voyage
      - *begin
      - *seat
      - choose: { as: p, label: Party }
      - choose: { as: p, label: "Bolt, level 1" }
      - choose: { as: p, label: Program it }
      - choose: { as: p, label: In battle }
      - choose: { as: p, label: "3. Always: Close in" }
      - choose: { as: p, label: If below half health }
      - choose: { as: p, label: Move it up }
      - let: { second: "rules_of(party()[0])[1]" }
      - expect: has(party()[0], 'programmed') and second.program_rule.condition == 'if_hurt' and second.program_rule.action == 'close_in'
      - choose: { as: p, widget: rule, index: 0, secondary: true }
      - expect: size(rules_of(party()[0])) == 2 and p.browsing.menu == 'program'

  a_win_pays_for_wrecks_and_frees_the_port_once:
    agents: { f: swabbie }
    steps:
      - *rules
      - *voyage
      - set: { campaign.voyage.port: driftwood_port }
      - expect: not is_open('barrel_port')
      - emit: { event: damage, to: f, with: { amount: 500 } }
      - emit: { event: battle_ended, to: world, with: { winner: 1 } }
      - expect: campaign.voyage.scrap == 150 and is_open('barrel_port') and not is_open('lighthouse_port')
      - set: { world.voyage_rules.haul: 0 }
      - emit: { event: battle_ended, to: world, with: { winner: 1 } }
      - expect: campaign.voyage.scrap == 150

  the_fallen_come_home_mended:
    agents: { p: commander }
    steps:
      - *rules
      - *voyage
      - *begin
      - *seat
      - emit: { event: damage, to: "party()[0]", with: { amount: 500 } }
      - call: embark
      - expect: count('boat') == 1 and size(all_with('port')) == size(entries('ports')) and size(landing_party()) == 5
      - expect: health_share(party()[0]) == 1 and party()[0].behaviour.state == 'idle'

  the_admiral_calls_for_help_once:
    map: |
      ######
      #a.yz#
      ######
    agents: { a: admiral_anchor, y: red_zone, z: red_zone }
    steps:
      - attach: { component: battle, to: world }
      - emit: { event: damage, to: a, with: { amount: 110 } }
      - emit: { event: damage, to: a, with: { amount: 1 } }
      - expect: charge(a) == 100 and size(squad(2)) == 3 and is(piece_at(y), 'swabbie')
