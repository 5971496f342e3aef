# A player and a mind both play a robot by sending it `ordered`. It does one thing at a time.
events:
  ordered:
    fields:
      deed: { one_of: [wait, walk, skill, rest] }
      at: { type: point, about: "Where to walk, aim or face." }
      part: { type: agent, about: Whose skill to use. }

components:
  orders:
    about: What a robot has been told to do, if that is allowed.
    state:
      deed: { type: { one_of: [wait, walk, skill, rest] }, default: wait }
      at: point
      part: agent
      has_struck: { default: false, about: It has used a skill on somebody in this turn. }
    on:
      ordered:
        when: >
          whose_turn() == self and this.deed == 'wait' and (event.deed == 'rest'
          or (event.deed == 'walk' and is_vacant(event.at) and fare(self, event.at) <= charge(self))
          or (event.deed == 'skill' and holder(event.part) == self and can_use(event.part, event.at)))
        do:
          - set: { this.deed: "${event.deed}", this.at: event.at, this.part: event.part }
      turn_began:
        do:
          - set: { this.deed: wait, this.has_struck: false }
      flung:
        do:
          - set: { this.at: event.to }
      think:
        when: is_ready(self) and plays_itself(self)
        do:
          - emit: { event: pondered, with: { mind: "${has(self, 'programmed') ? 'program' : self.robot.mind}" } }

behaviours:
  robot:
    start: idle
    states:
      idle:
        think: 10s
        next:
          ready: { on: turn_began }
          slide: { on: flung }
      slide:
        do:
          - glide: { to: self.orders.at, speed: 8, turn: false }
        next:
          idle: { done: true }
      ready:
        think: 25ms
        next:
          spent: { when: charge(self) <= 0 }
          walk: { when: self.orders.deed == 'walk' }
          leap: { when: self.orders.deed == 'skill' and self.orders.part.skill.aim == 'ground' }
          skill: { when: self.orders.deed == 'skill' }
          rest: { when: self.orders.deed == 'rest' }
      walk:
        do:
          - let: { cost: "fare(self, self.orders.at)" }
          - each:
              in: walk_route(self, self.orders.at)
              do:
                - effect: { sound: whirr }
                - glide: { to: it, speed: 5.5 }
          - emit: { event: charged, with: { amount: -cost } }
        exit: &done
          - set: { self.orders.deed: wait, self.position.facing: 90 * round(self.position.facing / 90) }
        next:
          ready: { done: true }
      leap:
        do:
          - effect: { sound: "${self.orders.part.skill.sound}" }
          - attach: { component: flight, with: { height: 1.2 }, for: 250ms }
          - glide: { to: self.orders.at, speed: "distance(self, self.orders.at) * 2" }
          - effect: { sound: thump, shake: 0.15 }
          - emit: { event: charged, with: { amount: -self.orders.part.skill.cost } }
        exit: *done
        next:
          ready: { done: true }
      skill:
        do:
          - let: { part: self.orders.part, at: self.orders.at, home: cell(self) }
          - if:
              when: cells_apart(self, at) > 0
              then:
                - turn_to: { facing: "bearing(self, at)", speed: 900 }
          - effect: { sound: "${part.skill.sound}" }
          - if:
              when: part.skill.missile != none
              then:
                - effect: { flash: "#fff2c0" }
                - spawn:
                    agent: ${part.skill.missile}
                    then:
                      - glide: { agent: result, to: at, speed: "part.skill.direct ? 14 : 8" }
                      - destroy: result
              else:
                # A lunge, which stays within its own cell.
                - glide: { to: "ahead(home, self.position.facing, 0.38)", speed: 4, turn: false }
          - set: { self.orders.has_struck: true }
          - teleport: { to: home }
          - emit: { event: performed, to: part, with: { by: self, at: at } }
          - emit: { event: charged, with: { amount: -part.skill.cost } }
          - wait: 400ms
        exit: *done
        next:
          ready: { done: true }
      rest:
        do:
          - if:
              when: cells_apart(self, self.orders.at) > 0
              then:
                - turn_to: { facing: "quarter(self, self.orders.at)", speed: 900 }
        next:
          idle: &passing
            done: true
            do:
              - emit: { event: turn_passed, to: world, with: { by: self }, after: 25ms }
      spent:
        about: It has burnt out, and cannot even turn.
        do:
          - wait: 500ms
        next:
          idle: *passing

functions:
  is_ready:
    takes: { who: agent }
    gives: >
      who != none and who == whose_turn() and who.behaviour.state == 'ready'
      and who.orders.deed == 'wait' and charge(who) > 0 and phase() == 'fighting' and not is_decided()
