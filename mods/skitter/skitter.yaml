# What it does. How it looks and moves is in look.yaml.
agents:
  skitter:
    extends: [creature, skitter_look]
    name: Skitter
    about: Rears up, bites and runs. Follow the green drips, for its sac is worth having.
    components:
      health: { max: 60 }
      body: { walk: 1.2 }
      side: { name: wild }
      breathing: $remove
      bleeds: $remove
      behaviour: { use: skittering }
      mauls: { damage: 20, reach: 1.3, winds_up: 450ms }
      summonable: { cost: 12 }
      specimen: {}
      drops_sac: {}
      lamp: { color: "#7dffb0", reach: 3, brightness: 0.7 }

  skitter_sac:
    extends: loot
    name: Skitter sac
    about: It still glows.
    components:
      valuable: { worth: 45 }
      lamp: { color: "#7dffb0", reach: 4, brightness: 0.7 }
      look: { parts: { sac: { model: skitter_sac, size: [0.36, 0.28, 0.2] } } }

behaviours:
  skittering:
    extends: prowling # This gives it the states `roam` and `strike`.
    state: { foe: agent }
    states:
      roam:
        next:
          chase: { when: prey_of(self) != none }
      chase:
        think: 100ms
        do:
          - set: { this.foe: prey_of(self) }
          - emit: displayed
          - effect: { sound: chitter }
          - move_to: { to: this.foe, within: 1.1, speed: 3.8 }
          - wait: 500ms
        next:
          face: { when: self.mauls.prey != none }
          roam: { done: true }
          give_up: { to: roam, after: 4s }
      face:
        do: [{ turn_to: "bearing(self, this.foe)" }]
        next:
          strike: { done: true }
      strike:
        next:
          roam: $remove
          bolt: { done: true }
      bolt:
        do:
          - effect: { sound: chitter, pitch: 7 }
          - wait: 300ms
          - find:
              in: spots(self, 6)
              best: distance(it, this.foe)
              then: [{ move_to: { to: result, speed: 5 } }]
          - wait: 1s
        next:
          roam: { done: true }
    any:
      bolt: { on: damaged, when: event.source != none, do: [{ set: { this.foe: event.source } }] }

functions:
  prey_of:
    takes: { hunter: agent }
    gives: find_first(foes(hunter, 6), is_prey(hunter, it) and exposed(hunter, it))

components:
  drops_sac:
    on:
      died:
        do:
          - set: { self.lamp.lit: false }
          - spawn: { agent: skitter_sac }

sounds:
  chitter:
    caption: Chittering
    zzfx: [0.4, 0.1, 1300, 0, 0.18, 0.05, 2, 2, 4, 0, 0, 0, 0.04, 0.4, 0, 0, 0, 1, 0, 1]

patches:
  tables:
    monsters: { entries: { skitter: { weight: 9, when: "size(filter(all_of('skitter'), alive(it))) < 2 and count('skitter') < 6" } } }
