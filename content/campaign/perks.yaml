# A perk is a component that modifies its holder or hears its holder's events, on an agent that gives it a name.
# Add one to the table `perks`.
components:
  thick_skin:
    about: A perk. You have 25 more health.
    modifies:
      health.max: { add: 25, scope: holder, having: physique, shifts_current: true }

  marksman:
    about: A perk. Your bullets do 25% more harm.
    on:
      damage:
        scope: world
        priority: 10
        when: event.kind == 'projectile' and event.source == holder(self) and target != event.source
        do:
          - set: { event.amount: event.amount * 1.25 }

  quick_healer:
    about: A perk. Below half health, you get back 2 each second.
    on:
      mend:
        every: 1s
        when: alive(holder(self)) and holder(self).health.current < holder(self).health.max / 2
        do:
          - set: { holder(self).health.current: holder(self).health.current + 2 }

  plain_face:
    about: A perk. Guards take a third longer to be sure of you.
    on:
      glimpsed:
        scope: holder
        do:
          - set: { event.rate: event.rate * 0.75 }

  scavenger:
    about: A perk. You find 6 rounds on each guard that you fell.
    on:
      died:
        scope: world
        when: event.source == holder(self) and has(target, 'mortal')
        do:
          - emit: { event: rounds_changed, to: event.source, with: { by: 6 } }

  fleet_foot:
    about: A perk. You are 10% faster.
    modifies:
      body.sneak: { share: 0.1, scope: holder, having: physique }
      body.walk: { share: 0.1, scope: holder, having: physique }
      body.sprint: { share: 0.1, scope: holder, having: physique }

  fence:
    about: A perk. The bar pays you 20% more.
    on:
      appraised:
        scope: holder
        do:
          - set: { event.share: event.share + 0.2 }

  silver_tongue:
    about: A perk. You have 2 more charisma, for better prices and bluffs.
    on:
      sized_up:
        scope: holder
        do:
          - set: { event.charisma: event.charisma + 2 }

  pack_mule:
    about: A perk. You carry 4 more cells.
    modifies:
      inventory.cells: { add: 4, scope: holder, having: physique }

  field_medic:
    about: A perk. Whoever you revive gets all their health back.
    on:
      revived:
        scope: world
        when: event.by == holder(self)
        do:
          - set: { target.health.current: target.health.max }

  tinkerer:
    about: A perk. Your gadgets start each job with one more charge.
    on:
      refilling:
        scope: holder
        do:
          - set: { event.charges: event.charges + 1 }

  salamander:
    about: A perk. You never catch fire, and blasts do half the harm.
    on:
      scorched:
        scope: holder
        priority: 100
        do: [cancel]
      damage:
        scope: holder
        priority: 10
        when: event.kind == 'blast'
        do:
          - set: { event.amount: event.amount / 2 }

agents:
  thick_skin:
    name: Thick skin
    about: You have 25 more health.
    components:
      thick_skin: {}

  marksman:
    name: Marksman
    about: Your bullets do 25% more harm.
    components:
      marksman: {}

  quick_healer:
    name: Quick healer
    about: Below half health, you get back 2 each second.
    components:
      quick_healer: {}

  plain_face:
    name: Plain face
    about: Guards take a third longer to be sure of you.
    components:
      plain_face: {}

  scavenger:
    name: Scavenger
    about: You find 6 rounds on each guard that you fell.
    components:
      scavenger: {}

  fleet_foot:
    name: Fleet foot
    about: You are 10% faster.
    components:
      fleet_foot: {}

  fence:
    name: Fence
    about: The bar pays you 20% more.
    components:
      fence: {}

  silver_tongue:
    name: Silver tongue
    about: You have 2 more charisma, for better prices and bluffs.
    components:
      silver_tongue: {}

  pack_mule:
    name: Pack mule
    about: You carry 4 more cells.
    components:
      pack_mule: {}

  field_medic:
    name: Field medic
    about: Whoever you revive gets all their health back.
    components:
      field_medic: {}

  tinkerer:
    name: Tinkerer
    about: Your gadgets start each job with one more charge.
    components:
      tinkerer: {}

  salamander:
    name: Salamander
    about: You never catch fire, and blasts do half the harm.
    components:
      salamander: {}

tables:
  perks:
    about: What can be learnt. The heaviest is listed first, and bots take it first.
    entries:
      thick_skin: { weight: 12 }
      marksman: { weight: 11 }
      quick_healer: { weight: 10 }
      plain_face: { weight: 9 }
      scavenger: { weight: 8 }
      fleet_foot: { weight: 7 }
      fence: { weight: 6 }
      silver_tongue: { weight: 5 }
      pack_mule: { weight: 4 }
      field_medic: { weight: 3 }
      tinkerer: { weight: 2 }
      salamander: { weight: 1 }
