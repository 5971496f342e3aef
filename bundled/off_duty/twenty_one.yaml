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
  hand_pays:
    about: What a player's finished hand multiplies the stake by.
    takes: { table: agent, who: agent }
    let:
      own: own_total(who)
      theirs: dealer_total(who)
      natural: own == 21 and size(who.card_player.cards) == 2
      matched: theirs == 21 and size(who.card_player.dealer_cards) == 2
    cases:
      - { when: natural and not matched, gives: table.dealer.natural_pays }
      - { when: own > 21, gives: 0 }
      - { when: theirs > 21 or own > theirs, gives: table.dealer.win_pays }
      - { when: own == theirs, gives: 1 }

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
        priority: 100
        when: in_play(event.by)
        do: [cancel]
      staked:
        priority: -200 # Once the stake has been taken.
        do:
          - detach: { component: card_player, from: event.by }
          - attach: { component: card_player, to: event.by, with: { stake: event.amount } }
          - call: { procedure: deal_to_dealer, with: { who: event.by } }
          - repeat: { times: 2, do: [{ call: { procedure: hit, with: { who: event.by } } }] }

# In each of these, `self` is the table and `who` is the player.
procedures:
  draw_card:
    gives: { record: { face: text, value: number } }
    do:
      - let: { card: floor(random() * size(self.dealer.faces)) }
      - effect: { sound: card_flick }
      - return: "{ face: self.dealer.faces[card], value: self.dealer.values[card] }"
  deal_to_dealer:
    takes: { who: agent }
    do:
      - call: { procedure: draw_card, as: card }
      - append: { who.card_player.dealer_cards: "${card.face}" }
      - set: { who.card_player.dealer_sum: who.card_player.dealer_sum + card.value }
  hit:
    takes: { who: agent }
    do:
      - if: { when: not in_play(who), then: [return] }
      - call: { procedure: draw_card, as: card }
      - append: { who.card_player.cards: "${card.face}" }
      - set: { who.card_player.sum: who.card_player.sum + card.value }
      - if: { when: own_total(who) >= 21, then: [{ call: { procedure: stand, with: { who: who } } }] }
  stand:
    about: Plays out the dealer's cards, and settles.
    takes: { who: agent }
    do:
      - if: { when: not in_play(who), then: [return] }
      - while:
          when: own_total(who) <= 21 and dealer_total(who) < self.dealer.stands_on
          do: [{ call: { procedure: deal_to_dealer, with: { who: who } } }]
      - let: { stake: who.card_player.stake, payout: "floor(stake * hand_pays(self, who))" }
      - set: { who.card_player.over: true, who.card_player.gain: payout - stake }
      - emit: { event: settled, with: { stake: stake, payout: payout, outcome: "${own_total(who)} against ${dealer_total(who)}" } }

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
          - call: { procedure: hit, with: { who: user } }
      stand:
        order: 2
        when: in_play(user)
        label: Stand
        stay: true
        do:
          - call: { procedure: stand, with: { who: user } }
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
          left_card: { size: [0.2, 0.14, 0.02], at: [0.3, -0.1, 0.54], color: "#eef2f8", when: "any(players(), in_play(it))" }
          right_card: { size: [0.2, 0.14, 0.02], at: [0.3, 0.1, 0.54], color: "#eef2f8", when: "any(players(), in_play(it))" }
          chips: { size: [0.12, 0.12, 0.12], at: [-0.24, -0.33, 0.54], color: "#ffe27a" }

sounds:
  card_flick:
    zzfx: [0.25, 0.15, 1400, 0, 0.01, 0.04, 4, 1, 0, 0, 0, 0, 0, 6]
