events:
  hired:
    about: Sent to one who is `hireable`, to pay it for the next job.
    fields:
      by: agent
  dismissed:
    about: Sent to one who was hired, to send it back to work.

components:
  hireable:
    about: For a fee it comes on the next job, and then goes back to work. It gets home however that ends, unless it dies.
    settings:
      fee: 60
      weapon: { type: { ref: agents }, default: pistol }
    state:
      boss: agent
      has_been_out: false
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
      campaign_restarted:
        scope: world
        do:
          - destroy: self
      arrived:
        do:
          - if:
              when: at_station() and this.has_been_out
              then:
                - emit: dismissed
              else:
                - set: { this.has_been_out: true }
      died:
        do:
          - detach: companion

behaviours:
  escorting:
    about: Keeps close and as quiet as its boss, shoots at guards that are hunting, and helps the crew up.
    start: arm
    states:
      arm:
        grants: &kit { engrossed: {}, stealthy: {}, ammo_pouch: { endless: true } }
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
      home:
        end: true
        do:
          - destroy: held(self)
    any:
      home: { on: dismissed }

functions:
  marks_for:
    about: The list of the hunting guards that someone has a shot at.
    takes: { who: agent }
    gives: filter(foes(who, 10), alive(it) and has(it, 'wary') and exposed(who, it))
