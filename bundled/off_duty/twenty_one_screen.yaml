functions:
  cards_landed:
    about: How many cards of a player's game lie on the table. The dealer's first is dealt first, then the player's, then the dealer's others.
    takes: { table: agent, who: agent }
    gives: size(who.card_player.cards) + size(who.card_player.dealer_cards) - cards_moving(table, who)
  own_showing:
    about: The list of a player's cards that lie face up.
    takes: { table: agent, who: agent }
    gives: slice(who.card_player.cards, 0, max(0, floor(cards_landed(table, who)) - 1))
  dealer_showing:
    about: The list of the dealer's cards against a player that lie face up.
    takes: { table: agent, who: agent }
    gives: slice(who.card_player.dealer_cards, 0, max(0, floor(cards_landed(table, who)) - size(own_showing(table, who))))
  card_mark:
    about: What is printed on a card. Any but the ace and the court cards shows what it counts.
    takes: { table: agent, face: text }
    cases:
      - { when: face == 'A', says: A }
      - { when: face == 'J', says: J }
      - { when: face == 'Q', says: Q }
      - { when: face == 'K', says: K }
      - { says: "${table.dealer.values[index_of(table.dealer.faces, face)]}" }
  total_of:
    about: What some cards count.
    takes: { table: agent, cards: { list: text } }
    gives: best_total(sum(cards, table.dealer.values[index_of(table.dealer.faces, it)]), contains(cards, 'A'))

menus:
  twenty_one:
    about: One player's hand, beside those of the others at the table.
    extends: table_game
    layout:
      game:
        row:
          display:
            width: 520
            column:
              scene:
                align: stretch
                background: "#1d5f8a"
                border: "#6b4226"
                padding: 6
                gap: 0
                height: 316
                column:
                  deck: { when: not has_cards(user), image: card_back, width: 90, height: 126, x: 209, y: 88, angle: -8 }
              results: { height: 44 }
          controls:
            column:
              rules:
                order: 1
                size: small
                color: "#9fb4d8"
                text: >-
                  Beat the dealer without passing 21. An ace counts 1 or 11. The deck is endless, and the dealer stands on
                  ${self.dealer.stands_on}. A win pays ${self.dealer.win_pays} times the stake, 21 in two cards ${self.dealer.natural_pays} times,
                  and a tie gives it back. The best play gets back ${self.wagering.returns} of every 100 credits, on average.
              neighbour:
                in: players()
                when: it != user and has_cards(it) and distance(it, self) < 4
                let: { own: "has_cards(it) ? own_showing(self, it) : []", theirs: "has_cards(it) ? dealer_showing(self, it) : []" }
                label: ${known_as(it)}
                value: ${total_of(self, own)} against ${total_of(self, theirs)}
                detail: "Cards: ${own}. Dealer: ${theirs}."
                color: ${player_color(it)}
    items:
      dealer:
        into: scene
        order: -3
        when: has_cards(user)
        let: { is_dealer: true }
        label: "Dealer: ${dealer_showing(self, user)}"
        background: "#1d5f8a"
        card:
          hand: &hand
            let:
              faces: "is_dealer ? user.card_player.dealer_cards : user.card_player.cards"
              showing: "is_dealer ? dealer_showing(self, user) : own_showing(self, user)"
              landed: cards_landed(self, user)
            height: 105
            gap: 6
            row:
              playing_card:
                in: faces
                index_as: place
                decorative: true
                let:
                  turn_in_deal: "is_dealer ? place + min(place, 1) * size(user.card_player.cards) : place + 1"
                  # A card slides in face down until this is 0.5, and then turns over.
                  progress: clamp(landed - turn_in_deal, 0, 1)
                  is_hole_card: is_dealer and place == 1
                  breadth: "75 * abs(cos(360 * max(0, progress - 0.5)))"
                  # Suits count for nothing, so any will do that stays the same.
                  suit: (place + index_of(self.dealer.faces, it) + turn_in_deal * 2) % 4
                when: progress > 0 or is_hole_card
                x: "is_hole_card ? 0 : max(0, 1 - 2 * progress) * (410 - 81 * place)"
                stack:
                  space: { stack: {}, width: 75, height: 105 }
                  back: { when: progress < 0.75, width: breadth, height: 105, stack: { pattern: { image: card_back, width: 75, height: 105 } } }
                  front:
                    when: progress >= 0.75
                    width: breadth
                    height: 105
                    background: "#f4f0e4"
                    stack:
                      face: { text: "${card_mark(self, it)}", size: large, y: -22, color: "${suit % 2 == 0 ? '#191c28' : '#c81e3c'}" }
                      pip: { image: "self.dealer.suits[suit]", y: 24, width: 36, height: 36 }
              hole_card: { when: is_dealer and size(faces) == 1 and landed >= 1, image: card_back, width: 75, height: 105 }
              spacer: { stack: {}, grow: 1 }
              total: { when: size(showing) > 0, text: "${total_of(self, showing)}", size: large, width: 56, align: end }
      own:
        into: scene
        order: -2
        when: has_cards(user)
        let: { is_dealer: false }
        label: "You: ${own_showing(self, user)}"
        background: "#1d5f8a"
        card: { hand: *hand }
      last:
        when: false # The table's last hand may be another player's.
      won:
        into: results
        order: -1
        when: has_cards(user) and user.card_player.gain > 0
        label: You win
        value: +${user.card_player.gain} cr
        color: "#6fe6a0"
      lost:
        into: results
        order: -1
        when: has_cards(user) and user.card_player.gain < 0
        label: "${own_total(user) > 21 ? 'Bust' : 'The dealer wins'}"
        value: ${user.card_player.gain} cr
        color: "#ff8a7a"
      tied:
        into: results
        order: -1
        when: has_cards(user) and user.card_player.over and user.card_player.gain == 0
        label: A tie
        value: Stake back
      deal:
        into: actions
        when: not in_play(user)
        label: Deal
        align: center
        background: "#1d5f8a"
        refusals:
          credits: { when: "not can_stake(self, user)", text: Not enough credits for this stake. }
        stay: true
        do:
          - emit: { event: staked, with: { by: user } }
      hit:
        into: actions
        order: 1
        when: in_play(user)
        label: Hit
        align: center
        enabled: cards_moving(self, user) == 0 and not user.card_player.standing
        stay: true
        do:
          - call: { procedure: hit, with: { who: user } }
      stand:
        into: actions
        order: 2
        when: in_play(user)
        label: Stand
        align: center
        enabled: cards_moving(self, user) == 0
        stay: true
        do:
          - call: { procedure: stand, with: { who: user } }
      stake:
        enabled: not in_play(user)
