events:
  learned:
    about: Gives one of the crew experience.
    fields:
      points: number

functions:
  next_level_at:
    about: The experience that someone needs for their next level.
    takes: { who: agent }
    gives: who.experience.level * (who.experience.level + 1) * 60
  perks_to_pick:
    about: Each level after the first brings one.
    takes: { who: agent }
    gives: "has(who, 'experience') ? who.experience.level - 1 - size(filter(carried(who), slot(it) == 'perk')) : 0"
  perks_open_to:
    about: The list of the perks that someone does not have.
    takes: { who: agent }
    gives: filter(entries('perks'), not has_one(who, it))
  has_one:
    about: Whether an agent carries one of a definition.
    takes: { who: agent, kind: { ref: agents } }
    gives: any(carried(who), definition(it) == kind)

components:
  experience:
    about: Grows with goals met, guards felled and getting out, and a takedown teaches more than a bullet.
    state:
      points: 0
      level: 1
    on:
      goal_met:
        scope: world
        when: not contains(world.heist_rules.met, event.name)
        do:
          - emit: { event: learned, with: { points: 15 * risk() } }
      died:
        scope: world
        priority: -10
        when: event.source == self and has(target, 'mortal')
        do:
          - emit: { event: learned, with: { points: "target.mortal.knocked_out ? 12 : 4" } }
      extracted:
        do:
          - emit: { event: learned, with: { points: "goals_met() ? 70 * risk() : 0" } }
      learned:
        do:
          - set: { this.points: this.points + event.points }
          - while:
              when: this.points >= next_level_at(self)
              do:
                - set: { this.level: this.level + 1 }
                - effect: { to: self, sound: success, text: "Level ${this.level}. Choose a perk at your bunk.", color: "#b58cff" }
      started_over:
        do:
          - set: { this.points: 0, this.level: 1 }

  rest_place:
    about: Shows one of the crew what they are, and lets them choose perks.
    interactions:
      reflect:
        label: "${perks_to_pick(user) > 0 ? 'Choose a perk' : 'Look yourself over'}"
        when: has(user, 'experience')
        appeal: "perks_to_pick(user) > 0 and size(perks_open_to(user)) > 0 ? 120 : 0"
        do:
          - open: { menu: character, to: user }

menus:
  character:
    title: Level ${user.experience.level}
    text: >-
      Experience ${user.experience.points} of ${next_level_at(user)}. Charisma ${user.physique.charisma}.
      Each level brings a perk, and you have ${perks_to_pick(user)} to choose.
    items:
      pick:
        order: 1
        in: perks_open_to(user)
        enabled: perks_to_pick(user) > 0
        label: ${it.name}
        detail: ${it.about}
        value: Learn
        color: "#b58cff"
        stay: true
        appeal: 1
        do:
          - spawn: { agent: "${it}", as: perk }
          - carry: { agent: perk, by: user, slot: perk }
          - call: { procedure: refit, self: user }
          - effect: { to: user, sound: success }
      has:
        order: 2
        in: filter(carried(user), not has(it, 'item'))
        label: ${it}
        detail: ${definition(it).about}

hud:
  level:
    slot: bottom_left
    order: 20
    when: has(self, 'experience') and not has(world, 'job')
    text: "Level ${self.experience.level}${perks_to_pick(self) > 0 ? ': a perk is waiting' : ''}"
    bar: self.experience.points / next_level_at(self)
    color: "#b58cff"
