functions:
  best_total:
    about: What cards count, given their sum with aces as 1.
    takes: { sum: number, ace: boolean }
    gives: "ace and sum <= 11 ? sum + 10 : sum"
  own_total:
    about: What a player's cards count.
    takes: { who: agent }
    gives: best_total(who.card_player.sum, contains(who.card_player.cards, 'A'))
  dealer_total:
    about: What the cards that the dealer holds against a player count.
    takes: { who: agent }
    gives: best_total(who.card_player.dealer_sum, contains(who.card_player.dealer_cards, 'A'))
  has_cards:
    about: Whether a player has a hand to look at, finished or not.
    takes: { who: agent }
    gives: has(who, 'card_player')
  in_play:
    about: Whether a player has a hand to finish.
    takes: { who: agent }
    gives: has_cards(who) and not who.card_player.over

events:
  card_drawn:
    about: Sent to a table to deal one card in a player's game.
    fields:
      by: agent
      for_dealer: false
  stood:
    about: Sent to a table to play out the dealer's cards against a player, and settle.
    fields:
      by: agent

components:
  card_player:
    about: A hand of twenty-one. It is on the player, so each has a game of their own and can walk off and come back to it.
    state:
      stake: 0
      cards: { type: { list: text } }
      sum: 0
      dealer_cards: { type: { list: text } }
      dealer_sum: 0
      over: false
      gain: { default: 0, about: "Once it is over: what was paid, less the stake." }

  dealer:
    about: Deals twenty-one from an endless deck, so that counting cards is no use.
    requires: [wagering]
    settings:
      faces: { default: [A, "2", "3", "4", "5", "6", "7", "8", "9", "10", J, Q, K], about: Each is as likely as the next. }
      values: { default: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10], about: What each face counts. One `A` may count 10 more. }
      stands_on: 17
      win_pays: 2
      natural_pays: { default: 2.5, about: "For 21 in two cards, unless the dealer has that too." }
    on:
      refuse:
        event: staked
        when: in_play(event.by)
        do: [cancel]
      staked:
        priority: -60 # Once the stake has been taken.
        do:
          - detach: { component: card_player, from: event.by }
          - attach: { component: card_player, to: event.by, with: { stake: event.amount } }
          - emit: { event: card_drawn, with: { by: event.by, for_dealer: true } }
          - repeat:
              times: 2
              do:
                - emit: { event: card_drawn, with: { by: event.by } }
      card_drawn:
        when: in_play(event.by)
        do:
          - let:
              who: event.by
              card: floor(random() * size(this.faces))
          - effect: { sound: card_flick }
          - if:
              when: event.for_dealer
              then:
                - append: { who.card_player.dealer_cards: "${this.faces[card]}" }
                - set: { who.card_player.dealer_sum: "who.card_player.dealer_sum + this.values[card]" }
              else:
                - append: { who.card_player.cards: "${this.faces[card]}" }
                - set: { who.card_player.sum: "who.card_player.sum + this.values[card]" }
                - if:
                    when: own_total(who) >= 21
                    then:
                      - emit: { event: stood, with: { by: who } }
      stood:
        when: in_play(event.by)
        do:
          - let: { who: event.by }
          - let: { own: own_total(who) }
          - repeat:
              times: this.stands_on # Every card counts at least 1.
              do:
                - if:
                    when: own <= 21 and dealer_total(who) < this.stands_on
                    then:
                      - emit: { event: card_drawn, with: { by: who, for_dealer: true } }
          - let: { theirs: dealer_total(who) }
          - let:
              natural: own == 21 and size(who.card_player.cards) == 2
              matched: theirs == 21 and size(who.card_player.dealer_cards) == 2
              plain: "own > 21 ? 0 : (theirs > 21 or own > theirs ? this.win_pays : (own == theirs ? 1 : 0))"
              stake: who.card_player.stake
          - let: { payout: "floor(stake * (natural and not matched ? this.natural_pays : plain))" }
          - set: { who.card_player.over: true, who.card_player.gain: payout - stake }
          - emit: { event: settled, with: { stake: stake, payout: payout, outcome: "${own} against ${theirs}" } }

menus:
  twenty_one:
    about: One player's hand.
    extends: wager
    text: >-
      Beat the dealer without passing 21. An ace counts 1 or 11. The deck is endless, and the dealer stands on
      ${self.dealer.stands_on}. A win pays ${self.dealer.win_pays} times the stake, 21 in two cards ${self.dealer.natural_pays} times,
      and a tie gives it back. The best play gets back ${self.wagering.returns} of every 100 credits, on average.
    items:
      dealer:
        order: -3
        when: has_cards(user)
        label: "Dealer: ${user.card_player.dealer_cards}"
        value: ${dealer_total(user)}
      own:
        order: -2
        when: has_cards(user)
        label: "You: ${user.card_player.cards}"
        value: ${own_total(user)}
      won:
        order: -1
        when: has_cards(user) and user.card_player.gain > 0
        label: You win
        value: +${user.card_player.gain} cr
        color: "#6fe6a0"
      lost:
        order: -1
        when: has_cards(user) and user.card_player.gain < 0
        label: "${own_total(user) > 21 ? 'Bust' : 'The dealer wins'}"
        value: ${user.card_player.gain} cr
        color: "#ff8a7a"
      tied:
        order: -1
        when: has_cards(user) and user.card_player.over and user.card_player.gain == 0
        label: A tie
        value: Stake back
      deal:
        when: not in_play(user)
        label: Deal
        refusals:
          credits: { when: "not can_stake(self, user)", text: Not enough credits for this stake. }
        stay: true
        do:
          - emit: { event: staked, with: { by: user } }
      hit:
        order: 1
        when: in_play(user)
        label: Hit
        stay: true
        do:
          - emit: { event: card_drawn, with: { by: user } }
      stand:
        order: 2
        when: in_play(user)
        label: Stand
        stay: true
        do:
          - emit: { event: stood, with: { by: user } }
      stake:
        when: not in_play(user)

agents:
  twenty_one_table:
    extends: game_of_chance
    name: Twenty-one
    about: A card table with a robot dealer.
    components:
      wagering: { menu: twenty_one, returns: 97.9 }
      dealer: {}
      lamp: { color: "#9fe6ff" }
      look:
        parts:
          frame: { size: [1, 1, 0.5], color: "#6b4226" }
          baize: { size: [0.92, 0.92, 0.04], at: [0, 0, 0.5], color: "#1d5f8a" }
          robot: { size: [0.26, 0.36, 0.26], at: [-0.3, 0, 0.66], color: "#c9d2e0", bob: 0.06 }
          visor: { size: [0.1, 0.26, 0.1], at: [-0.18, 0, 0.84], color: "#5affc8", glow: true, bob: 0.06 }
          deck: { size: [0.2, 0.14, 0.08], at: [-0.24, 0.33, 0.56], color: "#ff3860", spin: 70 }
          up_card: { size: [0.2, 0.14, 0.02], at: [0.02, 0, 0.54], color: "#eef2f8" }
          left_card: { size: [0.2, 0.14, 0.02], at: [0.3, -0.1, 0.54], color: "#eef2f8", when: "size(filter(players(), in_play(it))) > 0" }
          right_card: { size: [0.2, 0.14, 0.02], at: [0.3, 0.1, 0.54], color: "#eef2f8", when: "size(filter(players(), in_play(it))) > 0" }
          chips: { size: [0.12, 0.12, 0.12], at: [-0.24, -0.33, 0.54], color: "#ffe27a" }

sounds:
  card_flick:
    zzfx: [0.25, 0.15, 1400, 0, 0.01, 0.04, 4, 1, 0, 0, 0, 0, 0, 6]
