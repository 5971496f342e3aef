# What the four games share. Every payout is a multiple of the stake, and includes the stake.
functions:
  has_visitor:
    about: Whether a player is by an attraction. They stand too close together for all their names to show at once.
    takes: { attraction: agent }
    gives: any(players(), distance(it, attraction) < 2)
  stake_of:
    about: What a player has chosen to bet at a game.
    takes: { game: agent, who: agent }
    gives: game.wagering.stakes[game.wagering.choice[who] % size(game.wagering.stakes)]
  can_stake:
    about: Whether the crew has that much.
    takes: { game: agent, who: agent }
    gives: campaign.wallet.credits >= stake_of(game, who)
  share_of:
    about: How many of some numbers are this one.
    takes: { numbers: { list: number }, wanted: number }
    gives: size(filter(numbers, it == wanted))
  gain_color:
    about: Green for a gain, red for a loss, and otherwise white.
    takes: { gain: number }
    type: text
    cases:
      - { when: gain > 0, gives: "#6fe6a0" }
      - { when: gain < 0, gives: "#ff8a7a" }
      - { gives: "#eef2f8" }

events:
  staked:
    about: Sent to a game to take a player's stake from the wallet. It is cancelled if the crew has too little.
    fields:
      by: agent
      amount: { type: number, about: What was taken. }
  settled:
    about: Sent to a game to pay out, and to show how it went.
    fields:
      stake: number
      payout: number
      outcome: { type: phrase, about: What came up. }
  bets_closed:
    about: Sent to a game when its wheel takes no more bets, and begins to slow down.
  came_to_rest:
    about: Sent to a game when whatever spins has stopped.

components:
  wagering:
    about: Takes stakes from the crew's wallet and pays into it. Each player chooses a stake of their own.
    settings:
      stakes: { default: [10, 50, 200], about: Whole credits. }
      returns: { default: 0, about: "What it says that it pays back of 100 credits, on average and at best." }
      menu: { type: { ref: menus } }
      speed: { default: 400, about: "The degrees a second by which its wheel turns, if it has one." }
      slows_for: { default: 0s, about: How long its wheel takes to stop once the bets are closed. }
    state:
      choice: { type: { per_agent: number } }
      spinning: false
      started_at: 0
      closes_at: 0
      closed: { default: false, about: "Whether its wheel is slowing down. The winner is drawn only then, so no bet can be laid on it." }
      landing: { default: 0, about: "How far round its wheel the winning place is, from 0 up to 1." }
      last_landing: { default: 0, about: The same for the spin before. }
      last: { type: phrase, about: What last came up. }
      net: { default: 0, about: "What was won on it, or under 0 lost." }
      played: false
    interactions:
      play:
        label: Place a bet
        do:
          - effect: { to: user, sound: chips }
          - open: { menu: "${this.menu}", to: user }
    on:
      refuse_late_bet:
        event: staked
        priority: 100
        when: this.closed
        do:
          - cancel
          - effect: { to: event.by, sound: dry_click, text: No more bets }
      staked:
        priority: -100
        do:
          - if:
              when: can_stake(self, event.by)
              then:
                - set:
                    event.amount: stake_of(self, event.by)
                    campaign.wallet.credits: campaign.wallet.credits - event.amount
                - effect: { sound: chips }
              else:
                - cancel
                - effect: { to: event.by, sound: dry_click, text: Not enough credits, color: "#ff8a7a" }
      bets_closed:
        do:
          - set: { this.closed: true, this.landing: random() }
      came_to_rest:
        priority: 10
        do:
          # A wheel that is stopped without closing its bets still gets a fair draw.
          - if: { when: not this.closed, then: [{ set: { this.landing: random() } }] }
          - set: { this.spinning: false, this.closed: false, this.last_landing: this.landing }
      settled:
        priority: -100
        do:
          - let: { paid: floor(event.payout) }
          - set: { campaign.wallet.credits: campaign.wallet.credits + paid }
          - set: { this.last: "${event.outcome}", this.net: paid - event.stake, this.played: true }
          - cases:
              - when: this.net > 0
                do: [{ effect: { sound: winnings, burst: "#ffe27a", text: "${event.outcome}: won ${this.net} cr", color: "#ffe27a" } }]
              - when: this.net == 0
                do: [{ effect: { sound: chips, text: "${event.outcome}: stake back" } }]
              - do: [{ effect: { sound: bad_luck, text: "${event.outcome}: lost ${-this.net} cr", color: "#ff8a7a" } }]
          - if:
              when: paid >= event.stake * 10
              then:
                - effect: { sound: bells, burst: { color: "#ffe27a", count: 80 }, flash: "#ffe27a", shake: 0.3 }

procedures:
  start_spin:
    about: Starts the wheel of `self`, unless it is already turning. It takes bets for as long as `lasts`, and then slows down.
    takes: { sound: { ref: sounds }, lasts: duration }
    do:
      - if: { when: self.wagering.spinning, then: [return] }
      - set: { self.wagering.spinning: true, self.wagering.started_at: time, self.wagering.closes_at: time + lasts }
      - effect: { sound: "${sound}" }
      - emit: { event: bets_closed, after: lasts }
      - emit: { event: came_to_rest, after: lasts + self.wagering.slows_for }

menus:
  wager:
    about: Extend this for a game's menu. `self` is the game.
    title: ${self}
    items:
      last:
        order: -2
        when: self.wagering.played
        label: "Last time: ${self.wagering.last}"
        value: "${self.wagering.net > 0 ? '+' : ''}${self.wagering.net} cr"
      stake:
        order: -1
        label: Change your stake
        detail: >-
          The crew has ${campaign.wallet.credits} cr${can_stake(self, user) ? '.' : ', which is too little.'}
        value: ${stake_of(self, user)} cr
        color: "#ffe27a"
        stay: true
        do:
          - set:
              self.wagering.choice[user]: (self.wagering.choice[user] + 1) % size(self.wagering.stakes)
          - effect: { to: user, sound: chips }

  table_game:
    about: Extend this for a game's menu with a picture. Fill `scene`, and put lines `into` the other containers.
    extends: wager
    width: 900
    layout:
      game:
        gap: 16
        row:
          display:
            width: 300
            column:
              scene: { column: {}, align: center }
              results: { column: {}, height: 60, announced: true }
          controls:
            grow: 1
            column:
              actions: { row: {}, align: stretch }
              stakes: { column: {} }
    items:
      last: { into: results, when: self.wagering.played and not self.wagering.spinning, color: "${gain_color(self.wagering.net)}" }
      stake: { into: stakes }

agents:
  game_of_chance:
    about: Extend this for anything that takes bets.
    extends: furniture
    components:
      wagering: {}
      lamp: { color: "#ffe27a", reach: 2.5, brightness: 0.5 }
      look:
        signs:
          name: { text: "${self}", color: "#ff9ad5", when: not self.wagering.spinning and has_visitor(self) }

sounds:
  chips:
    zzfx: [0.3, 0.1, 1900, 0, 0.01, 0.05, 1, 2, 0, 0, 400, 0.03, 0, 0, 0, 0, 0.04]
  winnings:
    zzfx: [0.45, 0, 784, 0, 0.18, 0.25, 1, 1, 0, 0, 196, 0.06, 0.07]
  bells:
    caption: Jackpot bells
    zzfx: [0.55, 0, 1046, 0, 0.9, 0.4, 1, 1, 0, 0, 262, 0.08, 0.16]
  bad_luck:
    zzfx: [0.3, 0, 233, 0, 0.16, 0.18, 1, 1, 0, 0, -48, 0.11]
