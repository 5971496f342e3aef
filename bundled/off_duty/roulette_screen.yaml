functions:
  pocket_paint:
    about: The colour in which a pocket is drawn.
    takes: { table: agent, pocket: number }
    type: text
    cases:
      - { when: pocket == 0, gives: "#0f8048" }
      - { when: "contains(table.roulette.red.roulette_bet.pockets, pocket)", gives: "#c81e3c" }
      - { gives: "#191c28" }
  bet_paint:
    about: The colour that all of a bet's pockets have, or else that of the cloth.
    takes: { table: agent, pockets: { list: number } }
    let: { paints: "unique(map(pockets, pocket_paint(table, it)))" }
    gives: "size(paints) == 1 ? paints[0] : '#14512f'"
  has_won:
    about: Whether the ball lies still in one of these pockets.
    takes: { table: agent, pockets: { list: number } }
    gives: table.wagering.played and not table.wagering.spinning and contains(pockets, winning_pocket(table))
  staked_on:
    about: What a player has on one bet.
    takes: { table: agent, who: agent, pockets: { list: number } }
    gives: sum(filter(table.roulette.chips, it.by == who and it.pockets == pockets), it.amount)
  bettors_on:
    about: The list of the players who have chips on one bet.
    takes: { table: agent, pockets: { list: number } }
    gives: filter(players(), staked_on(table, it, pockets) > 0)
  seconds_to_rest:
    about: How long the ball has yet to roll.
    takes: { table: agent }
    gives: "table.wagering.spinning ? max(0, table.wagering.closes_at + table.wagering.slows_for - time) : 0"

menus:
  roulette:
    about: The wheel, and the cloth with the crew's chips.
    extends: wheel_game
    text: Pays back ${self.wagering.returns} of every 100 credits, on average, whatever you bet on.
    layout:
      game:
        row:
          display:
            column:
              scene:
                column:
                  wheel:
                    let: { places: size(self.roulette.pockets), left: seconds_to_rest(self) }
                    decorative: true
                    width: 280
                    height: 280
                    stack:
                      bowl: { stack: {}, width: 280, height: 280, round: true, background: "#6b4226", border: "#3d2413" }
                      disc:
                        angle: wheel_angle(self, places)
                        width: 256
                        height: 256
                        round: true
                        background: "#d8b25a"
                        stack:
                          pocket:
                            in: self.roulette.pockets
                            index_as: place
                            angle: 360 * place / places
                            height: 252
                            column:
                              face: { text: "${it}", size: small, align: center, width: 18, height: 26, color: "#ffffff", background: "${pocket_paint(self, it)}" }
                          cone: { stack: {}, width: 200, height: 200, round: true, background: "#3d2413" }
                          crown: { stack: {}, width: 164, height: 164, round: true, background: "#8a5a32", border: "#d8b25a" }
                          handle: { in: "[0, 90]", stack: {}, angle: it, width: 130, height: 8, round: true, background: "#d8b25a" }
                      hub:
                        let: { is_still: "has_won(self, self.roulette.pockets)" }
                        stack: { winner: { when: is_still, text: "${winning_pocket(self)}" } }
                        background: "${is_still ? pocket_paint(self, winning_pocket(self)) : '#d8b25a'}"
                        border: "#d8b25a"
                        size: large
                        align: center
                        width: 72
                        height: 72
                        round: true
                      # The ball runs against the wheel, and drops inwards in its last second.
                      track:
                        angle: 50 * left * left
                        width: 280
                        height: 280
                        stack:
                          ball: { stack: {}, y: "-91 - 42 * min(1, left)", width: 14, height: 14, round: true, background: "#ffffff" }
          controls:
            column:
              actions: $remove
              cloth:
                background: "#1a6b40"
                border: "#6b4226"
                padding: 6
                gap: 4
                column:
                  numbers:
                    columns: 13
                    gap: 2
                    grid:
                      spot:
                        # As on a real table, the zero comes first, and 3, 6 and 9 begin the top row.
                        in: sort_by(unique(self.roulette.pockets), [min(it, 1), (it * 2) % 3, it])
                        let: { pockets: "[it]", bettors: "bettors_on(self, pockets)" }
                        span_rows: "it == 0 ? 3 : 1"
                        background: "${pocket_paint(self, it)}"
                        lit: has_won(self, pockets)
                        enabled: not self.wagering.closed
                        refusals: &credits
                          credits: { when: "not can_stake(self, user)", text: Not enough credits. }
                        do:
                          - call: { procedure: lay_bet, with: { by: user, pockets: pockets, pays: self.roulette.single_pays } }
                        stack:
                          numeral: { text: "${it}", height: 38, y: "size(bettors) > 0 ? -9 : 0", color: "#ffffff" }
                          chips: &chips
                            y: 9
                            gap: 0
                            row:
                              chip:
                                in: bettors
                                as: who
                                index_as: place
                                text: ${staked_on(self, who, pockets)}
                                x: 20 * ((size(bettors) - 1) / 2 - place) # The chips of several players overlap.
                                width: 28
                                height: 20
                                size: small
                                align: center
                                round: true
                                color: "#191c28"
                                background: ${player_color(who)}
                  outside: { grid: {}, columns: 3, gap: 2 }
    items:
      bet:
        into: outside
        in: sort_by(entries('roulette_bets'), size(it.roulette_bet.pockets))
        let: { pockets: it.roulette_bet.pockets, bettors: "bettors_on(self, pockets)" }
        label: ${it.name}
        detail: ${size(pockets)} in ${size(self.roulette.pockets)} to get ${it.roulette_bet.pays * stake_of(self, user)} cr
        card: { chips: { <<: *chips, height: 0, y: -32, align: end } }
        padding: 5
        background: ${bet_paint(self, pockets)}
        lit: has_won(self, pockets)
        enabled: not self.wagering.closed
        refusals: *credits
        stay: true
        do:
          - call: { procedure: lay_bet, with: { by: user, pockets: pockets, pays: it.roulette_bet.pays } }
      single:
        into: outside
        order: 1
        label: One number...
        detail: 1 in ${size(self.roulette.pockets)} to get ${self.roulette.single_pays * stake_of(self, user)} cr
        background: "#14512f"
        padding: 5
        refusals: *credits
        do:
          - open: { menu: roulette_numbers, to: user }

  roulette_numbers:
    about: The bets on one pocket, in order.
    title: Pick a number
    back: roulette
    text: Your ${stake_of(self, user)} cr have 1 chance in ${size(self.roulette.pockets)} to get ${self.roulette.single_pays * stake_of(self, user)} cr.
    layout:
      numbers: { grid: {}, columns: 10, gap: 4 }
    items:
      number:
        into: numbers
        in: sort(unique(self.roulette.pockets))
        label: ${it}
        align: center
        background: ${pocket_paint(self, it)}
        enabled: not self.wagering.closed
        refusals: *credits
        do:
          - call: { procedure: lay_bet, with: { by: user, pockets: [it], pays: self.roulette.single_pays } }
          - open: { menu: roulette, to: user }
