modes:
  skirmish:
    name: Scrap Isles skirmish
    about: One battle with equal teams, against the computer or a friend.
    order: 21
    level: isle
    player: commander
    bots: false
    rated: true
    rules:
      battle: {}
      skirmish: {}
      heist_rules: { apply: false }

events:
  mustered:
    about: Sent to `world` a moment after arriving, when every player has a seat.

components:
  skirmish:
    about: Gives the first two players a team each, of the same five robots.
    settings:
      robots: 5
      minds: { type: { list: text }, default: [tactician, tactician], about: What plays each team for the computer. }
      blue_names: { type: { list: phrase }, default: [Bolt, Sprocket, Widget, Dynamo, Gasket] }
      red_names: { type: { list: phrase }, default: [Bilge, Cutlass, Scurvy, Barnacle, Grog] }
    state:
      willing: { type: { list: agent }, about: Who has asked for another battle. }
    on:
      arrived:
        do:
          - emit: { event: mustered, after: 100ms }
      mustered:
        do:
          - each:
              in: players()
              do:
                - detach: { component: browsing, from: it }
                - let: { place: "1 + index_of(players(), it)" }
                - set: { it.commander.team: "place <= 2 ? place : 0" }
          - repeat:
              times: this.robots
              do:
                - let: { parts: "[roll('bases'), roll('bodies'), roll('weapons')]" }
                - call: { procedure: muster, with: { team: 1, parts: parts, name: "${this.blue_names[it % 5]}" } }
                - call: { procedure: muster, with: { team: 2, parts: parts, name: "${this.red_names[it % 5]}" } }
          - emit: battle_opened
      walk_out:
        event: destroyed
        scope: world
        when: has(target, 'commander') and is_in_battle(target) and is_duel()
        do:
          - emit: { event: battle_ended, with: { winner: "phase() == 'fighting' and is_decided() ? leader() : 3 - target.commander.team" } }
      battle_ended:
        do:
          - finish:
              outcome: "${['draw', 'blue', 'red'][event.winner]}"
              winner: "is_duel() and event.winner > 0 ? commanders(event.winner)[0] : none"
              loser: "is_duel() and event.winner > 0 ? commanders(3 - event.winner)[0] : none"
          - each:
              in: players()
              do:
                - open: { menu: skirmish_result, to: it }

procedures:
  muster:
    about: Builds a robot for one team of the skirmish, ready to be placed.
    takes: { team: number, parts: { list: { ref: agents } }, name: phrase }
    do:
      - spawn: { agent: robot, at: "point(0, 0)", as: who }
      - set:
          who.robot.team: team
          who.robot.mind: ${world.skirmish.minds[team - 1]}
          who.robot.named: true
          who.robot.call_sign: ${name}
      - call: { procedure: build_parts, self: who, with: { kinds: parts } }
      - carry: { agent: who, by: world }

functions:
  plays_next:
    takes: { player: agent }
    gives: size(filter(players(), id(it) < id(player))) < 2
  rematch_terms:
    takes: { player: agent }
    cases:
      - { when: plays_next(player) and size(players()) > 1, says: When you both choose it. }
      - { when: plays_next(player), says: With new robots. }
  verdict:
    takes: { team: number }
    cases:
      - { when: world.battle.winner == 0, says: A draw }
      - { when: team == 0, says: The battle is over }
      - { when: team == world.battle.winner, says: Victory }
      - { says: Defeat }
  who_holds:
    cases:
      - { when: world.battle.winner == 1, says: The blue team holds the island. }
      - { when: world.battle.winner == 2, says: The red team holds the island. }
      - { says: The gulls hold the island. }

menus:
  skirmish_result:
    title: ${verdict(user.commander.team)}
    text: ${who_holds()}
    items:
      again: &again
        label: Another island
        detail: ${rematch_terms(user)}
        lit: contains(world.skirmish.willing, user)
        refusals:
          watching: { when: not plays_next(user), text: The two who play decide that. }
        do:
          - append: { world.skirmish.willing: user }
          # Leaving a battle loses it, so nobody is put into another unasked.
          - if:
              when: all(players(), contains(world.skirmish.willing, it) or not plays_next(it))
              then:
                - travel: isle

patches:
  menus:
    commands:
      items:
        again:
          <<: *again
          when: has(world, 'skirmish') and phase() == 'over'
