functions:
  is_facing:
    about: Whether someone is looking straight at a place. The crew sees all round, but faces only where it aims.
    takes: { who: agent, place: point }
    gives: alive(who) and holder(who) == none and in_view(who, place) and abs(turn(who.position.facing, bearing(who, place))) <= 50

components:
  camera_shy:
    about: Knows whether anything hostile is facing it, and who is nearest.
    settings:
      range: { default: 14, about: Metres within which it senses prey. }
    state:
      watched: false
      quarry: agent
    on:
      think:
        do:
          - find: { having: sight, within: 20, as: watcher, where: "hostile(self, watcher) and is_facing(watcher, self)" }
          - find: { having: side, within: this.range, as: prey, where: "is_prey(self, prey) and not has(self, 'sated')" }
          - set: { this.watched: watcher != none, this.quarry: prey }
      stepped:
        do:
          - effect: { sound: grinding }

behaviours:
  stalking_unseen:
    extends: prowling
    about: Closes on the nearest prey faster than a walk, and is stone for as long as anyone faces it.
    states:
      roam:
        think: 100ms
        next:
          creep: { when: self.camera_shy.quarry != none }
      creep:
        think: 50ms
        do:
          - move_to: { to: self.camera_shy.quarry, within: 0.8, speed: 5.2 }
          - wait: 300ms
        next:
          strike: { when: self.mauls.prey != none }
          roam: { when: self.camera_shy.quarry == none }
          again: { to: creep, done: true }
      strike:
        think: 50ms
      frozen:
        think: 50ms
        do:
          - emit: displayed
        next:
          roam: { when: not self.camera_shy.watched }
    any:
      frozen: { when: self.camera_shy.watched }

agents:
  usher:
    extends: beast
    name: Usher
    about: Moves only while nobody is facing it, and outpaces a walk. Keep your aim on it and back away, or take turns to watch.
    components:
      body: { stride: 0.9, turn: 1440 }
      camera_shy: {}
      mauls: { damage: 55, winds_up: 450ms, rests: 9s }
      menace: { counter: stare, radius: 12 }
      summonable: { cost: 35 }
      behaviour: { use: stalking_unseen }
      look:
        parts:
          hem: { size: [0.6, 0.6, 0.3], color: "#8d93a3" }
          robe: { size: [0.4, 0.46, 0.85], at: [0, 0, 0.3], color: "#c3c8d4" }
          head: { size: [0.3, 0.3, 0.32], at: [0.04, 0, 1.15], color: "#e6e9f0" }
          hands: { size: [0.14, 0.36, 0.26], at: [0.26, 0, 1.2], color: "#f4f6fa", when: self.camera_shy.watched }
          arms: { size: [0.8, 0.6, 0.08], at: [0.5, 0, 0.95], color: "#c3c8d4", when: not self.camera_shy.watched }
          eyes: { size: [0.1, 0.24, 0.1], at: [0.18, 0, 1.4], color: "#b58cff", glow: true }

sounds:
  grinding:
    caption: Stone grinds
    zzfx: [0.45, 0.2, 70, 0.02, 0.1, 0.08, 4, 2, 0, 0, 0, 0, 0.02, 5]
