tests:
  only_a_wounded_enemy_has_a_bar:
    agents: { c: crew, g: guard, other: guard }
    players: { c: Ann }
    steps:
      - expect: size(hud_bars(c, 'enemy_health')) == 0
      - set: { g.health.current: g.health.max / 2 }
      - expect: hud_bars(c, 'enemy_health') == [0.5]
      - expect_sign: { of: g, bar: 0.5, count: 0 }
      - emit: { event: damage, to: g, with: { amount: 1000 } }
      - expect: size(hud_bars(c, 'enemy_health')) == 0

  every_enemy_can_have_a_bar_and_a_number:
    options: { bars: all }
    agents: { c: crew, g: guard }
    players: { c: Ann }
    steps:
      - expect: hud_bars(c, 'enemy_health') == [1]
      - expect: contains(hud_lines(c), to_text(g.health.max))

  the_portrait_replaces_the_health_bar:
    agents: { c: crew }
    players: { c: Ann }
    steps:
      - set: { c.health.current: 25 }
      - expect: size(hud_bars(c, 'health')) == 0
      - expect: widgets(c, 'points')[0].text == '25'
      - expect: widgets(c, 'meter')[0].color == '#ff6a5a'
      - expect: size(hud_images(c)) == 1

  the_health_bar_is_back_without_the_portrait:
    options: { portrait: false }
    agents: { c: crew }
    players: { c: Ann }
    steps:
      - expect: hud_bars(c, 'health') == [1]
      - expect: size(widgets(c, 'face')) == 0

  the_map_lists_the_crew:
    agents: { ann: crew, bob: crew }
    players: { ann: Ann, bob: Bob }
    steps:
      - set: { bob.health.current: 50 }
      - expect: map(widgets(ann, 'member'), it.text) == ['Ann', 'Bob']
      - expect: map(widgets(ann, 'life'), it.number) == [1, 0.5]
