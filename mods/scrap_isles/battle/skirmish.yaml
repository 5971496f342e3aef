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
                - set: { it.commander.team: 0 }
          - each:
              in: players()
              do:
                - set: { it.commander.team: "size(commanders(1)) == 0 ? 1 : size(commanders(2)) == 0 ? 2 : 0" }
          - repeat:
              times: this.robots
              do:
                - let: { base: "roll('bases')", body: "roll('bodies')", weapon: "roll('weapons')", place: size(bench(1)) % 5 }
                - each:
                    in: [1, 2]
                    do:
                      - spawn:
                          agent: robot
                          at: point(0, 0)
                          then:
                            - set:
                                result.robot.team: it
                                result.robot.mind: ${this.minds[it - 1]}
                                result.robot.named: true
                                result.robot.call_sign: "${it == 1 ? this.blue_names[place] : this.red_names[place]}"
                            - emit: { event: built_in, to: result, with: { kind: "${base}" } }
                            - emit: { event: built_in, to: result, with: { kind: "${body}" } }
                            - emit: { event: built_in, to: result, with: { kind: "${weapon}" } }
                            - carry: { agent: result, by: world }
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
              outcome: "${event.winner == 0 ? 'draw' : event.winner == 1 ? 'blue' : 'red'}"
              winner: "is_duel() and event.winner > 0 ? commanders(event.winner)[0] : none"
              loser: "is_duel() and event.winner > 0 ? commanders(3 - event.winner)[0] : none"
          - each:
              in: players()
              do:
                - open: { menu: skirmish_result, to: it }

functions:
  plays_next:
    takes: { player: agent }
    gives: size(filter(players(), id(it) < id(player))) < 2
  rematch: { says: When you both choose it. }
  nothing_more: { says: With new robots. }
  victory: { says: Victory }
  draw: { says: A draw }
  blue_holds: { says: The blue team holds the island. }
  red_holds: { says: The red team holds the island. }
  nobody_holds: { says: The gulls hold the island. }
  defeat: { says: Defeat }
  battle_over: { says: The battle is over }

menus:
  skirmish_result:
    title: >-
      ${world.battle.winner == 0 ? draw() : user.commander.team == 0 ? battle_over()
      : user.commander.team == world.battle.winner ? victory() : defeat()}
    text: "${world.battle.winner == 0 ? nobody_holds() : world.battle.winner == 1 ? blue_holds() : red_holds()}"
    items:
      again: &again
        label: Another island
        detail: "${not plays_next(user) ? '' : size(players()) > 1 ? rematch() : nothing_more()}"
        lit: contains(world.skirmish.willing, user)
        refusals:
          watching: { when: not plays_next(user), text: The two who play decide that. }
        do:
          - append: { world.skirmish.willing: user }
          # Leaving a battle loses it, so nobody is put into another unasked.
          - if:
              when: size(filter(players(), plays_next(it) and not contains(world.skirmish.willing, it))) == 0
              then:
                - travel: isle

patches:
  menus:
    commands:
      items:
        again:
          <<: *again
          when: has(world, 'skirmish') and phase() == 'over'
