events:
  overloaded_itself:
    about: Sent to a rigged machine when its time is up.
    fields:
      by: agent

components:
  riggable:
    about: Rig it, and it wrecks itself a while later, which gives time to be elsewhere. Shooting it is quicker.
    requires: [health]
    settings:
      takes: 3s
      fuse: 40s
    state:
      rigged: false
      due: 0s
    interactions:
      rig:
        label: Rig it to blow
        hold: this.takes
        when: not this.rigged and alive(self)
        do:
          - set: { this.rigged: true, this.due: time + this.fuse }
          - attach: { component: marker, with: { shape: danger, leads: true } }
          - effect: { sound: fuse }
          - emit: { event: overloaded_itself, after: this.fuse, with: { by: user } }
    on:
      count_down:
        every: 500ms
        when: this.rigged
        do:
          - set: { self.marker.text: "Blows in ${seconds_to(this.due)} s" }
          - attach: { component: hazard, with: { radius: "seconds_to(this.due) < 4 ? 3.5 : 0" } }
      overloaded_itself:
        do:
          - emit: { event: damage, with: { amount: self.health.max, kind: blast, source: event.by } }
      died:
        do:
          - emit: { event: alarm_raised, to: world, with: { source: self } }

functions:
  is_doomed:
    about: Whether a machine is wrecked, or rigged to be.
    takes: { what: agent }
    gives: not alive(what) or what.riggable.rigged

agents:
  regulator:
    extends: [furniture, machine]
    name: Regulator
    about: The ship cannot do without it. It goes up in flames, and takes the lights with it.
    components:
      health: { max: 300 }
      temperamental: { below: 0.5 }
      riggable: {}
      surges: {}
      unstable: {}
      incendiary: {}
      explosive: { damage: 100, radius: 3 }
      look:
        parts:
          base: { size: [0.9, 0.9, 0.3], color: "#2b3044" }
          coil: { size: [0.56, 0.56, 0.6], at: [0, 0, 0.3], color: "#ffb347", glow: true, pulse: 0.7 }
          rotor: { size: [0.86, 0.16, 0.12], at: [0, 0, 0.9], color: "#aab4c6", spin: 200 }
          charge: { size: [0.3, 0.3, 0.2], at: [0, 0, 1.02], color: "#ff3a3a", glow: true, pulse: 3, when: self.riggable.rigged }

contracts:
  drive_job:
    name: Wreck the drive
    about: Rig one machine, and be gone before it blows.
    level: courier
    pay: 300
    place:
      drive: { agent: regulator, room: engine }
    goals:
      drive: { text: Rig the engine regulator, at: drive, by: interact, done: is_doomed(drive) }
      quiet: { text: Be out before any alarm, order: 5, bonus: 150, failed: { on: alarm_raised } }

  pumps_job:
    extends: drive_job
    name: Cripple the freighter
    about: Three machines, far apart. The first may blow before the last is rigged.
    level: freighter
    pay: 700
    place:
      helm: { agent: regulator, room: bridge }
      air: { agent: regulator, room: lab }
    goals:
      air: { text: Rig the air regulator, order: 1, at: air, by: interact, done: is_doomed(air) }
      helm: { text: Rig the helm regulator, order: 2, at: helm, by: interact, done: is_doomed(helm) }
      quiet: $remove
      bloodless:
        text: Kill nobody
        order: 5
        bonus: 300
        peaceful: true
        failed: { on: died, when: is_killing(target) }

  warship_job:
    extends: pumps_job
    name: Scuttle the warship
    about: The same on a cruiser, against the clock.
    level: cruiser
    pay: 1400
    goals:
      bloodless: { bonus: 600 }
      timed: { text: "Out in ${seconds_to(5m)} s", order: 6, bonus: 400, failed: { when: time > 5m } }
