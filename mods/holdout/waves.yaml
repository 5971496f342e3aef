# A mode is a level, a player and some rules. The rules are components, attached to the `world`.
modes:
  holdout:
    name: Holdout
    about: Hold a cargo bay against five waves, and shop between them.
    level: holdout_bay
    player: crew
    rules:
      waves: {}
      heist_rules: { apply: false } # This mode ends its own way.

events:
  wave_called:
    about: Sent to `world` to bring on the next wave.

components:
  waves:
    about: Sends ever more guards, pays for each, and gives the crew a break between waves.
    settings:
      last: 5
      rest: { default: 20s, about: The break before each wave. }
      bounty: { default: 30, about: Scrip for each guard. }
    state:
      wave: 0
      left: { default: 0, about: Guards still standing. With none it is a break. }
      next_at: { type: duration, start: time + this.rest }
      scrip: { default: 60, about: What the crew has to spend. It goes with this world. }
      outcome: text
    on:
      clock:
        every: 1s
        when: this.outcome == ''
        do:
          - if:
              when: this.left == 0 and time >= this.next_at
              then:
                - emit: wave_called
          - find: { in: players(), as: quarry, where: alive(quarry), best: random() }
          - if: { when: quarry == none, then: [{ call: { procedure: end_holdout, with: { outcome: overrun } } }, return] }
          # Guards know only what they see and hear, so tell any that has lost the crew where to look.
          - each:
              having: watch
              where: not it.watch.in_sight
              do:
                - set: { it.watch.lead: quarry }
                - emit: { event: alerted, to: it }
      wave_called:
        do:
          - set: { this.wave: this.wave + 1, this.left: this.wave + size(players()) }
          - effect: { sound: klaxon, text: "Wave ${this.wave}", color: "#ff5a5a" }
          - each:
              in: players()
              do:
                - detach: { component: browsing, from: it } # Closes the shop.
          - repeat:
              times: this.left
              do:
                - find: { having: breach, best: random(), as: way_in, else: [break] }
                - effect: { at: way_in, burst: "#ff5a5a", flash: "#ff5a5a" }
                # The same table as ships use, so other mods' guards come too.
                - spawn: { agent: "${roll('guards')}", at: "ahead(way_in, random() * 360, 0.2)" }
      died:
        scope: world
        when: has(target, 'side') and target.side.name == 'ship' and this.left > 0 and this.outcome == ''
        do:
          - set: { this.left: this.left - 1, this.scrip: this.scrip + this.bounty, this.next_at: time + this.rest }
          - effect: { at: target, text: "+${this.bounty}", color: "#ffe27a" }
          - cases:
              - when: this.left == 0 and this.wave == this.last
                do:
                  - call: { procedure: end_holdout, with: { outcome: held } }
              - when: this.left == 0 and this.wave < this.last
                do:
                  - effect: { sound: success, text: Wave beaten, color: "#6fe6a0" }
                  # The base game heals, revives and rearms them.
                  - each: { in: players(), do: [{ emit: { event: outfitted, to: it } }] }
      # The guards know that the crew is here, and there is no ship to lock down.
      alarm_raised:
        do: [cancel]

procedures:
  end_holdout:
    takes:
      outcome: { one_of: [held, overrun] }
    do:
      - set: { world.waves.outcome: "${outcome}", world.waves.left: 0 }
      - finish: { outcome: "${outcome}", loot: world.waves.scrip }
      - effect: { sound: "${outcome == 'held' ? 'success' : 'failure'}" }
      - each: { having: watch, do: [{ destroy: it }] }
      - each:
          in: players()
          do:
            - emit: { event: outfitted, to: it }
            - open: { menu: result, to: it }

menus:
  result:
    title: "${world.waves.outcome == 'held' ? 'The bay is yours' : 'Overrun'}"
    text: You reached wave ${world.waves.wave} of ${world.waves.last}.
    items:
      again:
        label: Play again
        do:
          - each:
              in: players()
              do:
                - emit: { event: stranded, to: it } # They leave their shopping behind.
          - travel: holdout_bay

# The HUD is shared by all modes, so each line checks that this one is being played.
hud:
  wave:
    slot: top_left
    when: has(world, 'waves') and world.waves.left > 0
    text: Wave ${world.waves.wave} of ${world.waves.last}, ${world.waves.left} left
    color: "#ff8a7a"
  rest:
    slot: top_left
    when: has(world, 'waves') and world.waves.left == 0 and world.waves.outcome == ''
    text: Next wave in ${max(0, ceil(world.waves.next_at - time))} s
    bar: (world.waves.next_at - time) / world.waves.rest
    color: "#6fe6a0"
  scrip:
    slot: top_left
    order: 1
    when: has(world, 'waves')
    text: ${world.waves.scrip} scrip
    color: "#ffe27a"
