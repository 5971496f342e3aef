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
  cards_moving:
    about: How many of a player's cards, and the dealer's against them, have yet to land. It is a fraction while one is on its way.
    takes: { table: agent, who: agent }
    gives: max(0, table.dealer.still_at[who] - time) / max(0.01, table.dealer.beat)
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

events:
  card_dealt:
    about: Sent to a table as each card lands.
  hand_shown:
    about: Sent to a table when the last card of a player's hand has landed.
    fields: { who: agent }

components:
  card_player:
    about: A hand of twenty-one. It is on the player, so each has a game of their own and can walk off and come back to it.
    state:
      stake: 0
      cards: { type: { list: text } }
      sum: 0
      dealer_cards: { type: { list: text } }
      dealer_sum: 0
      standing: { default: false, about: Whether all its cards have been drawn. }
      over: false
      gain: { default: 0, about: "Once it is over: what was paid, less the stake." }

  dealer:
    about: Deals twenty-one from an endless deck, so that counting cards is no use.
    requires: [wagering]
    settings:
      faces: { default: [A, "2", "3", "4", "5", "6", "7", "8", "9", "10", J, Q, K], about: Each is as likely as the next. }
      values: { default: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10], about: What each face counts. One `A` may count 10 more. }
      suits: { type: { list: { ref: images } }, default: [spades, hearts, clubs, diamonds], about: Black and red in turn. They are only shown. }
      stands_on: 17
      win_pays: 2
      natural_pays: { default: 2.5, about: "For 21 in two cards, unless the dealer has that too." }
      beat: { default: 450ms, about: The time that a card takes to be dealt and turned. }
    state:
      still_at: { type: { per_agent: number }, about: When each player's last card lands. Cards are drawn at once and shown in turn. }
    on:
      card_dealt: { do: [{ effect: { sound: card_flick } }] }
      hand_shown: { do: [{ call: { procedure: settle_hand, with: { who: event.who } } }] }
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
      - return: "{ face: self.dealer.faces[card], value: self.dealer.values[card] }"
  show_card:
    about: Makes time for one more card to be dealt and turned.
    takes: { who: agent }
    do:
      - set: { "self.dealer.still_at[who]": "max(time, self.dealer.still_at[who]) + self.dealer.beat" }
      - emit: { event: card_dealt, after: "self.dealer.still_at[who] - time" }
  deal_to_dealer:
    takes: { who: agent }
    do:
      - call: { procedure: draw_card, as: card }
      - call: { procedure: show_card, with: { who: who } }
      - append: { who.card_player.dealer_cards: "${card.face}" }
      - set: { who.card_player.dealer_sum: who.card_player.dealer_sum + card.value }
  hit:
    takes: { who: agent }
    do:
      - if: { when: not in_play(who) or who.card_player.standing, then: [return] }
      - call: { procedure: draw_card, as: card }
      - call: { procedure: show_card, with: { who: who } }
      - append: { who.card_player.cards: "${card.face}" }
      - set: { who.card_player.sum: who.card_player.sum + card.value }
      - if: { when: own_total(who) >= 21, then: [{ call: { procedure: stand, with: { who: who } } }] }
  stand:
    about: Plays out the dealer's cards. The hand is settled once they have all been seen.
    takes: { who: agent }
    do:
      - if: { when: not in_play(who), then: [return] }
      - while:
          when: own_total(who) <= 21 and dealer_total(who) < self.dealer.stands_on
          do: [{ call: { procedure: deal_to_dealer, with: { who: who } } }]
      - set: { who.card_player.standing: true }
      - emit: { event: hand_shown, with: { who: who }, after: "max(0, self.dealer.still_at[who] - time)" }
  settle_hand:
    takes: { who: agent }
    do:
      - if: { when: not in_play(who) or not who.card_player.standing, then: [return] }
      - let: { stake: who.card_player.stake, payout: "floor(stake * hand_pays(self, who))" }
      - set: { who.card_player.over: true, who.card_player.gain: payout - stake }
      - emit: { event: settled, with: { stake: stake, payout: payout, outcome: "${own_total(who)} against ${dealer_total(who)}" } }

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
