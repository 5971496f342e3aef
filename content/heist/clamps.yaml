events:
  clamps_released:
    about: Sent to `world` when a console has let go of its clamps.

components:
  clamped:
    about: It cannot be picked up until every console that was aboard with it has been worked.
    state:
      by: { default: 0, min: 0, about: How many consoles still hold it. }
    details:
      clamped: { when: this.by > 0, text: clamped down }
    on:
      spawned:
        do:
          - set: { this.by: "this.by + size(filter(all_with('clamp_control'), not it.clamp_control.released))" }
      clamps_released:
        scope: world
        do:
          - set: { this.by: this.by - 1 }
      tugged:
        when: this.by > 0
        do: [cancel]
      picked_up:
        priority: 100
        when: this.by > 0
        do:
          - cancel
          - effect: { sound: clang, text: Release the clamps first, color: "#ff8a7a" }

  clamp_control:
    about: Holds down whatever is `clamped`. Working it is slow, and ends with a bang that guards come to look into.
    settings:
      takes: 4s
      loudness: { default: 12, about: Metres that the bang carries. }
    state:
      released: false
    interactions:
      release:
        label: Release the clamps
        hold: this.takes
        when: not this.released
        do:
          - set: { this.released: true }
          - effect: { sound: clamps, burst: "#6fe6a0", flash: "#6fe6a0", shake: 0.4 }
          - noise: { reach: this.loudness, kind: clatter }
          - emit: { event: clamps_released, to: world }

agents:
  clamp_console:
    name: Clamp console
    about: Holds the prize down, from the other end of the ship.
    components:
      clamp_control: {}
      look:
        parts:
          foot: { size: [0.7, 0.7, 0.08], color: "#d8b25a" }
          post: { size: [0.24, 0.24, 0.6], color: "#39445c" }
          panel: { size: [0.5, 0.6, 0.1], at: [0, 0, 0.6], color: "#59637a" }
          held:
            size: [0.36, 0.46, 0.04]
            at: [0, 0, 0.7]
            color: "#ff5a5a"
            glow: true
            when: not self.clamp_control.released
          free:
            size: [0.36, 0.46, 0.04]
            at: [0, 0, 0.7]
            color: "#6fe6a0"
            glow: true
            when: self.clamp_control.released

sounds:
  clamps:
    caption: Clamps grind
    zzfx: [0.9, 0, 75, 0.01, 0.1, 0.4, 2, 2, 0, 0, 40, 0.12, 0, 1.1, 0, 0.2, 0.14]
