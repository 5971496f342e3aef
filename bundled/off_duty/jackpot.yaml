functions:
  stops_with:
    about: How many of a machine's stops show a symbol.
    takes: { machine: agent, symbol: { ref: agents } }
    gives: size(filter(machine.reels.strip, it == symbol))
  ways_to_pair:
    about: In how many ways exactly two of three reels can show a symbol.
    takes: { machine: agent, symbol: { ref: agents } }
    let: { stops: "stops_with(machine, symbol)" }
    gives: 3 * stops * stops * (size(machine.reels.strip) - stops)
  reels_pay:
    about: What the symbols on three reels multiply the stake by.
    takes: { shown: { list: { ref: agents } } }
    let:
      symbol: "shown[0] == shown[1] ? shown[0] : shown[2]" # If any two are alike, this is one of them.
      alike: size(filter(shown, it == symbol))
    cases:
      - { when: alike == 3, gives: symbol.reel_symbol.three }
      - { when: alike == 2, gives: symbol.reel_symbol.two }
  times_shown:
    about: How many reels show a symbol, once all have stopped.
    takes: { machine: agent, symbol: { ref: agents } }
    gives: "machine.wagering.spinning ? 0 : size(filter(machine.reels.shown, it == symbol))"
  reel_position:
    about: Which stop of the strip a reel has on the pay line now. It is a fraction while the reel moves.
    takes: { machine: agent, reel: number }
    let:
      elapsed: time - machine.reels.pulled_at
      bounce: clamp(1 - (elapsed - (reel + 1) * machine.reels.beat) * 5, 0, 1)
    cases:
      - { when: reel < size(machine.reels.shown), gives: "index_of(machine.reels.strip, machine.reels.shown[reel]) + 0.3 * bounce * bounce" }
      - { when: machine.wagering.spinning, gives: reel * 3.3 + elapsed * 13 }
      - { gives: reel * 2 }

events:
  reel_stopped:
    about: Sent to a jackpot machine for each of its reels in turn.

components:
  reel_symbol:
    about: A picture on a reel. What has this is only read, and never spawned.
    settings:
      two: { default: 0, about: What exactly two of it pay. }
      three: { default: 0, about: What three of it pay. }
      image: { type: { ref: images }, about: "Without one, the reel shows its name." }

  reels:
    about: Three reels that stop one after another. It serves one pull at a time.
    requires: [wagering]
    settings:
      strip:
        type: { list: { ref: agents } }
        default: [reel_star, reel_bolt, reel_moon, reel_gem, reel_bolt, reel_moon, reel_bolt, reel_gem, reel_moon, reel_bolt]
        about: The stops of each reel. Each is as likely as the next.
      listed:
        type: { list: { ref: agents } }
        default: [reel_star, reel_gem, reel_moon, reel_bolt]
        about: The symbols whose odds the menu states.
      beat: { default: 600ms, about: The time from one reel's stopping to the next. }
    state:
      stake: 0
      shown: { type: { list: { ref: agents } } }
      pulled_at: 0
    on:
      refuse:
        event: staked
        priority: 100
        when: self.wagering.spinning
        do:
          - cancel
          - effect: { to: event.by, sound: dry_click, text: Wait for the reels }
      staked:
        priority: -200 # Once the stake has been taken.
        do:
          - set: { this.stake: event.amount, this.shown: [], this.pulled_at: time, self.wagering.spinning: true }
          - effect: { sound: reels_whirring }
          - emit: { event: reel_stopped, after: this.beat }
      reel_stopped:
        do:
          - append:
              this.shown: ${this.strip[floor(random() * size(this.strip))]}
          - effect: { sound: reel_clunk, pitch: size(this.shown) * 2 }
          - if:
              when: size(this.shown) < 3
              then:
                - emit: { event: reel_stopped, after: this.beat }
              else:
                - emit: came_to_rest
      came_to_rest:
        do:
          - emit:
              event: settled
              with:
                stake: this.stake
                payout: this.stake * reels_pay(this.shown)
                outcome: ${this.shown[0].name} ${this.shown[1].name} ${this.shown[2].name}

menus:
  reels:
    about: The reels, and the machine's pay table.
    extends: table_game
    text: Pays back ${self.wagering.returns} of every 100 credits, on average.
    layout:
      game:
        row:
          display:
            width: 340
            column:
              scene:
                column:
                  cabinet:
                    decorative: true
                    background: "#b3263f"
                    border: "#d8b25a"
                    width: 340
                    height: 250
                    stack:
                      window:
                        background: "#191c28"
                        padding: 6
                        gap: 6
                        row:
                          reel:
                            in: range(3)
                            let: { position: "reel_position(self, it)", stops: size(self.reels.strip) }
                            background: "#f4f0e4"
                            width: 92
                            height: 200
                            stack:
                              stop:
                                in: self.reels.strip
                                as: symbol
                                index_as: place
                                # The strip is a loop, so `turn` gives the shortest way from a stop to the pay line.
                                y: 76 * turn(360 * place / stops, 360 * position / stops) * stops / 360
                                stack:
                                  art: { when: symbol.reel_symbol.image != none, image: symbol.reel_symbol.image, width: 64, height: 64 }
                                  name: { when: symbol.reel_symbol.image == none, text: "${symbol.name}", color: "#191c28" }
                      shade: { in: "[-70, 70]", stack: {}, y: it, width: 288, height: 60, background: "#191c28", opacity: 0.45 }
                      pay_line: { in: "[-1, 1]", image: wheel_pointer, x: 154 * it, angle: 90 * it, width: 27, height: 27 }
              results: { height: 72 }
          controls:
            column:
              pay_table: { column: {}, gap: 2 }
    items:
      pull:
        into: actions
        label: Pull the lever
        align: center
        background: "#b3263f"
        height: 60
        refusals:
          credits: { when: "not can_stake(self, user)", text: Not enough credits for this stake. }
          busy: { when: self.wagering.spinning, text: Wait for the reels to stop. }
        stay: true
        do:
          - emit: { event: staked, with: { by: user } }
      three:
        into: pay_table
        order: 10
        in: self.reels.listed
        label: ${it.name} ${it.name} ${it.name}
        value: ${pow(stops_with(self, it), 3)} in ${pow(size(self.reels.strip), 3)} to get ${it.reel_symbol.three * stake_of(self, user)} cr
        lit: times_shown(self, it) == 3
        size: small
        padding: 6
        card:
          symbols: &symbols
            decorative: true
            height: 0
            width: 76
            x: 190
            y: -11
            gap: 2
            row:
              symbol: { in: "filled(3, it)", image: it.reel_symbol.image, width: 24, height: 24 }
      two:
        into: pay_table
        order: 11
        in: filter(self.reels.listed, it.reel_symbol.two > 0)
        label: ${it.name} ${it.name} and another
        value: ${ways_to_pair(self, it)} in ${pow(size(self.reels.strip), 3)} to get ${it.reel_symbol.two * stake_of(self, user)} cr
        lit: times_shown(self, it) == 2
        size: small
        padding: 6
        card:
          symbols: { <<: *symbols, row: { symbol: { in: "filled(2, it)", image: it.reel_symbol.image, width: 24, height: 24 } } }

agents:
  reel_bolt:
    name: Bolt
    about: A symbol of the jackpot machine.
    components:
      reel_symbol: { three: 3, image: bolt_symbol }
  reel_moon:
    name: Moon
    about: A symbol of the jackpot machine.
    components:
      reel_symbol: { three: 7, image: moon_symbol }
  reel_gem:
    name: Gem
    about: A symbol of the jackpot machine.
    components:
      reel_symbol: { two: 2, three: 15, image: gem_symbol }
  reel_star:
    name: Star
    about: Three of these are the jackpot.
    components:
      reel_symbol: { two: 5, three: 100, image: star_symbol }

  jackpot_machine:
    extends: game_of_chance
    name: Jackpot
    about: Three stars pay a hundred times the stake.
    components:
      wagering: { menu: reels, stakes: [5, 20, 50], returns: 92.8 }
      reels: {}
      lamp: { color: "#ff8a7a" }
      look:
        parts:
          cabinet: { size: [0.74, 0.8, 0.9], color: "#b3263f" }
          window: { size: [0.34, 0.72, 0.03], at: [0.14, 0, 0.9], color: "#191c28" }
          tray: { size: [0.16, 0.6, 0.1], at: [0.42, 0, 0.4], color: "#d8b25a" }
          lights: { size: [0.2, 0.72, 0.16], at: [-0.22, 0, 0.9], color: "#ffe27a", glow: true, pulse: 0.7 }
          lever_up: { size: [0.08, 0.08, 0.55], at: [0.1, 0.45, 0.6], color: "#d8b25a", when: not self.wagering.spinning }
          lever_down: { size: [0.5, 0.08, 0.08], at: [0.3, 0.45, 0.6], color: "#d8b25a", when: self.wagering.spinning }
          first: { size: [0.18, 0.18, 0.04], at: [0.14, 0.23, 0.93], color: "#eef2f8" }
          second: { size: [0.18, 0.18, 0.04], at: [0.14, 0, 0.93], color: "#eef2f8" }
          third: { size: [0.18, 0.18, 0.04], at: [0.14, -0.23, 0.93], color: "#eef2f8" }
          first_blur: { size: [0.22, 0.1, 0.04], at: [0.14, 0.23, 0.97], color: "#5affc8", glow: true, spin: 900, when: self.wagering.spinning and size(self.reels.shown) < 1 }
          second_blur: { size: [0.22, 0.1, 0.04], at: [0.14, 0, 0.97], color: "#5affc8", glow: true, spin: 900, when: self.wagering.spinning and size(self.reels.shown) < 2 }
          third_blur: { size: [0.22, 0.1, 0.04], at: [0.14, -0.23, 0.97], color: "#5affc8", glow: true, spin: 900, when: self.wagering.spinning }
        signs:
          one: { text: "${self.reels.shown[0].name} - -", when: size(self.reels.shown) == 1 }
          two: { text: "${self.reels.shown[0].name} ${self.reels.shown[1].name} -", when: size(self.reels.shown) == 2 }

sounds:
  reels_whirring:
    caption: Reels whirr
    zzfx: [0.22, 0, 620, 0.02, 1.5, 0.25, 1, 1, 0, 0, 160, 0.04, 0.08]
  reel_clunk:
    zzfx: [0.45, 0, 190, 0, 0.02, 0.08, 1, 2, -3]
