# Suit parts, perks and injuries are agents that their owner carries. Each changes them with modifiers, or by
# answering their events.
events:
  sized_up:
    about: Sent to one of the crew whenever what they wear or know has changed, and when the packs have. Add to a field to change them.
    fields:
      speed: { default: 1, about: A share of the speeds of their definition. }
      health: number
      cells: number
      breath: duration
      charisma: number
  started_over:
    about: Sent to each of the crew when a campaign begins again.
  persuaded:
    about: Sent to one who is trying to talk their way out. Raise `odds` to help.
    fields:
      odds: { type: number, about: From 0 to 1. }

procedures:
  measure_physique:
    about: Asks `sized_up` again for the caller's `physique`, without making up for a change in its greatest health.
    do:
      - emit: { event: sized_up, as: answer, else: [return] }
      - set:
          self.physique.charisma: answer.charisma
          self.physique.extra_speed: answer.speed - 1
          self.physique.extra_health: answer.health
          self.physique.extra_cells: answer.cells
          self.physique.extra_breath: answer.breath
  refit:
    about: Works out the caller's `physique` again, if it has one, and keeps the damage that it has taken the same.
    do:
      - return_if: not has(self, 'physique')
      - let: { hurt: self.health.max - self.health.current }
      - call: measure_physique
      - set: { self.health.current: "alive(self) ? max(1, self.health.max - hurt) : 0" }

components:
  physique:
    about: Lets `alters`, perks and injuries change it, and applies the sum of the answers to `sized_up`.
    requires: [body, health, inventory, breathing]
    state:
      charisma: 0
      extra_speed: { default: 0, about: The share that `sized_up` added. }
      extra_health: { default: 0, about: What `sized_up` added. }
      extra_cells: { default: 0, about: What `sized_up` added. }
      extra_breath: { default: 0s, about: What `sized_up` added. }
    modifies:
      body.sneak: { share: this.extra_speed }
      body.walk: { share: this.extra_speed }
      body.sprint: { share: this.extra_speed }
      health.max: { add: this.extra_health }
      inventory.cells: { add: this.extra_cells }
      breathing.holds: { add: this.extra_breath }
    on:
      content_changed:
        do:
          - call: measure_physique
      started_over:
        do:
          - each:
              in: carried(self)
              do:
                - destroy: it
          - call: refit

  charismatic:
    about: Each point of charisma takes 5% off prices, and makes a bluff 12% likelier to work.
    requires: [physique]
    on:
      haggled:
        do:
          - set: { event.share: event.share - 0.05 * self.physique.charisma }
      persuaded:
        do:
          - set: { event.odds: event.odds + 0.12 * self.physique.charisma }

  alters:
    about: Changes the physique of whoever has it.
    settings:
      speed: { default: 0, about: "A share, such as 0.1 for a tenth faster." }
      health: 0
      cells: 0
      breath: 0s
      charisma: 0
    # With `having`, a part does nothing to the shopkeeper or the stash that holds it.
    modifies:
      body.sneak: { share: this.speed, scope: holder, having: physique }
      body.walk: { share: this.speed, scope: holder, having: physique }
      body.sprint: { share: this.speed, scope: holder, having: physique }
      health.max: { add: this.health, scope: holder, having: physique, shifts_current: true }
      inventory.cells: { add: this.cells, scope: holder, having: physique }
      breathing.holds: { add: this.breath, scope: holder, having: physique }
    on:
      sized_up:
        scope: holder
        do:
          - set: { event.charisma: event.charisma + this.charisma }

  softens:
    about: Whoever has it takes less of one kind of damage.
    settings:
      kind: projectile
      by: { default: 0.2, min: 0, max: 1 }
    on:
      damage:
        scope: holder
        priority: 10
        when: event.kind == this.kind
        do:
          - set: { event.amount: event.amount * (1 - this.by) }

  muffles:
    about: The steps of whoever has it are heard only from close by.
    settings:
      within: 2
    on:
      heard:
        scope: world
        priority: 100
        when: event.kind == 'step' and event.source == holder(self) and distance(target, event.at) > this.within
        do: [cancel]

agents:
  freelancer:
    extends: crew
    about: One of the crew in a campaign, who grows, wears a suit and gets hurt.
    components:
      debtor: {}
      physique: {}
      charismatic: {}
      experience: {}
      injury_prone: {}
      bluffer: {}
      novice: {}
