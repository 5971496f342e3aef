components:
  outfitter:
    about: Sees that nobody starts a job hurt or empty-handed.
    settings:
      kit: { type: { list: { ref: agents } }, default: [pistol, medkit, grenade, walkie_talkie, torch] }
      gadget: { type: { ref: tables }, default: charged_gadgets, about: One who has no gadget is lent one from this. }
      alone: { type: { ref: agents }, default: auto_injector, about: For one who goes on a job with nobody to revive them. }
      rounds: { default: 32, about: The fewest spare rounds that anyone leaves with. }
    state:
      served: { type: { list: agent }, about: "Who has been outfitted for this job, so that leaving and coming back is no cure." }
    on:
      joined:
        scope: world
        do:
          - emit: { event: outfitted, to: target }
      arrived:
        scope: world
        priority: 10
        when: target != self and not contains(this.served, target)
        do:
          - emit: { event: outfitted, to: target }
      note_served:
        event: outfitted
        scope: world
        when: has(world, 'job') and not contains(this.served, target)
        do:
          - append: { this.served: target }
      outfitted:
        scope: world
        do:
          - let: { has_pack: "has(target, 'inventory')" }
          - if:
              when: has_pack and this.alone != none and has(world, 'job') and size(players()) == 1 and not has_one(target, this.alone)
              then:
                - spawn: { agent: "${this.alone}", at: target, as: aid }
                - carry: { agent: aid, by: target, slot: pack }
          - if:
              when: has(target, 'health')
              then:
                - set: { target.health.dead: false, target.health.current: target.health.max }
                - emit: { event: doused, to: target }
          - if:
              when: has(target, 'ammo_pouch') and spare_rounds(target) < this.rounds
              then:
                - emit: { event: rounds_changed, to: target, with: { by: this.rounds - spare_rounds(target) } }
          - each:
              in: this.kit
              where: has_pack
              do:
                - continue_if: has_one(target, it)
                - spawn: { agent: "${it}", at: target, as: gear }
                - give: { agent: gear, to: target }
          - if:
              when: has_pack and this.gadget != none and not any(carried(target), has(it, 'gadget'))
              then:
                - spawn: { agent: "${roll(this.gadget)}", at: target, as: loan }
                - give: { agent: loan, to: target }

events:
  outfitted:
    about: Sent to a crew member who is to be patched up and given the basic kit.
