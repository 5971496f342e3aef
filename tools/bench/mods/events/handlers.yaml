components:
  ward:
    about: Shrugs off slight harm of one kind.
    settings:
      against: projectile
      below: 3
    on:
      damage:
        priority: 30
        when: event.kind == this.against and event.amount < this.below
        do: [cancel]

  plating:
    about: Takes a share off all harm.
    settings:
      share: 0.25
    on:
      damage:
        priority: 20
        do:
          - set: { event.amount: event.amount * (1 - this.share) }

  shield:
    about: Soaks up harm until it is empty.
    state:
      charge: 2000
    on:
      damage:
        priority: 10
        when: this.charge > 0
        do:
          - let: { soaked: "min(this.charge, event.amount)" }
          - set: { this.charge: this.charge - soaked, event.amount: event.amount - soaked }

agents:
  scripted:
    about: It has no `health`, so these three are all that damage meets.
    components: { ward: {}, plating: {}, shield: { charge: 1000000 } }

  native:
    about: Its twin.
    components: { native_ward: {}, native_plating: {}, native_shield: { charge: 1000000 } }
