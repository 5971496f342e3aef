modes:
  hill:
    name: Hold the hill
    about: Four against four. The first team to hold the hill for long enough wins.
    level: hill_yard
    player: contender
    seats: 8
    bot_style: fight
    typical_job: hill_match
    lasts: 5m
    rules:
      hill_rules: {}
      separate_sight: { by: side }
      heist_rules: { apply: false }
      outfitter: { kit: [rifle], gadget: none, alone: none, rounds: 120 }

options:
  winning_score: { label: Seconds to win, default: 30, min: 5, max: 300, step: 5 }

# The contract's goal gives players a marker, and tells bots where to go.
contracts:
  hill_match:
    name: Hold the hill
    level: hill_yard
    place:
      summit: { agent: hill }
    goals:
      hold: { text: Hold the hill, at: summit, done: world.hill_rules.winner != none }

sections:
  teams:
    fields: { name: phrase, color: text }

teams:
  amber: { name: Amber, color: "#ffb347" }
  teal: { name: Teal, color: "#4adfd0" }

levels:
  hill_yard:
    name: The yard
    generator: drawn
    tiles: { space: space, floor: floor, wall: wall }
    agents: { room: room, lamp: lamp }
    layout:
      map: |
        #############################
        #...#.......................#
        #.a.#....##.......##......t.#
        #.a.#...................#.t.#
        #.s.#.........H.........#...#
        #.a.#...................#.t.#
        #.a......##.......##....#.t.#
        #.......................#...#
        #############################
      legend:
        s: { spot: start }
        H: { spot: prize }
        a: { agent: team_pad, components: { team_pad: { team: amber } } }
        t: { agent: team_pad, components: { team_pad: { team: teal } } }

agents:
  team_pad:
    components:
      team_pad: {}
      look: { fixed: true, parts: { pad: { size: [0.8, 0.8, 0.03], color: "#59637a" } } }
  hill:
    name: The hill
    components:
      scores: {}
      trigger: { radius: 2.5 }
      look: { fixed: true, parts: { top: { size: [4, 4, 0.04], color: "#ffe27a", glow: true, fade: 0.6 } } }
  contender:
    extends: crew
    components:
      contender: {}
      revivable: $remove
      look:
        parts:
          amber_cap: { size: [0.5, 0.5, 0.12], at: [0, 0, 1.04], color: "#ffb347", glow: true, when: self.contender.team == 'amber' }
          teal_cap: { size: [0.5, 0.5, 0.12], at: [0, 0, 1.04], color: "#4adfd0", glow: true, when: self.contender.team == 'teal' }

events:
  respawned: { about: Sent to a contender who has been down for long enough. }
  rematch_due: { about: Sent to `world` once the players have had time to read the result. }

functions:
  members:
    takes: { team: { ref: teams } }
    gives: filter(players(), it.contender.team == team)
  points_of:
    takes: { team: { ref: teams } }
    gives: world.hill_rules.points[short_name(team)]

procedures:
  deploy:
    about: Stands `self` on one of its team's pads, healed and armed.
    do:
      - find: { having: team_pad, as: pad, where: pad.team_pad.team == self.contender.team, best: random() }
      - teleport: { to: pad }
      - emit: outfitted

components:
  team_pad:
    settings: { team: { type: { ref: teams } } }

  hill_rules:
    about: On `world`. It keeps the score, and starts a match whenever there is none.
    state:
      points: { type: { map: number } }
      winner: { type: { ref: teams } }
    on:
      arrived:
        when: not has(self, 'job')
        do: [{ embark: hill_match }]
      rematch:
        event: goal_met
        do:
          - finish: "${short_name(this.winner)}"
          - emit: { event: rematch_due, after: 8s }
      rematch_due:
        do: [{ embark: hill_match }]

  scores:
    about: Each second, it gives a point to a team that has it to itself.
    on:
      count:
        every: 1s
        when: world.hill_rules.winner == none
        do:
          - let:
              standing: filter(self.trigger.inside, alive(it))
              present: unique(map(standing, it.contender.team))
          - if: { when: size(present) != 1, then: [return] }
          - let: { team: "present[0]" }
          - set: { "world.hill_rules.points[short_name(team)]": points_of(team) + 1 }
          - each: { in: standing, do: [{ set: { it.contender.seconds: it.contender.seconds + 1 } }] }
          - if:
              when: points_of(team) >= option('winning_score')
              then: [{ set: { world.hill_rules.winner: "${team}" } }]

  contender:
    about: It joins the smaller team, and comes back five seconds after it falls.
    state:
      team: { type: { ref: teams }, default: amber }
      seconds: 0
      kills: 0
    on:
      joined:
        do:
          - find: { in: "definitions('teams')", as: team, best: "-size(filter(members(team), it != self))" }
          - set: { this.team: "${team}" }
          - attach: { component: side, with: { name: "${short_name(team)}" } }
          - call: deploy
      arrived:
        do:
          - set: { this.seconds: 0, this.kills: 0 }
          - call: deploy
      died:
        do:
          - emit: { event: respawned, after: 5s }
          - if:
              when: has(event.source, 'contender') and hostile(self, event.source)
              then: [{ set: { event.source.contender.kills: event.source.contender.kills + 1 } }]
      respawned:
        when: not alive(self)
        do: [{ call: deploy }]

hud:
  team_scores:
    slot: top
    in: definitions('teams')
    when: has(world, 'hill_rules')
    text: "${it}: ${points_of(it)}"
    bar: points_of(it) / option('winning_score')
    color: ${it.color}
  scoreboard:
    slot: top_left
    small: true
    in: sort_by(all_with('contender'), -it.contender.seconds)
    text: "${player_name(it)}: ${it.contender.seconds} s, ${it.contender.kills} felled"
    color: ${it.contender.team.color}
  winner:
    slot: center
    when: has(world, 'hill_rules') and world.hill_rules.winner != none
    text: ${world.hill_rules.winner} wins
