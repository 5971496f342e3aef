functions:
  wedge_color:
    takes: { pays: number }
    type: text
    cases:
      - { when: pays >= 5, gives: "#ffe27a" }
      - { when: pays >= 3, gives: "#ff9ad5" }
      - { when: pays >= 2, gives: "#5affc8" }
      - { when: pays > 0, gives: "#9fe6ff" }
      - { gives: "#2a1c52" }

components:
  fortune:
    about: The first stake starts the wheel. Others may add to the pot until it stops on a wedge, which multiplies it all.
    requires: [wagering]
    settings:
      wedges:
        default: [0, 1, 0, 2, 0, 1, 0, 3, 0, 0, 2, 0, 1, 0, 5, 0, 1, 0, 2, 0]
        about: What each pays. Each is as likely as the next.
      listed: { default: [5, 3, 2, 1, 0], about: The payouts whose odds the menu states. }
      spins_for: { default: 2500ms, about: How long it takes stakes before it slows down. }
    state:
      pot: 0
    on:
      staked:
        priority: -200 # Once the stake has been taken.
        do:
          - set: { this.pot: this.pot + event.amount }
          - call: { procedure: start_spin, with: { sound: ratchet, lasts: this.spins_for } }
      came_to_rest:
        do:
          - let:
              wedge: this.wedges[winning_place(self, size(this.wedges))]
          - emit: { event: settled, with: { stake: this.pot, payout: this.pot * wedge, outcome: "Times ${wedge}" } }
          - set: { this.pot: 0 }

menus:
  fortune:
    about: The wheel's wedges.
    extends: wheel_game
    text: Pays back ${self.wagering.returns} of every 100 credits, on average.
    layout:
      game:
        row:
          display:
            column:
              scene:
                column:
                  wheel:
                    let: { places: size(self.fortune.wedges) }
                    decorative: true
                    width: 270
                    height: 270
                    stack:
                      rim: { stack: {}, width: 270, height: 270, round: true, background: "#d8b25a" }
                      disc:
                        angle: wheel_angle(self, places)
                        width: 260
                        height: 260
                        round: true
                        background: "#4a2f96"
                        stack:
                          wedge:
                            in: self.fortune.wedges
                            index_as: place
                            angle: 360 * place / places
                            width: 260
                            height: 260
                            stack:
                              prize: { text: "${it}", y: -100, width: 30, height: 30, round: true, align: center, background: "${wedge_color(it)}", color: "${it > 0 ? '#191c28' : '#b58cff'}" }
                              ray: { stack: {}, y: -60, width: 6, height: 52, background: "${wedge_color(it)}" }
                      hub: { stack: {}, width: 80, height: 80, round: true, background: "#191c28", border: "#d8b25a" }
                      pot: { when: self.wagering.spinning, text: "${self.fortune.pot} cr", color: "#ffe27a" }
                      pointer: { image: wheel_pointer, width: 27, height: 27, y: -123 }
          controls:
            column:
              pay_table: { column: {}, gap: 4 }
    items:
      spin:
        into: actions
        label: "${self.wagering.spinning ? 'Join this spin' : 'Spin the wheel'}"
        align: center
        background: "#7a4fd8"
        enabled: not self.wagering.closed
        refusals:
          credits: { when: "not can_stake(self, user)", text: Not enough credits for this stake. }
        stay: true
        do:
          - emit: { event: staked, with: { by: user } }
      odds:
        into: pay_table
        order: 10
        in: self.fortune.listed
        label: Times ${it}
        value: ${share_of(self.fortune.wedges, it)} in ${size(self.fortune.wedges)} to get ${it * stake_of(self, user)} cr
        color: "${wedge_color(it)}"
        padding: 6
        lit: self.wagering.played and not self.wagering.spinning and it == self.fortune.wedges[winning_place(self, size(self.fortune.wedges))]

agents:
  fortune_wheel:
    extends: game_of_chance
    name: Lucky wheel
    about: Multiplies the stake by the wedge that it stops on.
    components:
      wagering: { menu: fortune, returns: 90, slows_for: 2500ms }
      fortune: {}
      lamp: { color: "#b58cff" }
      look:
        parts:
          post: { size: [0.5, 0.5, 0.7], color: "#39445c" }
          disc: { size: [0.72, 0.72, 0.06], at: [0, 0, 0.7], color: "#7a4fd8", spin: 20, when: not self.wagering.spinning }
          gold: { size: [0.96, 0.18, 0.08], at: [0, 0, 0.7], color: "#ffe27a", spin: 20, when: not self.wagering.spinning }
          teal: { size: [0.18, 0.96, 0.09], at: [0, 0, 0.7], color: "#5affc8", spin: 20, when: not self.wagering.spinning }
          fast_disc: { size: [0.72, 0.72, 0.06], at: [0, 0, 0.7], color: "#7a4fd8", spin: 540, when: self.wagering.spinning }
          fast_gold: { size: [0.96, 0.18, 0.08], at: [0, 0, 0.7], color: "#ffe27a", glow: true, spin: 540, when: self.wagering.spinning }
          fast_teal: { size: [0.18, 0.96, 0.09], at: [0, 0, 0.7], color: "#5affc8", glow: true, spin: 540, when: self.wagering.spinning }
          hub: { size: [0.16, 0.16, 0.16], at: [0, 0, 0.7], color: "#eef2f8" }
          pointer: { size: [0.2, 0.08, 0.06], at: [0.44, 0, 0.82], color: "#ff3860", glow: true }
        signs:
          pot: { text: "${self.fortune.pot} cr", color: "#ffe27a", when: self.wagering.spinning }

sounds:
  ratchet:
    caption: Wheel clatters
    zzfx: [0.3, 0, 420, 0, 3.6, 1.2, 2, 1, -0.1, 0, 0, 0, 0.11, 0.4, 0, 0, 0, 1, 0, 1]
