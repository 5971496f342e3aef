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
  fitted_in:
    about: The part that a robot has in a slot.
    takes: { who: agent, slot_name: text }
    gives: find_first(parts_of(who), it.robot_part.slot == slot_name)
  slots_of:
    about: A robot's parts, in an order that refitting does not change.
    takes: { who: agent }
    gives: sort_by(parts_of(who), index_of(['base', 'body', 'weapon'], it.robot_part.slot))
  one_of_each:
    about: The first part of each kind in a list.
    takes: { parts: { list: agent } }
    gives: filter(parts, part => part == find_first(parts, definition(it) == definition(part)))
  offers_for:
    about: The parts in the shop that could replace this one, and of which the party has no spare.
    takes: { part: agent }
    gives: filter(samples(part.robot_part.slot), definition(it) != definition(part) and spares_of(it) == 0)
  skill_stats:
    takes: { part: agent }
    cases:
      - { when: "has(part, 'skill')", says: "${part.skill.label}, for ${part.skill.cost} charge. ${part.skill.about}" }
      - { says: "${definition(part).about}" }
  lands: { says: Lands }
  send_ashore: { says: Send it ashore }
  keep_aboard: { says: Keep it aboard }
  stays_aboard: { says: Stays aboard }
  duty_of:
    takes: { who: agent }
    cases:
      - { when: not who.robot.fielded, gives: stays_aboard() }
      - { when: "has(who, 'programmed')", gives: plays_alone() }
      - { gives: lands() }

procedures:
  swap_in:
    about: Puts a part on the robot that the calling player has opened.
    takes: { part: agent }
    do:
      - call: { procedure: fit_part, self: subject(self), with: { part: part } }
      - effect: { to: self, sound: ratchet }

menus:
  party:
    title: Party
    width: 900
    layout:
      robots: { grid: {}, columns: 3 }
    items:
      robot:
        into: robots
        in: party()
        let: { who: it }
        label: ${name_of(it)}, level ${it.veteran.level}
        value: ${duty_of(it)}
        color: "${it.robot.fielded ? '#6fe6a0' : '#9fb4d8'}"
        card:
          summary:
            row:
              model: { picture: who, width: 84, spin: 40 }
              figures:
                grow: 1
                gap: 2
                column:
                  figure: &robot_figure
                    in: slice(entries('figures'), 0, 4)
                    size: small
                    row:
                      bar: { label: "${it.name}", bar: "robot_figure(who, it) / it.figure.most", color: "${it.figure.color}" }
                      amount: { text: "${robot_figure(who, it)}", width: 26, align: end }
        stay: true
        do:
          - set: { user.commander.subject: it }
          - open: { menu: robot, to: user }
        secondary:
          label: "${it.robot.fielded ? keep_aboard() : send_ashore()}"
          enabled: "it.robot.fielded ? size(landing_party()) > 1 : size(landing_party()) < 5"
          do:
            - set: { it.robot.fielded: not it.robot.fielded }
      build:
        into: robots
        order: 1
        label: Build a robot
        detail: From a spare base, body and weapon. Five robots land in a battle.
        value: ${campaign.voyage.assembly} scrap
        color: "#ffe27a"
        refusals:
          berths: { when: "size(party()) >= campaign.voyage.berths", text: "The boat has no berth for another robot." }
        do:
          - set: { user.commander.chosen: [] }
          - open: { menu: build, to: user }

  robot:
    title: ${name_of(subject(user))}
    back: party
    width: 900
    layout:
      page:
        let: { who: subject(user) }
        gap: 16
        row:
          portrait: &portrait
            width: 190
            gap: 2
            column:
              model: { picture: who, height: 150, spin: 40 }
              level: { text: "Level ${who.veteran.level}, ${progress(who)}", size: small, align: center }
              experience: { bar: who.veteran.experience / experience_wanted(who), color: "#6fe6a0", padding: 4 }
              figure: { <<: *robot_figure, in: entries('figures') }
          parts:
            grow: 1
            column:
              slots: { grid: {}, columns: 3 }
              spares:
                columns: 3
                grow: 1
                grid:
                  slot:
                    in: slots_of(who)
                    as: fitted
                    gap: 4
                    column:
                      quick_fit:
                        in: filter(one_of_each(spares_like(fitted)), definition(it) != definition(fitted))
                        as: part
                        picture: part
                        label: Fit ${definition(part).name}
                        size: small
                        padding: 2
                        tooltip:
                          skill: { text: "${skill_stats(part)}" }
                          figure: &compared_figure
                            in: figures_in([part, fitted])
                            let: { amount: "part_figure(part, it)", change: "amount - part_figure(fitted, it)" }
                            size: small
                            gap: 4
                            row:
                              bar:
                                label: ${it.name}
                                bar: amount / it.figure.most
                                compared: (amount - change) / it.figure.most
                                color: ${it.figure.color}
                              amount: { text: "${amount}", width: 26, align: end }
                              change: { text: "${signed(change)}", color: "${change_color(change)}", width: 32 }
                        do:
                          - call: { procedure: swap_in, self: user, with: { part: part } }
              duties: { grid: {}, columns: 2 }
    items:
      part:
        into: slots
        in: slots_of(subject(user))
        picture: it
        align: center
        padding: 4
        label: ${definition(it).name}
        value: Swap
        color: "#7ff0ff"
        detail: ${skill_stats(it)}
        refusals:
          spares: { when: "size(spares_like(it)) + size(offers_for(it)) == 0", text: "You have no spare to swap it for." }
        do:
          - set: { user.commander.chosen: [it] }
          - open: { menu: swap, to: user }
      program:
        into: duties
        order: 1
        label: Program it
        value: "${has(subject(user), 'programmed') ? plays_alone() : takes_orders()}"
        do:
          - open: { menu: program, to: user }
      field:
        into: duties
        order: 2
        label: Landing party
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
    text: You have ${campaign.voyage.scrap} scrap. The part that comes off is kept as a spare.
    width: 900
    layout:
      page:
        let: { who: subject(user) }
        gap: 16
        row:
          portrait: *portrait
          choices: { grid: {}, columns: 2, grow: 1 }
    items:
      spare: &replacement
        into: choices
        in: one_of_each(spares_like(user.commander.chosen[0]))
        let: { part: it, fitted: "user.commander.chosen[0]" }
        picture: it
        label: ${definition(it).name}
        detail: ${skill_stats(it)}
        value: ${spares_of(it)} spare
        color: "#6fe6a0"
        padding: 5
        card: { figure: *compared_figure }
        do:
          - call: { procedure: swap_in, self: user, with: { part: it } }
          - open: { menu: robot, to: user }
      offer:
        <<: *replacement
        order: 1
        in: offers_for(user.commander.chosen[0])
        value: ${it.robot_part.price} scrap
        color: "#ffe27a"
        refusals:
          scrap: { when: "campaign.voyage.scrap < it.robot_part.price", text: "Not enough scrap." }
        do:
          - call: { procedure: buy_part, self: user, with: { sample: it }, as: bought }
          - call: { procedure: swap_in, self: user, with: { part: bought } }
          - open: { menu: robot, to: user }

  build:
    title: Build a robot
    back: party
    text: Choose a base, a body and a weapon from your spares. The shop sells more.
    width: 900
    layout:
      page:
        let: { parts: "filter(spares(), contains(user.commander.chosen, it))" }
        gap: 16
        row:
          spares: { grid: {}, columns: 3, grow: 1 }
          result:
            width: 250
            gap: 4
            column:
              slots:
                align: center
                row:
                  slot:
                    in: "['base', 'body', 'weapon']"
                    as: slot_name
                    width: 76
                    height: 76
                    background: "#1a2442"
                    stack:
                      part: { in: "filter(parts, it.robot_part.slot == slot_name)", picture: it, width: 68, spin: 40 }
                      empty: { when: "all(parts, it.robot_part.slot != slot_name)", text: "${slot_name}", size: small }
              figure:
                in: entries('figures')
                as: figure
                let: { amount: "sum(parts, part_figure(it, figure))" }
                size: small
                row:
                  bar: { label: "${figure.name}", bar: amount / figure.figure.most, color: "${figure.figure.color}" }
                  amount: { text: "${amount}", width: 26, align: end }
              finish: { column: {} }
    items:
      spare:
        into: spares
        in: sort_by(one_of_each(spares()), index_of(['base', 'body', 'weapon'], it.robot_part.slot))
        picture: it
        label: ${definition(it).name}
        detail: ${it.robot_part.slot}
        tooltip: ${skill_stats(it)}
        size: small
        lit: contains(user.commander.chosen, it)
        stay: true
        do:
          - let: { part: it }
          - set: { user.commander.chosen: "filter(user.commander.chosen, it.robot_part.slot != part.robot_part.slot)" }
          - append: { user.commander.chosen: part }
      assemble:
        into: finish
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
