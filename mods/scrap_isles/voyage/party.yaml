# The screens for the party. `commander.subject` is the robot, or the port, that a player has opened.
functions:
  subject:
    takes: { player: agent }
    gives: player.commander.subject
  part_stats:
    takes: { kind: { ref: agents } }
    says: "${kind.robot_part.slot == 'weapon' ? weapon_stats(kind) : frame_stats(kind)} ${kind.about}"
  weapon_stats:
    takes: { kind: { ref: agents } }
    says: Harm ${kind.skill.power}, range ${kind.skill.range}, ${kind.skill.cost} charge.
  frame_stats:
    takes: { kind: { ref: agents } }
    says: "Health ${kind.robot_part.health}, speed ${kind.robot_part.speed}${kind.robot_part.move > 0 ? move_stat(kind) : ''}${kind.robot_part.armour > 0 ? armour_stat(kind) : ''}."
  move_stat:
    takes: { kind: { ref: agents } }
    says: ", move ${kind.robot_part.move}"
  armour_stat:
    takes: { kind: { ref: agents } }
    says: ", armour ${kind.robot_part.armour}%"
  spares_like:
    takes: { part: agent }
    gives: filter(spares(), it.robot_part.slot == part.robot_part.slot)
  lands: { says: Lands }
  stays_aboard: { says: Stays aboard }
  duty_of:
    takes: { who: agent }
    cases:
      - { when: not who.robot.fielded, gives: stays_aboard() }
      - { when: "has(who, 'programmed')", gives: plays_alone() }
      - { gives: lands() }

menus:
  party:
    title: Party
    text: Five robots land in a battle.
    items:
      robot:
        in: party()
        picture: it
        label: ${name_of(it)}, level ${it.veteran.level}
        detail: Health ${it.health.max}. ${stats_of(it)}. ${definition(weapon_of(it)).name}.
        value: ${duty_of(it)}
        lit: it.robot.fielded
        do:
          - set: { user.commander.subject: it }
          - open: { menu: robot, to: user }
      build:
        order: 1
        label: Build a robot
        detail: From a spare base, body and weapon.
        value: ${campaign.voyage.assembly} scrap
        refusals:
          berths: { when: "size(party()) >= campaign.voyage.berths", text: "The boat has no berth for another robot." }
        do:
          - set: { user.commander.chosen: [] }
          - open: { menu: build, to: user }

  robot:
    title: ${name_of(subject(user))}
    back: party
    text: >-
      Level ${subject(user).veteran.level}, with ${subject(user).veteran.experience} of
      ${experience_wanted(subject(user))} xp. Health ${subject(user).health.max}. ${stats_of(subject(user))}.
    items:
      part:
        in: parts_of(subject(user))
        picture: it
        label: ${definition(it).name}
        detail: ${part_stats(definition(it))}
        value: Swap
        refusals:
          spares: { when: "size(spares_like(it)) == 0", text: "You have no spare to swap it for." }
        do:
          - set: { user.commander.chosen: [it] }
          - open: { menu: swap, to: user }
      program:
        order: 1
        label: Program it
        value: "${has(subject(user), 'programmed') ? plays_alone() : takes_orders()}"
        do:
          - open: { menu: program, to: user }
      field:
        order: 2
        label: Landing party
        detail: From one to five must land.
        value: "${subject(user).robot.fielded ? lands() : stays_aboard()}"
        refusals:
          last: { when: "subject(user).robot.fielded and size(landing_party()) <= 1", text: "It is the only one that lands." }
          full: { when: "not subject(user).robot.fielded and size(landing_party()) >= 5", text: "Five are landing already." }
        stay: true
        do:
          - let: { who: subject(user) }
          - set: { who.robot.fielded: not who.robot.fielded }

  swap:
    title: Swap the ${definition(user.commander.chosen[0]).name}
    back: robot
    text: ${part_stats(definition(user.commander.chosen[0]))}
    items:
      spare:
        in: spares_like(user.commander.chosen[0])
        picture: it
        label: ${definition(it).name}
        detail: ${part_stats(definition(it))}
        do:
          - call: { procedure: fit_part, self: subject(user), with: { part: it } }
          - effect: { to: user, sound: ratchet }
          - open: { menu: robot, to: user }

  build:
    title: Build a robot
    back: party
    text: Choose a base, a body and a weapon from your spares. The shop sells more.
    items:
      spare:
        in: spares()
        picture: it
        label: ${definition(it).name}
        detail: ${part_stats(definition(it))}
        value: ${it.robot_part.slot}
        lit: contains(user.commander.chosen, it)
        stay: true
        do:
          - let: { part: it }
          - set: { user.commander.chosen: "filter(user.commander.chosen, it.robot_part.slot != part.robot_part.slot)" }
          - append: { user.commander.chosen: part }
      assemble:
        order: -1
        label: Weld them together
        value: ${campaign.voyage.assembly} of your ${campaign.voyage.scrap} scrap
        refusals:
          berths: { when: "size(party()) >= campaign.voyage.berths", text: "The boat has no berth for another robot." }
          scrap: { when: "campaign.voyage.scrap < campaign.voyage.assembly", text: "Not enough scrap." }
          parts: { when: "size(filter(spares(), contains(user.commander.chosen, it))) != 3", text: "Choose a base, a body and a weapon first." }
        do:
          - emit: { event: recruited, to: campaign, with: { parts: user.commander.chosen } }
          - effect: { to: user, sound: level_gained }
          - open: { menu: party, to: user }

patches:
  components:
    commander:
      state:
        subject: agent
        rule: { type: agent, about: The rule that they are editing. }
        chosen: { type: { list: agent }, about: Parts that they have picked out. }
  menus:
    commands:
      items:
        party: { order: 4, key: 2, when: is_afloat(), label: Party, do: [{ open: { menu: party, to: self } }] }
        hold: { order: 5, key: 3, when: is_afloat(), label: Inventory, do: [{ open: { menu: hold, to: self } }] }
        shop: { order: 6, key: 4, when: is_afloat(), label: Shop, do: [{ open: { menu: chandlery, to: self } }] }
        quests: { order: 7, key: 5, when: is_afloat(), label: Quests, do: [{ open: { menu: quests, to: self } }] }
