modes:
  brawl:
    name: Brawl
    order: -1
    level: dock
    player: crew
    rules:
      brawl: {}

components:
  brawl:
    about: Takes the crew to a job, keeps them alive and armed, and sends in a guard for each that falls.
    settings:
      contract: { type: { ref: contracts }, default: relic_job }
      guards: { default: 10, about: So many are kept in the fight beside the ship's own. }
    state:
      middle: { type: agent, about: Where there is the most open floor. }
      sent: { type: { list: agent } }
    on:
      set_out:
        every: 500ms
        when: not has(world, 'job')
        do:
          - embark: { contract: "${this.contract}", seed: 1 }
      gather:
        every: 500ms
        when: has(world, 'job') and this.middle == none
        do:
          - find:
              having: patrol_point
              best: size(spots(it, 12))
              then:
                - set: { this.middle: result }
                - each:
                    in: players()
                    do:
                      - teleport: { agent: it, to: this.middle }
      keep_up:
        every: 250ms
        when: this.middle != none
        do:
          - each:
              in: players()
              do:
                - set: { it.health.dead: false, it.health.current: it.health.max, it.ammo_pouch.rounds: 32 }
          - set: { this.sent: "filter(this.sent, alive(it))" }
          - find:
              near: this.middle
              within: 12
              having: patrol_point
              where: size(this.sent) < this.guards
              best: distance(it, this.middle) + 10 * random()
              then:
                - spawn:
                    agent: ${roll('reinforcements')}
                    at: result
                    then:
                      - append: { this.sent: result }
                      - emit: { event: summoned, to: result, with: { to: this.middle } }
