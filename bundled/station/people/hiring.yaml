events:
  dismissed:
    about: Sent to one who was hired, to send it back to work.

procedures:
  hire:
    about: Pays the `hireable` agent that is `self` to follow a player on the next job.
    takes: { boss: agent }
    do:
      - return_if: has(self, 'companion')
      - if:
          when: campaign.wallet.credits < self.hireable.fee
          then: [{ effect: { to: boss, sound: door_refuse, text: Not enough credits } }, return]
      - set:
          campaign.wallet.credits: campaign.wallet.credits - self.hireable.fee
          self.hireable.boss: boss
          self.hireable.has_been_out: false
      - effect: { sound: coins, text: Ready when you are, color: "#6fe6a0" }
      - attach: companion
      - inject: escorting

components:
  hireable:
    about: For a fee it comes on the next job, and then goes back to work. It gets home however that ends, unless it lies too long.
    settings:
      fee: 60
      holds_on: { default: 40s, about: How long it can lie on a job before it is lost. }
      weapon: { type: { ref: agents }, default: pistol }
    state:
      boss: agent
      has_been_out: false
      fell_at: 0s
    on:
      dismissed:
        do:
          - detach: companion
          - detach: revivable
          - destroy: "is(held(self), this.weapon) ? held(self) : none"
      campaign_restarted:
        scope: world
        do:
          - destroy: self
      arrived:
        # The outfitter would heal it without a word, and leave its behaviour stopped.
        runs_before: outfitter
        do:
          - if:
              when: at_station() and this.has_been_out
              then:
                - emit: { event: helped_up, with: { by: self } }
                - emit: dismissed
              else:
                - set: { this.has_been_out: true }
                - attach: revivable
      died:
        when: has(self, 'revivable')
        do:
          - set: { this.fell_at: time }
          - emit: { event: began, with: { doing: Down. Help me up } }
          - effect: { text: "${name_of(self)} is down, and can last ${round(this.holds_on / 1s)} s", color: "#ff8a7a" }
      fade:
        every: 1s
        when: not alive(self) and has(self, 'revivable') and time > this.fell_at + this.holds_on
        do:
          - detach: revivable
          - emit: perished
      perished:
        do:
          - detach: companion
      revived:
        do:
          - emit: { event: began, with: { doing: "" } }
          - let: { mind: self.behaviour.use }
          - detach: behaviour
          - attach: { component: behaviour, with: { use: "${mind}" } }
          - if: { when: "has(self, 'companion')", then: [{ inject: escorting }] }

behaviours:
  escorting:
    about: Keeps close and as quiet as its boss, shoots at guards that are hunting, and helps the crew up.
    start: arm
    states:
      arm:
        grants: &kit { engrossed: {}, revives_crew: {}, stealthy: {}, ammo_pouch: { endless: true } }
        do:
          - return_if: held(self) != none
          - spawn: { agent: "${self.hireable.weapon}", as: weapon }
          - carry: { agent: weapon, slot: hand }
        next:
          follow: { done: true }
      follow:
        grants: *kit
        do:
          - emit: { event: began, with: { doing: Hired } }
          - find:
              in: players()
              where: holder(it) == none
              best: escort_priority(self, it) - distance(self, it)
              then:
                - set: { self.body.gait: "${has(result, 'body') ? result.body.gait : 'walk'}" }
                - move_to: { to: result, within: "alive(result) ? 2 : 1", speed: "distance(self, result) > 4 ? 6 : 4.5" }
                - if:
                    when: has(result, 'revivable') and not alive(result) and distance(self, result) < 1.5
                    then:
                      - emit: { event: began, with: { doing: Helping } }
                      - wait: 1s
                      - if: { when: result != none, then: [{ emit: { event: helped_up, to: result, with: { by: self } } }] }
          - wait: 200ms
        next:
          fight: { when: "size(marks_for(self)) > 0 and any(players(), alive(it))" }
          again: { to: follow, done: true }
      fight:
        grants: *kit
        do:
          - emit: { event: began, with: { doing: Fighting } }
          - find:
              in: marks_for(self)
              then:
                - turn_to: bearing(self, result)
                - if:
                    when: held(self) != none
                    then:
                      - emit: { event: used, to: held(self), with: { by: self } }
          - wait: 450ms
        next:
          follow: { done: true }
      home: { end: true }
    any:
      home: { on: dismissed }

functions:
  escort_priority:
    about: A hired hand goes first to a player who is down, and otherwise to its boss.
    takes: { hand: agent, player: agent }
    cases:
      - { when: not alive(player), gives: 2000 }
      - { when: player == hand.hireable.boss, gives: 1000 }
  marks_for:
    about: The list of the hunting guards that someone has a shot at.
    takes: { who: agent }
    gives: filter(foes(who, 10), alive(it) and has(it, 'wary') and exposed(who, it))
