# A battle, from placing to the last robot standing. A mode brings the robots, and hears how it ended.
events:
  battle_opened:
    about: Sent to `world` once both teams' robots are made, and carried off the island.
  turn_passed:
    fields: { by: agent }
  battle_ended:
    about: Sent to `world`, once.
    fields: { winner: { type: number, about: "The team, or 0 for a draw." } }

components:
  battle:
    settings:
      dusk: { default: 200, about: "After so many turns, the team with more health left wins." }
      patience: { default: 60s, about: "Between two players: how long a turn may take before it is played for them." }
    state:
      phase: { type: { one_of: [ashore, placing, fighting, over] }, default: ashore }
      automatic: { type: { list: number }, about: The teams whose players have left it to the computer. }
      deadline: duration
      lull: { default: 0, about: Turns since anything was harmed. }
      winner: 0
    on:
      battle_opened:
        do:
          - set: { this.phase: placing, this.deadline: time + 2 * this.patience }
          # The camera swings round behind each player's own zone.
          - each:
              in: players()
              where: it.commander.team > 0
              do:
                - set: { it.position.facing: "landings(it.commander.team)[0].position.facing" }
      place_for_the_computer:
        every: 200ms
        when: this.phase == 'placing'
        do:
          - find:
              in: all_with('robot')
              as: who
              where: is_benched(who) and is_computers(who.robot.team)
              best: -id(who)
              then:
                # Those who fight at arm's length go in front.
                - find:
                    in: free_landings(who.robot.team)
                    best: "random() + distance(it, landings(3 - who.robot.team)[0]) * (weapon_of(who).skill.range > 1 ? 0.3 : -1)"
                    then: [{ call: { procedure: deploy, with: { who: who, on: result } } }]
          - if: { when: "any(all_with('robot'), is_benched(it))", then: [return] }
          - set: { this.phase: fighting }
          - effect: { sound: conch, text: "Fight!", color: "#ffe27a" }
          - emit: { event: turn_passed, with: { by: whose_turn() }, after: 700ms }
      turn_passed:
        when: this.phase == 'fighting' and event.by == whose_turn() and not is_decided()
        do:
          - set: { this.lull: this.lull + 1, this.deadline: time + this.patience }
          - next_turn
      damaged:
        scope: world
        do:
          - set: { this.lull: 0 }
      wrecked:
        scope: world
        priority: -200
        when: this.phase == 'fighting'
        do:
          - if:
              when: is_decided()
              then:
                - emit: { event: battle_ended, with: { winner: leader() }, after: 500ms }
          # One that blows itself up cannot end its own turn.
          - emit: { event: turn_passed, with: { by: target } }
      nightfall:
        event: turn_began
        scope: world
        when: world.turns.count > this.dusk
        do:
          - emit: { event: battle_ended, with: { winner: leader() } }
      once:
        event: battle_ended
        priority: 100
        do:
          - if: { when: this.phase == 'over', then: [cancel, return] }
          - set: { this.phase: over, this.winner: event.winner }
          - each:
              in: players()
              do:
                - cases:
                    - { when: it.commander.team == 0, do: [{ effect: { to: it, sound: conch } }] }
                    - { when: it.commander.team == event.winner, do: [{ effect: { to: it, sound: fanfare } }] }
                    - { do: [{ effect: { to: it, sound: dirge } }] }

procedures:
  deploy:
    about: Puts a robot on a cell of its zone.
    takes: { who: agent, on: agent }
    do:
      - teleport: { agent: who, to: on }
      # Nobody starts full, and chance decides between equals.
      - set: { who.position.facing: on.position.facing, who.turn_taker.readiness: 1 + floor(random() * 30) }
      - effect: { at: on, sound: thump, burst: "#f6e2a6" }

functions:
  phase:
    about: Any other game is `ashore` too.
    gives: "has(world, 'battle') ? world.battle.phase : 'ashore'"
  is_decided:
    gives: size(squad(1)) == 0 or size(squad(2)) == 0
  health_left:
    takes: { team: number }
    gives: sum(squad(team), it.health.current)
  leader:
    about: The team with more health left, or 0.
    cases:
      - { when: health_left(1) > health_left(2), gives: 1 }
      - { when: health_left(2) > health_left(1), gives: 2 }
  landings:
    takes: { team: number }
    gives: filter(all_with('landing'), it.landing.team == team)
  free_landings:
    takes: { team: number }
    gives: filter(landings(team), piece_at(it) == none)
  is_benched:
    about: It is to fight, and has yet to be placed.
    takes: { who: agent }
    gives: who.robot.fielded and alive(who) and holder(who) != none
  bench:
    takes: { team: number }
    gives: filter(all_with('robot'), is_benched(it) and it.robot.team == team)
  commanders:
    takes: { team: number }
    gives: filter(all_with('commander'), it.commander.team == team)
  is_duel:
    gives: size(commanders(1)) > 0 and size(commanders(2)) > 0
  is_computers:
    takes: { team: number }
    gives: >
      size(commanders(team)) == 0 or contains(world.battle.automatic, team)
      or (is_duel() and time > world.battle.deadline)
  plays_itself:
    takes: { who: agent }
    gives: has(who, 'programmed') or is_computers(who.robot.team)
