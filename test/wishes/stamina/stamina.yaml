components:
  winded:
    about: Too tired to sprint.
  stamina:
    state:
      left:
        default: 100
        min: 0
        max: 100
    on:
      stepped:
        when: event.gait == 'sprint' and not has(self, 'winded')
        do:
          - set:
              this.left: this.left - 7
          - if:
              when: this.left == 0
              then:
                - attach:
                    component: winded
                    for: 4s
                # No faster than a walk.
                - attach:
                    component: body
                    with:
                      sprint: self.body.walk
                    for: 4s
      recover:
        every: 500ms
        do:
          - set:
              this.left: this.left + 4
hud:
  stamina:
    slot: bottom_left
    when: has(self, 'stamina') and self.stamina.left < 100
    text: "${has(self, 'winded') ? 'Winded' : 'Stamina'}"
    bar: self.stamina.left / 100
    color: "#ffd37a"
patches:
  agents:
    crew:
      components:
        stamina:
tests:
  a_long_sprint_winds_you:
    map: |
      ##################################################
      #c...............................................#
      ##################################################
    agents:
      c: freelancer
    steps:
      - play:
          as: c
          move: east
          gait: sprint
          for: 5s
      - expect: has(c, 'winded') and c.body.sprint == c.body.walk
      - expect: contains(hud_lines(c), 'Winded') and hud_bars(c, 'stamina') == [c.stamina.left / 100]
      - wait: 5s
      - expect: contains(hud_lines(c), 'Stamina') and not contains(hud_lines(c), 'Winded')
      - wait: 10s
      - expect: c.stamina.left == 100 and c.body.sprint > c.body.walk
      - expect: size(hud_bars(c, 'stamina')) == 0
