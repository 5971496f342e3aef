events:
  hired:
    about: Sent to one who is `hireable`, to pay it for the next job.
    fields:
      by: agent
  dismissed:
    about: Sent to one who was hired, to send it back to work.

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
      hired:
        when: not has(self, 'companion')
        do:
          - if:
              when: campaign.wallet.credits < this.fee
              then:
                - effect: { to: event.by, sound: door_refuse, text: Not enough credits }
              else:
                - set: { campaign.wallet.credits: campaign.wallet.credits - this.fee, this.boss: event.by, this.has_been_out: false }
                - effect: { sound: coins, text: Ready when you are, color: "#6fe6a0" }
                - attach: companion
                - inject: escorting
      dismissed:
        do:
          - detach: companion
          - detach: revivable
          - destroy: "held(self) != none and is(held(self), this.weapon) ? held(self) : none"
      campaign_restarted:
        scope: world
        do:
          - destroy: self
      arrived:
        # Before the outfitter, which would heal it without a word and leave its mind stopped.
        priority: 20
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
          - if:
              when: held(self) == none
              then:
                - spawn:
                    agent: ${self.hireable.weapon}
                    then:
                      - carry: { agent: result, slot: hand }
        next:
          follow: { done: true }
      follow:
        grants: *kit
        do:
          - emit: { event: began, with: { doing: Hired } }
          - find:
              in: players()
              where: holder(it) == none
              best: "(not alive(it) ? 2000 : (it == self.hireable.boss ? 1000 : 0)) - distance(self, it)"
              then:
                - set: { self.body.gait: "${has(result, 'body') ? result.body.gait : 'walk'}" }
                - move_to: { to: result, within: "alive(result) ? 2 : 1", speed: "distance(self, result) > 4 ? 6 : 4.5" }
                - if:
                    when: has(result, 'revivable') and not alive(result) and distance(self, result) < 1.5
                    then:
                      - emit: { event: began, with: { doing: Helping } }
                      - wait: 1s
                      - if:
                          when: result != none
                          then:
                            - emit: { event: helped_up, to: result, with: { by: self } }
          - wait: 200ms
        next:
          fight: { when: "size(marks_for(self)) > 0 and size(filter(players(), alive(it))) > 0" }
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
  marks_for:
    about: The list of the hunting guards that someone has a shot at.
    takes: { who: agent }
    gives: filter(foes(who, 10), alive(it) and has(it, 'wary') and exposed(who, it))
