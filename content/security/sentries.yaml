# Cameras and turrets have the `watch` that guards have, and a simpler mind.
events:
  subverted:
    about: Sent to a machine to put it on someone's side for a while.
    fields:
      by: agent
      lasts: duration

components:
  mounted:
    about: It is fixed to a wall, and sweeps from side to side.
    settings:
      sweep: { default: 50, about: Degrees each way. }
      speed: { default: 28, about: Degrees a second. }
      winds_up: { default: 700ms, about: "From being sure to firing, if it holds a gun." }
    state:
      home: 0
      aiming: false
    on:
      spawned:
        do:
          - set: { this.home: self.position.facing }
      glitched:
        do:
          - set: { self.position.facing: this.home + (random() - 0.5) * 170 }
          - if:
              when: held(self) != none
              then:
                - emit: { event: used, to: held(self), with: { by: self } }
      died:
        priority: -200
        do:
          - detach: watch
          - detach: sight

  turnable:
    about: It can be made to change sides.
    requires: [side]
    on:
      subverted:
        when: has(event.by, 'side')
        do:
          - attach: { component: side, for: event.lasts, with: { name: "${event.by.side.name}" } }
          - attach: { component: turned, for: event.lasts, with: { until: time + event.lasts } }
          - effect: { sound: power_up, burst: "#5affc8" }

  turned:
    about: It has been subverted, and reports nothing.
    state:
      until: 0s
    on:
      report_wanted:
        priority: 100
        do: [cancel]
      radioed:
        priority: 100
        do:
          - set: { self.radio.calling: false }
          - cancel

behaviours:
  sentry_duty:
    about: Sweeps, follows whoever it sees, and fires what it holds. It is blind while it has no power.
    start: waking
    states:
      waking:
        # So that a ship's cameras do not all think on one tick.
        think: 1s
        do:
          - wait: random() * 250ms
        next:
          sweep: { done: true }
      sweep:
        do:
          - turn_to: { facing: self.mounted.home + self.mounted.sweep, speed: self.mounted.speed }
          - wait: 1s
          - turn_to: { facing: self.mounted.home - self.mounted.sweep, speed: self.mounted.speed }
          - wait: 1s
        next:
          track: { when: self.watch.in_sight, do: [{ effect: { sound: beep } }] }
          again: { to: sweep, done: true }
      track:
        think: 150ms
        grants: { fixated: {} }
        next:
          engaged: { when: is_sure(self), do: [{ emit: challenged }] }
          sweep: { when: self.watch.unseen_for > 1.5s }
      engaged:
        think: 100ms
        do:
          # Its aim is fixed as it winds up, so a quick step or a swap leaves someone else in the line.
          - turn_to: bearing(self, self.watch.lead)
          - set: { self.mounted.aiming: true }
          - wait: self.mounted.winds_up
          - set: { self.mounted.aiming: false }
          - repeat:
              times: 4
              do:
                - if:
                    when: held(self) != none
                    then:
                      - emit: { event: used, to: held(self), with: { by: self } }
                - wait: 125ms
          - wait: 500ms
        exit:
          - set: { self.mounted.aiming: false }
        next:
          track: { done: true, when: not is_sure(self) }
          again: { to: engaged, done: true }
      dark:
        grants: { sight: { range: 0 } }
        do:
          - set: { self.sight.suspicion: 0 }
        next:
          sweep: { when: works(self) }
    any:
      dark: { on: switched, when: not works(self) }

agents:
  sentry_post:
    extends: machine
    about: Extend this for a machine that keeps watch.
    components:
      temperamental: { mendable: false }
      side: { name: ship }
      sight: {}
      watch: {}
      memory: {}
      mounted: {}
      turnable: {}
      unguarded_back: {}
      behaviour: { use: sentry_duty }
      look:
        signs:
          doubt:
            when: has(self, 'watch') and has(self, 'sight') and self.sight.suspicion > 0
            text: "${self.sight.suspicion == 1 ? '!' : '?'}"
            bar: self.sight.suspicion
            color: "#ffe14a"
          calling:
            when: works(self) and has(self, 'radio') and self.radio.calling
            text: Reporting
            color: "#ffb35a"
          turned: { when: "has(self, 'turned') and alive(self)", text: "Yours, ${seconds_to(self.turned.until)} s", color: "#5affc8" }
          dark: { when: alive(self) and not works(self), text: No power, color: "#9fb4d8" }
        effects:
          sparks: { on: damaged, emitter: sparks }
          smoke: { emitter: smoke, when: "has(self, 'health') and not alive(self)" }

  camera:
    extends: sentry_post
    name: Camera
    about: Raises the alarm if it is sure of you. It cannot see in the dark, or beside itself.
    components:
      health: { max: 40 }
      sight: { range: 8, angle: 50 }
      watch: { sure_near: 900ms, sure_far: 2200ms }
      informant: {}
      radio: { delay: 1500ms }
      look:
        parts:
          foot: { size: [0.4, 0.4, 0.1], color: "#2b3044" }
          pole: { size: [0.14, 0.14, 1], color: "#39445c" }
          case: { size: [0.56, 0.38, 0.32], at: [-0.04, 0, 1], color: "#c9303e", when: alive(self) }
          hood: { size: [0.3, 0.44, 0.08], at: [0.16, 0, 1.3], color: "#2b3044", when: alive(self) }
          lens: { size: [0.26, 0.3, 0.26], at: [0.36, 0, 1.02], color: "#ffe14a", glow: true, when: works(self) }
          wreck: { size: [0.4, 0.3, 0.2], at: [0.3, 0.2, 0], color: "#3a2530", when: not alive(self) }

  turret:
    extends: sentry_post
    name: Turret
    about: Fires at where you were a moment ago, whoever is standing there now.
    components:
      health: { max: 100 }
      sight: { range: 8, angle: 60 }
      watch: { sure_near: 700ms, sure_far: 1600ms }
      night_vision: {}
      ammo_pouch: { endless: true }
      armed: { with: turret_gun }
      look:
        parts:
          foot: { size: [0.7, 0.7, 0.16], color: "#2b3044" }
          neck: { size: [0.26, 0.26, 0.4], at: [0, 0, 0.16], color: "#59637a" }
          head: { size: [0.56, 0.56, 0.36], at: [-0.04, 0, 0.56], color: "#8f2436" }
          barrel: { size: [0.5, 0.14, 0.14], at: [0.46, 0, 0.68], color: "#aab4c6", when: alive(self) }
          eye: { size: [0.2, 0.3, 0.06], at: [0.1, 0, 0.92], color: "#ff3a3a", glow: true, when: works(self) }
          badge: { size: [0.6, 0.6, 0.1], at: [-0.04, 0, 0.92], color: "#5affc8", glow: true, when: "has(self, 'turned')" }
          laser: { size: [3, 0.05, 0.05], at: [2.2, 0, 0.74], color: "#ff8a78", glow: true, when: self.mounted.aiming }
        effects:
          line_of_fire: { beam: line_of_fire, when: self.mounted.aiming and alive(self) }

  turret_gun:
    extends: rifle
    name: Turret gun
    about: Heavy, and its rounds do not know a friend from a foe.
    components:
      item: { cells: 4, purpose: none }
      gun: { shoots: heavy_round, damage: 20, spread: 4, magazine: 24 }
      look:
        parts:
          body: { color: "#8f2436" }

  heavy_round:
    extends: bullet
    about: What a turret fires.
    components:
      slug: { spares_friends: false }
      look:
        parts:
          tracer: { size: [0.8, 0.1, 0.1], color: "#ff9d6a" }
