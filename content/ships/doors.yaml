functions:
  is_shut_in:
    about: Whether an agent has no way back to where the crew came in. One who has sidestepped will be pulled back.
    takes: { who: agent }
    gives: >-
      has(world, 'site') and holder(who) == none and not has(who, 'displaced')
      and not has_path(who, world.site.starts[0])

components:
  door_sounds:
    about: Lets a door be heard as it moves.
    on:
      opened:
        do:
          - effect: { sound: door_open }
      closed:
        do:
          - effect: { sound: door_close }

  door_motor:
    about: With no power a door slides open, unless it is locked. Wrecked, it opens anyway. Damaged, it flaps.
    requires: [door, powered]
    interactions:
      force:
        label: Force open
        purpose: clear
        hold: 1500ms
        when: self.door.jammed and not self.obstacle.open
        do:
          - set: { self.door.jammed: false }
          - noise: { reach: 6, kind: clatter, source: user }
          - effect: { sound: clamps }
          - emit: { event: approached, with: { by: user } }
    on:
      died:
        runs_before: powered
        when: has(self, 'lock')
        do:
          - set: { self.lock.locked: false }
      slacken:
        event: power_lost
        priority: -10
        do:
          - set: { self.door.jammed: false, self.door.wedged: "not has(self, 'lock') or not self.lock.locked" }
      switched:
        when: self.powered.on
        do:
          - set: { self.door.wedged: false }
      glitched:
        when: not has(self, 'lock') or not self.lock.locked
        do:
          - set: { self.door.wedged: not self.door.wedged }
          - effect: { sound: door_open }
      mended:
        do:
          - set: { self.door.wedged: not self.powered.on }
      # A lockdown does not stop the ship's own people, and whoever is quick can follow one through.
      approached:
        when: self.door.jammed and has(event.by, 'side') and event.by.side.name == 'ship'
        do:
          - set: { self.door.jammed: false }

  inside_release:
    about: One who is shut in behind it, as by a swap, can unlock it by hand, which is slow and loud.
    requires: [door, lock]
    interactions:
      release:
        label: Crank it open
        hold: 3s
        when: self.lock.locked and is_shut_in(user)
        do:
          - set: { self.lock.locked: false, self.door.jammed: false }
          - noise: { reach: 9, kind: clatter, source: user }
          - effect: { sound: clamps }
          - emit: { event: approached, with: { by: user } }

  card_reader:
    about: Says what a locked door wants, and when it has had it.
    requires: [lock]
    settings:
      hint:
        type: phrase
        about: What someone with no key is told.
    on:
      refused:
        when: self.lock.locked
        do:
          - effect:
              to: event.by
              sound: door_refuse
              text: ${this.hint}
      unlocked:
        do:
          - effect:
              sound: door_unlock
              flash: "#5cf06e"
              text: Unlocked

agents:
  door:
    extends: machine
    name: Door
    about: Slides open for anyone who walks up to it. Shut, it hides them and muffles their noise.
    components:
      door: {}
      door_sounds: {}
      door_motor: {}
      health: { max: 250 }
      temperamental: { worn: 0.03 }
      obstacle:
        solid: true
        opaque: true
        sealed: true
        gate: true
      look:
        fixed: true
        parts:
          sill: { size: [0.5, 1, 0.03], color: "#2b3044" }
          left_post: { size: [0.5, 0.08, 1.55], at: [0, -0.46, 0], color: "#b9c2d6" }
          right_post: { size: [0.5, 0.08, 1.55], at: [0, 0.46, 0], color: "#b9c2d6" }
          panel:
            size: [0.26, 0.84, 1.4]
            color: "#7d8bb0"
            when: not self.obstacle.open
          stripe:
            size: [0.12, 0.7, 0.06]
            at: [0, 0, 1.4]
            color: "#bfe9ff"
            glow: true
            when: not self.obstacle.open
          bar:
            size: [0.4, 0.96, 0.2]
            at: [0, 0, 1.32]
            color: "#ff9d2e"
            glow: true
            pulse: 1.5
            when: self.door.jammed and not self.obstacle.open

  keycard:
    name: Keycard
    about: Opens the doors of its colour for whoever carries it.
    extends: item
    components:
      item:
        cells: 0 # A full bag must never keep a crew from the prize.
        quick: false
      loose: { fits: false }
      look:
        parts:
          card: { size: [0.45, 0.3, 0.05], color: "#e6ebf2", glow: true }
          strip: { size: [0.45, 0.06, 0.02], at: [0, -0.07, 0.05], color: "#2b3044" }
          chip: { size: [0.1, 0.09, 0.02], at: [0.12, 0.06, 0.05], color: "#ffe9a8" }

  red_door:
    name: Red door
    about: Locked until someone brings the red keycard.
    extends: door
    components:
      iron_skin: {}
      temperamental: { worn: 0 }
      lock:
        code: red
      inside_release: {}
      card_reader:
        hint: Needs the red keycard
      look:
        parts:
          panel: { color: "#b3263f" }
          stripe: { color: "#ff3860" }
          bolt:
            size: [0.42, 0.3, 1.5]
            color: "#ff3860"
            glow: true
            when: self.lock.locked

  red_keycard:
    name: Red keycard
    about: Opens the red doors for whoever carries it.
    extends: keycard
    components:
      key:
        code: red
      look:
        parts:
          card: { color: "#ff3860" }

  blue_door:
    name: Blue door
    about: Locked until someone brings the blue keycard.
    extends: door
    components:
      iron_skin: {}
      temperamental: { worn: 0 }
      lock:
        code: blue
      inside_release: {}
      card_reader:
        hint: Needs the blue keycard
      look:
        parts:
          panel: { color: "#2a56b8" }
          stripe: { color: "#4d9bff" }
          bolt:
            size: [0.42, 0.3, 1.5]
            color: "#4d9bff"
            glow: true
            when: self.lock.locked

  blue_keycard:
    name: Blue keycard
    about: Opens the blue doors for whoever carries it.
    extends: keycard
    components:
      key:
        code: blue
      look:
        parts:
          card: { color: "#4d9bff" }

sounds:
  door_open:
    caption: Door opens
    about: A short hiss that rises.
    zzfx: [0.35, 0.05, 180, 0.03, 0.06, 0.14, 4, 1, 6]
  door_close:
    caption: Door closes
    about: A hiss that falls.
    zzfx: [0.3, 0.05, 150, 0.01, 0.04, 0.12, 4, 1, -6]
  door_refuse:
    caption: Door buzzes
    about: A low buzz.
    zzfx: [0.5, 0, 110, 0.01, 0.18, 0.04, 2, 1]
  door_unlock:
    caption: Door unlocks
    about: Two notes, the second higher.
    zzfx: [0.6, 0, 660, 0.01, 0.14, 0.15, 0, 1, 0, 0, 330, 0.08]
