functions:
  comfort_for:
    about: How much someone would like to sleep on a kind of thing.
    takes: { who: agent, kind: text, comfort: number }
    cases:
      - { when: "recalls(who, kind, none) > 0", gives: -1 }
      - { when: who.sleepy.fancies == kind, gives: 10 }
      - { gives: comfort }

components:
  sleepable:
    about: One can sleep on it, or in it. The floor is of the kind `floor`, with a comfort of 1.
    settings:
      kind: { type: text, default: bed, about: What a fright on it teaches one to hate. }
      comfort: 6
    state:
      sleeper: { type: agent, about: Who has claimed it. }

  sleepy:
    about: Claims the best free thing to sleep on when it is tired. With a `memory`, it hates what it had a fright on.
    settings:
      lasts: { default: 9m, about: From rested to worn out. }
      sleeps: 70s
      fancies: { type: text, about: A kind of thing that it likes better than any bed. }
    state:
      rest: { type: number, min: 0, max: 1, start: 0.3 + 0.7 * random() }
      slept_on: text
    details:
      rest: { text: "${this.rest < 0.25 ? 'Tired' : 'Rested'}: ${round(100 * this.rest)}%" }
      beds: { order: 2, when: "recalls(self, 'bed', none) > 0", text: "Had a fright in bed, and hates beds" }
      floors: { order: 2, when: "recalls(self, 'floor', none) > 0", text: "Had a fright on the floor, and hates it" }
    on:
      tire:
        every: 5s
        when: alive(self) and not has(self, 'asleep') and not has(self, 'companion')
        do:
          - set: { this.rest: this.rest - 5s / this.lasts }
          - if: { when: this.rest < 0.2 and is_at_leisure(self), then: [{ inject: sleeping }] }
      mood_weighed:
        when: this.slept_on == 'bed'
        do:
          - set: { event.level: event.level + 0.1 }

  asleep:
    about: It notices nothing, but an attack frightens it.
    on:
      think:
        priority: 100
        do: [cancel]
      damaged:
        when: event.source != none
        do:
          - emit: frightened
      frightened:
        do:
          - remember: { kind: "${self.sleepy.slept_on}", at: self }
          - effect: { sound: shriek }

  back_pain:
    about: From a night on the floor.
    details:
      pain: { order: 2, text: "Back pain: cannot lift ore or metal" }
    modifies:
      worker.strength: { multiply: 0.5 }
    on:
      mood_weighed:
        do:
          - set: { event.level: event.level - 0.25 }

behaviours:
  sleeping:
    state:
      bed: agent
    start: sleep
    states:
      sleep:
        think: 1s
        grants: { engrossed: {} }
        do:
          - emit: { event: began, with: { doing: Going to bed } }
          - set: { self.sleepy.slept_on: floor }
          - find:
              within: 60
              having: sleepable
              where: >-
                it.sleepable.sleeper == none and holder(it) == none and size(carried(it)) == 0
                and comfort_for(self, it.sleepable.kind, it.sleepable.comfort) > comfort_for(self, 'floor', 1)
              best: 200 * comfort_for(self, it.sleepable.kind, it.sleepable.comfort) - distance(self, it)
              then:
                - set: { this.bed: result, result.sleepable.sleeper: self }
                - move_to: { to: result, within: 1.1, speed: speed_of(self) }
                - if:
                    when: result != none and holder(result) == none and holder(self) == none and distance(self, result) < 2
                    then:
                      - carry: { agent: self, by: result, slot: sleeper }
                      - set: { self.sleepy.slept_on: "${result.sleepable.kind}" }
          - attach: lying
          - attach: asleep
          - emit: { event: began, with: { doing: Zzz } }
          - wait: self.sleepy.sleeps
          - set: { self.sleepy.rest: 1 }
          - if:
              when: self.sleepy.slept_on == 'floor'
              then:
                - attach: { component: back_pain, for: 10m }
        exit:
          - detach: lying
          - detach: asleep
          - if: { when: this.bed != none, then: [{ set: { this.bed.sleepable.sleeper: none, this.bed: none } }] }
          - return_if: holder(self) == none or slot(self) != 'sleeper'
          - release: self
          - find: { in: "spots(self, 1.5)", then: [{ teleport: { to: result } }] }
        next:
          startled: { to: up, on: frightened }
          up: { done: true }
      up: { end: true }
