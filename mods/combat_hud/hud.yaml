options:
  bars:
    label: Health bars over enemies
    one_of: [hurt, all, nobody]
    labels: { hurt: The wounded, all: Everyone, nobody: Nobody }
    scope: player
  numbers: { label: Numbers on those bars, default: true, scope: player }
  portrait: { label: Portrait, about: Takes the place of the usual health bar., default: true, scope: player }

images:
  heart: { file: art/heart.png }

functions:
  health_share:
    takes: { who: agent }
    gives: "has(who, 'health') ? who.health.current / who.health.max : 0"
  health_color:
    takes: { who: agent }
    cases:
      - { when: health_share(who) > 0.6, gives: "'#6fe6a0'" }
      - { when: health_share(who) > 0.3, gives: "'#ffe27a'" }
      - { gives: "'#ff6a5a'" }

hud:
  # `foes` looks through walls, but a line with `over` shows only while the player can see that agent.
  enemy_health:
    in: foes(self, 25)
    when: has(it, 'health') and alive(it) and (option('bars') == 'all' or option('bars') == 'hurt' and health_share(it) < 1)
    over: it
    text: "${option('numbers') ? to_text(ceil(it.health.current)) : ''}"
    small: true
    bar: health_share(it)
    color: ${health_color(it)}

  vitals:
    slot: bottom_left
    when: option('portrait') and has(self, 'health')
    layout:
      frame:
        background: "#10162c"
        border: ${health_color(self)}
        padding: 6
        width: 200
        row:
          face: { picture: self, width: 56 }
          readings:
            grow: 1
            gap: 4
            column:
              health:
                row:
                  heart: { image: heart, alt: Health, width: 18 }
                  points: { text: "${ceil(self.health.current)}", color: "${health_color(self)}" }
              meter: { bar: health_share(self), color: "${health_color(self)}" }

patches:
  # These are the bars that the two lines above replace.
  agents:
    guard: { components: { look: { signs: { wounds: $remove } } } }
  hud:
    health: { when: "not option('portrait') and has(self, 'health')" }

panels:
  crew:
    screen: map
    layout:
      roster:
        label: Crew
        column:
          member:
            in: filter(players(), shares_sight(user, it))
            label: ${known_as(it)}
            value: ${worth_carried(it)} cr
            picture: it
            card:
              life: { bar: health_share(it), color: "${health_color(it)}" }
