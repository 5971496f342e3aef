# Gadgets that work on machines and bullets.
components:
  subverts:
    about: Puts the machine that is nearest to its user's aim on their side.
    settings:
      range: 11
      lasts: 40s
    on:
      activated:
        do:
          - find:
              near: event.at
              within: 1.8
              having: turnable
              where: works(it) and distance(it, event.by) <= this.range
              then:
                - emit: { event: subverted, to: result, with: { by: event.by, lasts: this.lasts } }
              else:
                - cancel
                - effect: { to: event.by, sound: dry_click, text: Aim at a turret or a camera }

  crashes:
    about: Knocks out all electronics round the place that it is aimed at, through walls.
    settings:
      range: { default: 9, about: "The furthest that its middle can be from its user. At 0, it is at its user." }
      radius: 4
      lasts: 20s
    on:
      activated:
        do:
          - let: { middle: "ahead(self, bearing(self, event.at), min(this.range, distance(self, event.at)))" }
          - effect: { at: middle, sound: power_down, flash: "#7fc4ff", burst: { color: "#7fc4ff", count: 30 }, shake: 0.3 }
          - each:
              near: middle
              within: this.radius
              do:
                - emit: { event: power_cut, to: it, with: { lasts: this.lasts } }

  reflects:
    about: Gives its user `deflection` for a moment.
    settings:
      lasts: 5s
    on:
      activated:
        do:
          - attach: { component: deflection, to: event.by, for: this.lasts, with: { arc: 360, scatter: 0 } }
          - effect: { sound: power_up }

  deflection:
    about: Sends bullets back the way that they came. Blasts, fire and thrown things get through.
    settings:
      arc: { default: 130, about: "Degrees that it covers, round the way that it faces." }
      scatter: { default: 70, about: Degrees across which they go back. }
    on:
      incoming:
        when: >-
          has(event.missile, 'slug') and not allied(self, event.by) and not (has(self, 'duty') and self.duty.aiming)
          and abs(turn(self.position.facing, event.missile.position.facing + 180)) <= this.arc / 2
        do:
          - launch:
              agent: event.missile
              facing: event.missile.position.facing + 180 + (random() - 0.5) * this.scatter
              speed: event.missile.flying.speed
              range: 16
          - effect: { sound: clang, burst: { color: "#9fe6ff", count: 5 }, flash: "#9fe6ff" }

agents:
  turncoat:
    extends: gadget
    name: Turncoat
    about: Aim at a turret or a camera, and it is on your side for 40 seconds.
    components:
      gadget: { charges: 3 }
      subverts: {}
      look:
        parts:
          case: { size: [0.32, 0.24, 0.1], color: "#2c3550" }
          aerial: { size: [0.05, 0.05, 0.34], at: [0.1, 0.08, 0.1], color: "#dfe8ff" }
          screen: { size: [0.18, 0.16, 0.03], at: [-0.04, 0, 0.1], color: "#5cf06e", glow: true }

  crasher:
    extends: gadget
    name: Crasher
    about: Kills the lamps, doors, cameras and radios round your aim for 20 seconds.
    components:
      crashes: {}
      look:
        parts:
          grip: { size: [0.36, 0.14, 0.14], color: "#2c3550" }
          coil: { size: [0.12, 0.3, 0.3], at: [0.2, 0, -0.04], color: "#7fc4ff", glow: true, pulse: 1.5 }

  reflector:
    extends: gadget
    name: Reflector
    about: For five seconds, bullets go back to whoever fired them.
    components:
      gadget: { charges: 3 }
      item: { purpose: defend }
      reflects: {}
      for_sale: { appeal: 7 }
      reflex: {}
      look:
        parts:
          rim: { size: [0.36, 0.36, 0.07], color: "#59637a" }
          mirror: { size: [0.26, 0.26, 0.04], at: [0, 0, 0.07], color: "#dff6ff", glow: true }
