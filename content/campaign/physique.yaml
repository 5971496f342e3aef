# Suit parts, perks and injuries are agents that their owner carries. Each changes them by answering their events.
events:
  sized_up:
    about: Sent to one of the crew whenever what they wear or know has changed. Add to a field to change them.
    fields:
      speed: { default: 1, about: A share of the speeds of their definition. }
      health: number
      cells: number
      breath: duration
      charisma: number
  refitted:
    about: Has one of the crew work out their physique again.
  started_over:
    about: Sent to each of the crew when a campaign begins again.
  persuaded:
    about: Sent to one who is trying to talk their way out. Raise `odds` to help.
    fields:
      odds: { type: number, about: From 0 to 1. }

components:
  physique:
    about: Sums up what answers `sized_up`, and applies it.
    requires: [body, health, inventory, breathing]
    state:
      charisma: 0
    on:
      refitted:
        do:
          - let: { kind: definition(self), hurt: self.health.max - self.health.current }
          - emit:
              event: sized_up
              then:
                - attach:
                    component: body
                    with:
                      sneak: kind.body.sneak * result.speed
                      walk: kind.body.walk * result.speed
                      sprint: kind.body.sprint * result.speed
                - attach: { component: health, with: { max: kind.health.max + result.health } }
                - attach: { component: inventory, with: { cells: kind.inventory.cells + result.cells } }
                - attach: { component: breathing, with: { holds: kind.breathing.holds + result.breath } }
                - set:
                    this.charisma: result.charisma
                    self.health.current: "alive(self) ? max(1, self.health.max - hurt) : 0"
      started_over:
        do:
          - each:
              in: carried(self)
              do:
                - destroy: it
          - emit: refitted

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
    on:
      sized_up:
        scope: holder
        do:
          - set:
              event.speed: event.speed + this.speed
              event.health: event.health + this.health
              event.cells: event.cells + this.cells
              event.breath: event.breath + this.breath
              event.charisma: event.charisma + this.charisma

  softens:
    about: Whoever has it takes less of one kind of damage.
    settings:
      kind: projectile
      by: { default: 0.2, min: 0, max: 1 }
    on:
      damage:
        scope: holder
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
        priority: 50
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
