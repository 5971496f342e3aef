# What a player is: a pointer and a toolbar, with a team.
agents:
  commander:
    name: Commander
    components:
      picker: {}
      toolbar: { menu: commands }
      commander: {}

components:
  commander:
    about: Turns a player's picks into orders, for their own team's robots alone.
    state:
      team: { default: 0, about: "1 or 2, or 0 for one who only watches." }
      next: { type: agent, about: The robot that they have chosen to place. }
      mark: { type: agent, about: The cell of their zone that they have clicked once. }
      part: { type: agent, about: Whose skill they are aiming. }
      facing: { default: false, about: They are choosing which way to face. }
    on:
      place:
        event: picked
        when: is_placing(self)
        do:
          - find:
              in: landings(this.team)
              as: spot
              where: cells_apart(spot, event.at) == 0
          - cases:
              - when: spot == none
                do:
                  - effect: { to: self, at: event.at, sound: buzz, text: Not your zone, color: "#ff8a7a" }
              - when: piece_at(spot) != none
                do:
                  - carry: { agent: piece_at(spot), by: world }
                  - effect: { to: self, sound: blip }
              - when: spot == this.mark
                do:
                  - call: { procedure: deploy, with: { who: to_place(self), on: spot } }
                  - set: { this.mark: none, this.next: none }
              - do:
                  - set: { this.mark: spot }
                  - effect: { to: self, sound: blip }
      command:
        event: picked
        when: is_to_play(self)
        do:
          - let: { who: whose_turn(), part: "part_for(self, event.at)" }
          - cases:
              - { when: this.facing, do: [{ emit: { event: ordered, to: who, with: { deed: rest, at: event.at } } }] }
              - { when: part != none, do: [{ emit: { event: ordered, to: who, with: { deed: skill, part: part, at: event.at } } }] }
              - { do: [{ emit: { event: ordered, to: who, with: { deed: walk, at: event.at } } }] }
          - cases:
              - when: who.orders.deed != 'wait'
                do:
                  - set: { this.part: none, this.facing: false }
              - when: part == none and piece_at(event.at) == who
                do:
                  - set: { this.facing: true }
                  - effect: { to: self, sound: blip }
              - do:
                  - effect: { to: self, at: event.at, sound: buzz, text: "${refusal(part)}", color: "#ff8a7a" }
      nothing_left:
        every: 100ms
        when: is_to_play(self) and not this.facing and is_spent(whose_turn())
        do:
          - set: { this.facing: true, this.part: none }
      unpicked:
        do:
          - set: { this.mark: none, this.part: none, this.facing: false }
      turn_began:
        scope: world
        do:
          - set: { this.part: none, this.facing: false }
          - if:
              when: commands(self, target)
              then:
                - effect: { to: self, sound: chime }

functions:
  commands:
    takes: { player: agent, who: agent }
    gives: phase() == 'fighting' and has(player, 'commander') and who != none and team_of(who) == player.commander.team and not plays_itself(who)
  is_to_play:
    takes: { player: agent }
    gives: commands(player, whose_turn()) and is_ready(whose_turn())
  is_placing:
    takes: { player: agent }
    gives: phase() == 'placing' and size(bench(player.commander.team)) > 0 and not is_computers(player.commander.team)
  is_in_battle:
    takes: { player: agent }
    gives: (phase() == 'placing' or phase() == 'fighting') and player.commander.team > 0
  is_spent:
    about: It has too little charge for a step or a skill.
    takes: { who: agent }
    gives: charge(who) < 100 / move_of(who) and all(skills_of(who), it.skill.cost > charge(who))
  to_place:
    takes: { player: agent }
    gives: "contains(bench(player.commander.team), player.commander.next) ? player.commander.next : bench(player.commander.team)[0]"
  skills_in:
    takes: { player: agent, slot: text }
    gives: filter(all_with('skill'), commands(player, whose_turn()) and holder(it) == whose_turn() and it.robot_part.slot == slot)
  part_for:
    about: Whose skill a click would use. With none chosen, a click on a foe uses the weapon.
    takes: { player: agent, at: point }
    cases:
      - { when: player.commander.part != none, gives: player.commander.part }
      - { when: "suits(weapon_of(whose_turn()), piece_at(at))", gives: weapon_of(whose_turn()) }
  refusal:
    takes: { part: agent }
    cases:
      - { when: part != none and charge(holder(part)) < part.skill.cost, says: Not enough charge }
      - { says: Out of reach }

menus:
  commands:
    title: Commands
    items:
      bench:
        in: "filter(bench(self.commander.team), is_placing(self))"
        label: ${name_of(it)}
        detail: ${definition(weapon_of(it)).name}
        picture: it
        lit: it == to_place(self)
        key: 1 + index_of(bench(self.commander.team), it)
        do:
          - set: { self.commander.next: it }
      weapon: &skill
        order: 1
        in: skills_in(self, 'weapon')
        key: 1
        label: ${it.skill.label}
        detail: ${it.skill.cost} charge
        picture: it
        refusals:
          charge: { when: "charge(holder(it)) < it.skill.cost", text: "Not enough:" }
        lit: it == self.commander.part
        do:
          - set: { self.commander.part: "it == self.commander.part ? none : it", self.commander.facing: false }
          - effect: { to: self, sound: blip }
      body: { <<: *skill, order: 2, key: 2, in: "skills_in(self, 'body')" }
      base: { <<: *skill, order: 3, key: 3, in: "skills_in(self, 'base')" }
      end_turn:
        order: 4
        key: 4
        when: commands(self, whose_turn())
        label: End turn
        detail: Keep ${min(charge(whose_turn()), 100 - whose_turn().solar_battery.idling)} charge
        lit: self.commander.facing
        do:
          - if:
              when: self.commander.facing
              then:
                - emit: { event: ordered, to: whose_turn(), with: { deed: rest, at: whose_turn() } }
              else:
                - set: { self.commander.facing: true, self.commander.part: none }
                - effect: { to: self, sound: blip }
      automatic:
        order: 8
        when: is_in_battle(self)
        label: Auto
        lit: contains(world.battle.automatic, self.commander.team)
        # The bot that `sim` seats hands its team to the computer.
        appeal: "is_computers(self.commander.team) ? 0 : 1"
        do:
          - if:
              when: contains(world.battle.automatic, self.commander.team)
              then:
                - remove: { world.battle.automatic: self.commander.team }
              else:
                - append: { world.battle.automatic: self.commander.team }
      help:
        order: 9
        label: Help
        do:
          - open: { menu: help, to: self }

  help:
    title: How to fight
    items:
      battery: { order: 1, label: Charge, detail: "A robot has a turn when its battery is full. Moves and skills spend it, in any order. What is left brings the next turn sooner." }
      burnout: { order: 2, label: Burning out, detail: "At 0 it cannot choose its facing, charges at half speed and takes a quarter more harm, until its next turn." }
      colors: { order: 2.5, label: Cells, detail: "From blue it can still attack, and from a pale one it cannot. Orange burns it out. Purple is how far a foe can come and still attack." }
      sides: { order: 3, label: Flank and back, detail: A hit from the side does a quarter more and one from behind half more. }
      height: { order: 4, label: Height, detail: "Each step above the target adds a tenth, up to three steps. Hitting uphill loses as much." }
      give_up:
        order: 5
        when: is_in_battle(user)
        label: Give up this battle
        confirm:
          question: Give up this battle?
          detail: The other team wins at once.
          decline: Fight on
          accept: Give up
        do:
          - emit: { event: battle_ended, to: world, with: { winner: 3 - user.commander.team } }
