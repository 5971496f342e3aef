# A test has no mode, so each attaches the rules itself.
tests:
  a_wave_comes_after_the_break_and_pays_when_beaten:
    map: &bay |
      #######
      #ck#.x#
      #######
    agents: &cast { c: crew, k: kiosk, x: breach }
    steps:
      - play: { as: c }
      - attach: waves
      - wait: 19s
      - expect: count('guard') == 0
      - wait: 1s
      - expect: world.waves.wave == 1 and world.waves.left == 2 and count('guard') == 2
      - set: { c.health.current: 10 }
      - &fell_them_all
        each:
          having: watch
          do:
            - emit: { event: damage, to: it, with: { amount: 1000 } }
      - expect: world.waves.left == 0 and world.waves.scrip == 120 and c.health.current == 100

  the_kiosk_opens_only_in_a_break:
    map: *bay
    agents: *cast
    steps:
      - attach: waves
      - play: { as: c, press: interact }
      - set: { world.waves.scrip: 150 }
      - choose: { as: c, label: Rifle }
      - choose: { as: c, label: Shotgun }
      - expect: is(held(c), 'rifle') and count('shotgun') == 0 and world.waves.scrip == 30
      - emit: wave_called
      - play: { as: c, press: interact }
      - expect: not has(c, 'browsing')

  beating_the_last_wave_wins:
    map: *bay
    agents: *cast
    steps:
      - play: { as: c }
      - attach: { component: waves, with: { wave: 4 } }
      - emit: wave_called
      - *fell_them_all
      - expect: campaign.playing.outcome == 'held' and campaign.playing.loot == 240 and c.browsing.menu == 'result'

  a_crew_that_is_all_down_is_overrun:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - attach: waves
      - emit: { event: damage, to: c, with: { amount: 1000 } }
      - wait: 1s
      - expect: campaign.playing.outcome == 'overrun'

  a_decoy_that_is_shot_is_no_guard_felled:
    map: *bay
    agents: { c: crew, k: kiosk, x: breach, h: hologram }
    steps:
      - attach: waves
      - play: { as: c }
      - emit: wave_called
      - emit: { event: damage, to: h, with: { amount: 1000 } }
      - expect: world.waves.left == 2 and world.waves.scrip == 60

  the_bay_has_no_alarm:
    steps:
      - attach: waves
      - emit: alarm_raised
      - expect: world.alarm.level == 0

  the_kiosk_takes_no_scrip_for_what_would_not_fit:
    map: *bay
    agents: { c: { extends: crew, components: { inventory: { cells: 1 } } }, k: kiosk, x: breach }
    steps:
      - attach: waves
      - play: { as: c, press: interact }
      - set: { world.waves.scrip: 150 }
      - choose: { as: c, label: Rifle }
      - let: { rifle: "filter(entries('shop_stock'), it == 'rifle')[0]" }
      - expect: world.waves.scrip == 150 and contains(menu_lines(c), 'Rifle | 120 | No room in your pack. ' + rifle.about)
