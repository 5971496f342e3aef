components:
  borrowed_time:
    state:
      left: 60
      kills: 0
      over: false
    on:
      died:
        scope: world
        when: has(target, 'duty')
        do:
          - set:
              this.kills: this.kills + 1
              this.left: this.left + 15
      # Each second, send the guards after a player, and see if it is over.
      tick:
        every: 1s
        when: not this.over and size(players()) > 0
        do:
          - set:
              this.left: this.left - 1
              this.over: this.left <= 0 or this.kills >= 8 or size(filter(players(), alive(it))) == 0
          - each:
              having: duty
              where: alive(it) and chance(0.05)
              do:
                - set:
                    it.watch.lead: players()[0]
                - emit:
                    event: alerted
                    to: it
          - if:
              when: this.over
              then:
                - finish:
                    outcome: "${this.kills >= 8 ? 'won' : 'lost'}"
                - travel:
                    to: freighter
hud:
  borrowed_time:
    slot: top
    when: has(world, 'borrowed_time')
    text: ${world.borrowed_time.left} s, ${world.borrowed_time.kills} of 8
modes:
  borrowed_time:
    name: Borrowed time
    level: freighter
    player: crew
    rules:
      borrowed_time:
      heist_rules:
        apply: false
      outfitter:
        kit: [rifle, medkit]
tests:
  a_kill_buys_time_and_then_it_runs_out:
    mode: borrowed_time
    agents: { c: crew, g: guard }
    steps:
      - play: { as: c }
      - emit: { event: damage, to: g, with: { amount: 500 } }
      - expect: world.borrowed_time.left == 75
      - expect: { that: "campaign.playing.outcome == 'lost'", within: 76s }
