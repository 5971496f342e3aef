modes:
  scrap_isles:
    name: Scrap Isles
    about: Five scrap robots against the pirates, island by island.
    order: 20
    level: chart
    player: commander
    bots: false
    saved: true
    summary: ${size(campaign.voyage.freed)} of ${size(entries('ports'))} islands, ${campaign.voyage.scrap} scrap
    lasts: 120m
    rules:
      battle: {}
      voyage_rules: {}
      heist_rules: { apply: false }

events:
  recruited:
    about: Sent to `campaign` to add a robot of these parts to the party.
    fields: { parts: { list: agent } }
  island_freed:
    about: Sent to `campaign` after the first win at a port.
    fields: { port: { ref: agents } }

components:
  voyage:
    about: On `campaign`, which also carries the party, the spare parts and the quests.
    settings:
      first_party:
        type: { list: { ref: agents } }
        default: [first_sawyer, first_boxer, first_gunner, first_tinker, first_scout]
      names: { type: { list: phrase }, default: [Bolt, Sprocket, Widget, Dynamo, Gasket, Tappet, Ohm, Ratchet, Flange, Spindle, Grommet, Cam] }
      berths: { default: 8, about: The most robots in the party. }
      assembly: { default: 20, about: Scrap that it takes to join three parts. }
    state:
      scrap: 40
      built: { default: 0, about: How many names have been given. }
      freed: { list: { ref: agents } }
      port: { type: { ref: agents }, about: Where the boat last put in. }
    on:
      recruited:
        do:
          - set: { this.scrap: this.scrap - this.assembly }
          - spawn: { agent: robot, at: "point(0, 0)", as: who }
          - each: { in: event.parts, do: [{ call: { procedure: fit_part, self: who, with: { part: it } } }] }
          - call: { procedure: enlist, with: { who: who } }

  voyage_rules:
    about: Takes the party from the chart to a battle, and back with what it won.
    settings:
      salvage: { default: 0.3, about: The chance that a wreck leaves one of its parts. }
    state:
      haul: 0
      found: { type: { list: agent }, about: Parts from this battle's wrecks. }
      levels: { type: { per_agent: number }, about: What each robot landed with. }
    on:
      spawned:
        when: not has(campaign, 'voyage')
        do:
          - attach: { component: voyage, to: campaign }
          - call: begin_voyage
      joined:
        scope: world
        do:
          - set: { target.commander.team: 1 }
          - if:
              when: campaign.voyage.port == none
              then:
                - open: { menu: prologue, to: target }
      arrived:
        do:
          - each:
              in: players()
              do:
                - detach: { component: browsing, from: it }
          - if: { when: count('blue_zone') == 0, then: [return] }
          - each:
              in: campaign.voyage.port.port.pirates
              do:
                - spawn: { agent: "${it}", at: "point(0, 0)", as: pirate }
                - set: { pirate.veteran.level: campaign.voyage.port.port.level }
                - emit: { event: reckoned, to: pirate }
                - carry: { agent: pirate }
          - each:
              in: party()
              do:
                - set: { "this.levels[it]": it.veteran.level }
          - emit: battle_opened
      died:
        scope: world
        when: team_of(target) == 2
        do:
          - set: { this.haul: this.haul + target.robot.bounty }
          - effect: { at: target, text: "+${target.robot.bounty} scrap", color: "#ffe27a" }
          - find: { in: parts_of(target), as: part, where: "not has(part, 'unique')", best: random() }
          - if: { when: part == none or not chance(this.salvage), then: [return] }
          - spawn: { agent: "${definition(part)}", at: target, as: spare }
          - carry: { agent: spare, by: campaign }
          - append: { this.found: spare }
      battle_ended:
        do:
          - let: { port: campaign.voyage.port }
          - if:
              when: event.winner == 1 and not contains(campaign.voyage.freed, port)
              then:
                - append: { campaign.voyage.freed: "${port}" }
                - set: { this.haul: this.haul + port.port.reward }
                - emit: { event: island_freed, to: campaign, with: { port: "${port}" } }
                - if:
                    when: size(campaign.voyage.freed) == size(entries('ports'))
                    then:
                      - finish: { outcome: won, loot: campaign.voyage.scrap + this.haul }
          - set: { campaign.voyage.scrap: campaign.voyage.scrap + this.haul }
          - each:
              in: players()
              do:
                - open: { menu: spoils, to: it }

procedures:
  begin_voyage:
    about: Gives a new voyage its first party and its quests.
    do:
      - each:
          in: campaign.voyage.first_party
          do:
            - spawn: { agent: "${it}", at: "point(0, 0)", then: [{ call: { procedure: enlist, with: { who: result } } }] }
      - each:
          in: entries('quests')
          do:
            - spawn: { agent: "${it}", at: "point(0, 0)", then: [{ carry: { agent: result, by: campaign } }] }
  enlist:
    about: Names a robot and takes it aboard.
    takes: { who: agent }
    do:
      - set:
          who.robot.fielded: size(landing_party()) < 5
          who.robot.named: true
          who.robot.call_sign: ${campaign.voyage.names[campaign.voyage.built % size(campaign.voyage.names)]}
          campaign.voyage.built: campaign.voyage.built + 1
      - carry: { agent: who, by: campaign }
  embark:
    about: Leaves the island. The fallen are towed home too, and mended on the way.
    do:
      - each:
          in: party()
          do:
            - carry: { agent: it, by: campaign }
            - call: { procedure: overhaul, self: it }
      - travel: { to: chart, seed: 1 }

functions:
  towed_home: { says: Old Capstan tows your wrecks home and hammers them straight. They keep what they have learnt. }
  level_up: { says: Level up! }
  progress:
    takes: { who: agent }
    says: ${who.veteran.experience} of ${experience_wanted(who)} xp
  party:
    gives: filter(all_with('robot'), it.robot.team == 1)
  landing_party:
    gives: filter(party(), it.robot.fielded and holder(it) == campaign)
  spares:
    gives: filter(carried(campaign), has(it, 'robot_part'))
  is_afloat:
    gives: has(world, 'voyage_rules') and phase() == 'ashore'

menus:
  prologue:
    title: Old Capstan
    text: >-
      Awake, are you? The tide left you five on my beach. Admiral Anchor has taken every island from here to the atoll,
      and melts down whatever he finds. Take my boat. Driftwood Key is nearest.
    items:
      go: { label: Cast off, do: [{ effect: { sound: conch } }] }

  spoils:
    title: "${world.battle.winner == 1 ? 'Victory' : 'Defeat'}"
    text: "${world.battle.winner == 1 ? campaign.voyage.port.port.thanks : towed_home()}"
    items:
      scrap: { order: 1, label: Scrap, value: "+${world.voyage_rules.haul}", color: "#ffe27a" }
      found: { order: 2, in: world.voyage_rules.found, label: "${definition(it).name}", value: salvaged, picture: it }
      robots:
        order: 3
        in: filter(party(), it.robot.fielded)
        label: ${name_of(it)}, level ${it.veteran.level}
        value: "${it.veteran.level > world.voyage_rules.levels[it] ? level_up() : progress(it)}"
      leave: &leave
        order: 0
        label: Back to the boat
        appeal: 1
        do:
          - call: embark

patches:
  menus:
    commands:
      items:
        leave:
          <<: *leave
          when: has(world, 'voyage_rules') and phase() == 'over'
