tests:
  the_defaults_change_nothing:
    agents: { c: crew, g: guard }
    steps:
      - emit: { event: damage, to: c, with: { amount: 20 } }
      - expect: c.health.current == 80 and g.health.max == 70
      - expect: not c.ammo_pouch.endless and world.alarm.calms_after == 60s

  the_slider_reaches_a_guard_with_its_own_health:
    options: { toughness: 2 }
    agents:
      g: guard
      giant: { extends: guard, components: { health: { max: 200 } } }
    steps:
      - expect: g.health.current == 140 and giant.health.current == 400

  gentle_halves_damage:
    options: { injuries: gentle }
    agents: { c: crew }
    steps:
      - emit: { event: damage, to: c, with: { amount: 20 } }
      - expect: c.health.current == 90

  brutal_doubles_damage:
    options: { injuries: brutal }
    agents: { c: crew }
    steps:
      - emit: { event: damage, to: c, with: { amount: 20 } }
      - expect: c.health.current == 60

  the_switch_and_the_time_are_filled_in:
    options: { endless_ammo: true, alarm_lasts: 15s }
    agents: { c: crew }
    steps:
      - expect: c.ammo_pouch.endless and world.alarm.calms_after == 15s

  a_hurt_guard_has_a_bar:
    agents: { g: guard }
    steps:
      - expect_sign: { of: g, name: health, count: 0 }
      - emit: { event: damage, to: g, with: { amount: 35 } }
      - expect_sign: { of: g, name: health, bar: 0.5 }

  a_player_can_hide_the_bars:
    options: { health_bars: false }
    agents: { g: guard }
    steps:
      - emit: { event: damage, to: g, with: { amount: 35 } }
      - expect_sign: { of: g, name: health, count: 0 }
