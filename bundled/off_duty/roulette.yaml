components:
  roulette_bet:
    about: A line of the roulette table's menu. What has this is only read, and never spawned.
    settings:
      pockets: { type: { list: number } }
      pays: 2

  roulette:
    about: The first bet starts the wheel, and all that are laid before it slows down share the spin.
    requires: [wagering]
    settings:
      pockets:
        default: [0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26]
        about: In their order round the wheel. Each is as likely as the next. The zero is what the house lives on.
      single_pays: { default: 36, about: For a bet on one number. }
      red: { type: { ref: agents }, default: bet_on_red, about: The bet that says which pockets are red. }
      spins_for: { default: 3s, about: How long it takes bets before it slows down. }
    state:
      covered: { type: { list: { list: number } }, about: The pockets of each bet. }
      prizes: { type: { list: number }, about: What each would pay. }
      chips:
        type: { list: { record: { by: agent, pockets: { list: number }, amount: number } } }
        about: Who has staked what, for the screen.
      pot: 0
    on:
      came_to_rest:
        do:
          - let:
              pocket: winning_pocket(self)
              winners: filter(range(size(this.covered)), contains(this.covered[it], pocket))
          - emit:
              event: settled
              with: { stake: this.pot, payout: "sum(winners, this.prizes[it])", outcome: "${pocket} ${pocket_color(self, pocket)}" }
          - set: { this.covered: [], this.prizes: [], this.chips: [], this.pot: 0 }

procedures:
  lay_bet:
    about: Bets a player's stake on some pockets of the roulette table that is `self`.
    takes: { by: agent, pockets: { list: number }, pays: number }
    do:
      - emit: { event: staked, with: { by: by }, as: stake, else: [return] }
      - append: { self.roulette.covered: pockets, self.roulette.prizes: stake.amount * pays }
      - append: { self.roulette.chips: "{ by: by, pockets: pockets, amount: stake.amount }" }
      - set: { self.roulette.pot: self.roulette.pot + stake.amount }
      - call: { procedure: start_spin, with: { sound: ball_rolling, lasts: self.roulette.spins_for } }

functions:
  winning_pocket:
    about: The pocket that was last drawn.
    takes: { table: agent }
    gives: table.roulette.pockets[winning_place(table, size(table.roulette.pockets))]
  pocket_color:
    takes: { table: agent, pocket: number }
    cases:
      - { when: pocket == 0, says: green }
      - { when: "contains(table.roulette.red.roulette_bet.pockets, pocket)", says: red }
      - { says: black }

tables:
  roulette_bets:
    about: The bets that the table offers, the heaviest first.
    entries:
      bet_on_red: { weight: 5 }
      bet_on_black: { weight: 4 }
      bet_on_first_dozen: { weight: 3 }
      bet_on_second_dozen: { weight: 2 }
      bet_on_third_dozen: { weight: 1 }

agents:
  bet_on_red:
    name: Red
    about: A bet at roulette.
    components:
      roulette_bet: { pockets: [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36], pays: 2 }
  bet_on_black:
    name: Black
    about: A bet at roulette.
    components:
      roulette_bet: { pockets: [2, 4, 6, 8, 10, 11, 13, 15, 17, 20, 22, 24, 26, 28, 29, 31, 33, 35], pays: 2 }
  bet_on_first_dozen:
    name: 1 to 12
    about: A bet at roulette.
    components:
      roulette_bet: { pockets: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], pays: 3 }
  bet_on_second_dozen:
    name: 13 to 24
    about: A bet at roulette.
    components:
      roulette_bet: { pockets: [13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], pays: 3 }
  bet_on_third_dozen:
    name: 25 to 36
    about: A bet at roulette.
    components:
      roulette_bet: { pockets: [25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36], pays: 3 }

  roulette_table:
    extends: game_of_chance
    name: Roulette
    about: A wheel with one zero.
    components:
      wagering: { menu: roulette, returns: 97.3, slows_for: 2500ms }
      roulette: {}
      look:
        parts:
          frame: { size: [1, 1, 0.5], color: "#6b4226" }
          baize: { size: [0.92, 0.92, 0.04], at: [0, 0, 0.5], color: "#1f7a4a" }
          reds: { size: [0.6, 0.6, 0.06], at: [0, 0, 0.54], color: "#ff3860", spin: 30, when: not self.wagering.spinning }
          blacks: { size: [0.64, 0.22, 0.08], at: [0, 0, 0.54], color: "#191c28", spin: 30, when: not self.wagering.spinning }
          fast_reds: { size: [0.6, 0.6, 0.06], at: [0, 0, 0.54], color: "#ff3860", spin: 420, when: self.wagering.spinning }
          fast_blacks: { size: [0.64, 0.22, 0.08], at: [0, 0, 0.54], color: "#191c28", spin: 420, when: self.wagering.spinning }
          ball: { size: [0.7, 0.05, 0.03], at: [0, 0, 0.64], color: "#ffffff", glow: true, spin: -600, when: self.wagering.spinning }
          hub: { size: [0.14, 0.14, 0.2], at: [0, 0, 0.54], color: "#d8b25a" }
          chips: { size: [0.12, 0.12, 0.14], at: [0.38, 0.38, 0.54], color: "#ffe27a", glow: true, when: self.roulette.pot > 0 }
        signs:
          pot: { text: "${self.roulette.pot} cr", color: "#ffe27a", when: self.wagering.spinning }

sounds:
  ball_rolling:
    caption: Roulette ball rolls
    zzfx: [0.25, 0, 900, 0, 4.2, 1.2, 1, 1, -0.16, 0, 0, 0, 0.08, 0, 0, 0, 0, 1, 0, 1]
