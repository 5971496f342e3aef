# A machine counts the reasons for it to be off, so a fuse, a crash and a bullet never undo each other.
events:
  power_lost:
    about: Gives a machine one more reason to be off.
  power_back:
    about: Takes one such reason away.
  power_cut:
    about: Knocks out whatever electronics an agent has, for a while.
    fields:
      lasts: duration
  switched:
    about: Sent to a machine that has gone off or come on. See `powered.on`.
  fuse_reset:
    about: Has a fuse box give back the power that it took.

functions:
  works:
    about: Whether an agent's electronics would do anything now.
    takes: { what: agent }
    gives: alive(what) and not has(what, 'scrambled') and (not has(what, 'powered') or what.powered.on)

components:
  powered:
    about: Runs on the ship's power, and stops when that is cut or it is wrecked.
    state:
      on: true
      outages: { default: 0, min: 0 }
    on:
      power_cut:
        do:
          - emit: power_lost
          - emit: { event: power_back, after: event.lasts }
      died:
        do:
          - emit: power_lost
      power_lost:
        do:
          - set: { this.outages: this.outages + 1 }
          - return_if: not this.on
          - set: { this.on: false }
          - emit: switched
      power_back:
        do:
          - set: { this.outages: this.outages - 1 }
          - return_if: this.on or this.outages > 0
          - set: { this.on: true }
          - emit: switched

  battery:
    about: Needs no power from the ship, but a crash still scrambles it.
    on:
      power_cut:
        do:
          - attach: { component: scrambled, for: event.lasts }

  scrambled:
    about: What it has that runs on a battery is out of order.

  fuse:
    about: Pull it, and its room loses power until a guard finds it or the backup comes on.
    settings:
      whole_ship: false
      backup: { default: 45s, about: How long the power stays off if nobody resets it. }
    state:
      feeds: { type: { list: agent }, about: What it has cut off. }
      pulled: false
      since: 0s
    interactions:
      pull:
        label: "${this.whole_ship ? 'Black out the ship' : 'Cut the power here'}"
        hold: "this.whole_ship ? 2500ms : 800ms"
        when: not this.pulled
        do:
          - set: { this.pulled: true, this.since: time, self.lamp.lit: true }
          - each:
              having: powered
              where: this.whole_ship or inside(it, room_at(self))
              do:
                - append: { this.feeds: it }
                - emit: { event: power_lost, to: it }
          - attach: evidence
          - effect: { sound: power_down, burst: "#ffd24a" }
          - emit: { event: fuse_reset, after: this.backup }
    on:
      inspected:
        do:
          - set: { this.since: time - this.backup }
          - emit: fuse_reset
      fuse_reset:
        # The backup of an earlier pull must not end this one.
        when: this.pulled and time + 10ms >= this.since + this.backup
        do:
          - each:
              in: this.feeds
              do:
                - emit: { event: power_back, to: it }
          - set: { this.pulled: false, this.feeds: [], self.lamp.lit: false }
          - detach: evidence
          - effect: { sound: power_up }

agents:
  fuse_box:
    name: Fuse box
    about: Feeds the lamps, doors and cameras of its room.
    components:
      fuse: {}
      # Its warning light lets a guard find it in the dark.
      lamp: { color: "#ff5a3a", reach: 1.6, brightness: 0.6, lit: false }
      look:
        fixed: true
        parts:
          mat: { size: [0.9, 0.8, 0.02], color: "#ffd24a", fade: 0.5 } # A near wall may hide all but this.
          box: { size: [0.22, 0.6, 0.7], at: [-0.39, 0, 0.5], color: "#d8b25a" }
          stripe: { size: [0.24, 0.14, 0.72], at: [-0.39, 0, 0.5], color: "#2b3044" }
          live: { size: [0.18, 0.3, 0.06], at: [-0.36, 0, 1.22], color: "#6fe6a0", glow: true, when: not self.fuse.pulled }
          dead: { size: [0.18, 0.3, 0.06], at: [-0.36, 0, 1.22], color: "#ff5a3a", glow: true, when: self.fuse.pulled }

  main_breaker:
    extends: fuse_box
    name: Main breaker
    about: Feeds the whole ship.
    components:
      fuse: { whole_ship: true, backup: 30s }
      look:
        parts:
          box: { size: [0.3, 0.9, 1.1], at: [-0.35, 0, 0.1] }
          stripe: { size: [0.32, 0.2, 1.12], at: [-0.35, 0, 0.1] }
          lever: { size: [0.4, 0.1, 0.1], at: [-0.1, 0.28, 0.8], color: "#ff5a3a" }

sounds:
  power_down:
    caption: Power dies
    zzfx: [0.6, 0, 220, 0.01, 0.2, 0.6, 2, 1, -3, 0, 0, 0, 0, 0.2]
  power_up:
    caption: Power returns
    zzfx: [0.5, 0, 70, 0.15, 0.2, 0.2, 2, 1, 3]
