procedures:
  start_mishap:
    about: Starts one fire or breach.
    do:
      # It is more often near the crew, who would otherwise never know.
      - find:
          having: patrol_point
          as: place
          best: "random() * 25 - (size(players()) > 0 ? abs(distance(place, players()[0]) - 10) : 0)"
          else: [return]
      - let: { pane: "ray(place, floor(random() * 2) * 180 + 90, 6)" }
      - if:
          when: tile_at(pane) == 'window'
          then:
            - emit: { event: holed, to: world, with: { at: pane } }
          else:
            - emit: { event: kindled, to: world, with: { at: place, vigour: 3 } }

components:
  bolted:
    about: It cannot be picked up until it has been cut free, which is slow and loud.
    interactions:
      cut:
        label: Cut it free
        hold: 2500ms
        do:
          - effect: { sound: clamps, burst: "#ffd24a", flash: "#ffd24a" }
          - noise: { reach: 9, kind: clatter, source: user }
          - detach: bolted
    on:
      picked_up:
        priority: 100
        do: [cancel]
      tugged:
        do: [cancel]

  falling_apart:
    about: Its ship has been in a battle. Machines start out damaged, and now and then a fire or a breach breaks out.
    settings:
      damaged: { default: 0.35, about: The share of the lamps and machines that are hurt at the start. }
      period: 9s
    on:
      arrived:
        scope: world
        when: target == world
        do:
          - each:
              having: powered
              where: not has(it, 'lock') and is_unwatched(it, 6) and chance(this.damaged)
              do:
                - if:
                    when: has(it, 'electric_light') and chance(0.6)
                    then:
                      - emit: { event: power_lost, to: it }
                    else:
                      - emit: { event: broke_down, to: it }
          - repeat: { times: 3, do: [{ call: start_mishap }] }
      crumble:
        every: this.period
        do:
          - call: start_mishap

agents:
  salvage:
    extends: prize
    name: Drive coil
    about: Bolted down, and bulky.
    components:
      item: { cells: 2 }
      clamped: $remove
      missed: { grave: false }
      bolted: {}
      lamp: { color: "#7fe0ff", reach: 2.5, brightness: 0.7 }
      look:
        signs:
          clamped: $remove
        parts:
          frame: { size: [0.5, 0.4, 0.14], color: "#59637a" }
          coil: { size: [0.34, 0.3, 0.3], at: [0, 0, 0.14], color: "#7fe0ff", glow: true }
          bolts: { size: [0.62, 0.12, 0.2], color: "#ffd24a", when: "has(self, 'bolted')" }

  nav_crystal:
    extends: salvage
    name: Navigation crystal
    about: Bolted down. Use it to map the ship.
    components:
      charts: {}
      lamp: { color: "#9dff8a" }
      look:
        parts:
          coil: { size: [0.2, 0.2, 0.44], color: "#9dff8a", spin: 90 }

  gene_bank:
    extends: salvage
    name: Gene bank
    about: Bolted down, and cold to the touch.
    components:
      lamp: { color: "#ff9ad5" }
      look:
        parts:
          coil: { size: [0.4, 0.3, 0.2], color: "#ff9ad5", pulse: 0.5 }

  battle_damage:
    about: A contract places this anywhere to have its ship fall apart.
    components:
      falling_apart: {}

contracts:
  wreck_job:
    name: Strip the wreck
    about: It is burning and leaking, and its crew has not left.
    level: courier
    pay: 350
    place:
      damage: { agent: battle_damage, room: engine }
      coil: { agent: salvage, room: engine }
      crystal: { agent: nav_crystal, room: bridge }
    goals:
      coil: { text: Take the drive coil, at: coil, by: take }
      crystal: { text: Take the navigation crystal, order: 2, at: crystal, by: take }
      timed: { text: "Out in ${seconds_to(3m)} s", order: 3, bonus: 150, failed: { when: time > 3m } }

  hulk_job:
    extends: wreck_job
    name: Salvage the hulk
    about: A freighter that lost a fight. Three parts are worth having.
    level: freighter
    pay: 750
    place:
      genes: { agent: gene_bank, room: lab }
    goals:
      genes: { text: Take the gene bank, order: 1, at: genes, by: take }
      timed: { bonus: 300 }

  graveyard_job:
    extends: hulk_job
    name: Pick the warship's bones
    about: A cruiser, holed and on fire, with everyone at their post.
    level: cruiser
    pay: 1400
    goals:
      timed: { text: "Out in ${seconds_to(5m)} s", bonus: 500, failed: { when: time > 5m } }
