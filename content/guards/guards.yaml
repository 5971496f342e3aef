agents:
  creature:
    about: Extend this for an enemy with a mind of its own. It needs only a `look` and a `behaviour`.
    components:
      health: {}
      body: {}
      side: { name: ship }
      bleeds: {}
      mortal: {}
      draggable: {}
      breathing: { holds: 6s }
      flammable: {}
      loose: { speed: 2 }

  guard:
    extends: creature
    name: Guard
    about: Walks its round with a pistol and a radio.
    components:
      health: { max: 70 } # Three hits from a pistol.
      sight: { range: 9, angle: 100 }
      hearing: {}
      inventory: { cells: 4 }
      ammo_pouch: { endless: true }
      behaviour: { use: guard }
      watch: {}
      duty: {}
      manoeuvres: {}
      gullible: {}
      armed: {}
      memory: {}
      observant: {}
      informant: {}
      radio: {}
      runner: {}
      battery: {}
      self_preserving: {}
      footsteps: { walk: 5 }
      dazeable: {}
      unguarded_back: {}
      look:
        parts:
          boots: { size: [0.36, 0.44, 0.22], color: "#2a1d24" }
          suit: { size: [0.5, 0.6, 0.48], at: [0, 0, 0.22], color: "#c9303e" }
          helmet: { size: [0.44, 0.44, 0.34], at: [0.02, 0, 0.7], color: "#e5484d" }
          visor: { size: [0.14, 0.36, 0.2], at: [0.2, 0, 0.86], color: "#ffe14a", glow: true, when: alive(self) }
          aerial: { size: [0.05, 0.05, 0.5], at: [-0.26, -0.2, 0.7], color: "#dfe8ff", when: "has(self, 'radio')" }
          field: { size: [1, 1, 1.2], color: "#9fe6ff", glow: true, fade: 0.75, when: "has(self, 'deflection') and self.deflection.arc == 360" }
          laser:
            size: [2.2, 0.05, 0.05]
            at: [1.8, 0.25, 0.74]
            color: "#ff8a78"
            glow: true
            when: "has(self, 'duty') and self.duty.aiming"
        signs:
          doubt:
            when: >-
              has(self, 'watch') and has(self, 'sight') and not has(self, 'wary')
              and (self.sight.suspicion > 0 or has(self, 'behaviour') and self.behaviour.state == 'suspicious')
            text: "?"
            bar: self.sight.suspicion
            color: "#ffe14a"
          hunt:
            when: has(self, 'wary')
            text: "${has(self, 'behaviour') and self.behaviour.state == 'engaged' ? '!' : '?!'}"
            color: "#ff5a5a"
          dazed:
            when: has(self, 'dazed')
            text: Dazed
            color: "#9fdcff"
          calling:
            when: alive(self) and has(self, 'radio') and self.radio.calling
            text: Radioing
            color: "#ffb35a"
          running:
            when: has(self, 'running_for_alarm')
            text: Going for the alarm
            color: "#ffb35a"
          scrambled:
            when: alive(self) and has(self, 'scrambled')
            text: Scrambled
            color: "#7fc4ff"
          wounds:
            when: alive(self) and self.health.current < self.health.max
            bar: self.health.current / self.health.max
            color: "#ff8a7a"

  trooper:
    extends: guard
    name: Trooper
    about: Fires a rifle in bursts, and never runs.
    components:
      health: { max: 90 }
      armed: { with: rifle }
      duty: { burst: 3, recover: 900ms, flees_below: 0 }
      look:
        parts:
          suit: { color: "#8f2436" }
          helmet: { color: "#3a2530" }
          crest: { size: [0.46, 0.1, 0.1], at: [-0.04, 0, 1.04], color: "#ff5a5a" }
          pack: { size: [0.2, 0.5, 0.5], at: [-0.33, 0, 0.3], color: "#3a2530" }

  ironclad:
    extends: guard
    name: Ironclad
    about: Slow, with iron skin and a shotgun. Get behind it, or bring a grenade.
    components:
      iron_skin: {}
      radio: $remove
      runner: $remove
      armed: { with: shotgun }
      body: { radius: 0.38, turn: 200 }
      sight: { range: 7 }
      duty: { stroll: 1.2, hurry: 2.6, aim: 700ms, recover: 900ms, flees_below: 0 }
      look:
        parts:
          suit: { size: [0.64, 0.72, 0.54], color: "#77808f" }
          helmet: { at: [0.06, 0, 0.74], color: "#aab4c6" }
          visor: { size: [0.14, 0.36, 0.12], at: [0.24, 0, 0.98], color: "#ff5a3a" }
          left_plate: { size: [0.5, 0.2, 0.24], at: [0, -0.38, 0.64], color: "#c9303e" }
          right_plate: { size: [0.5, 0.2, 0.24], at: [0, 0.38, 0.64], color: "#c9303e" }

  spotter:
    extends: guard
    name: Spotter
    about: Sees far down a narrow cone and is quick on the radio, but one hit shatters it.
    components:
      fragile: {}
      sight: { range: 12, angle: 60 }
      radio: { delay: 1s }
      informant: { range: 30, calls: 2 }
      duty: { roams: 7, aim: 600ms, recover: 800ms }
      look:
        parts:
          boots: { size: [0.26, 0.3, 0.3] }
          suit: { size: [0.34, 0.42, 0.46], at: [0, 0, 0.3], color: "#ff9ec4" }
          helmet: { size: [0.36, 0.36, 0.3], at: [0.02, 0, 0.76], color: "#ffd9e8" }
          visor: { size: [0.3, 0.18, 0.18], at: [0.28, 0, 0.9], color: "#ff4ad8" }
          aerial: { size: [0.05, 0.05, 0.8], at: [-0.18, -0.14, 0.7] }

  deckhand:
    extends: guard
    name: Deckhand
    about: Has no radio, so it runs for an alarm panel. Catch it first, or cut the panel's wires.
    components:
      health: { max: 50 }
      radio: $remove
      armed: { kit: [extinguisher] }
      look:
        parts:
          suit: { color: "#e08a2e" }
          helmet: { size: [0.4, 0.4, 0.26], color: "#ffd24a" }

  lamplighter:
    extends: guard
    name: Lamplighter
    about: Its torch finds you in the dark, and it throws smoke when it is hurt.
    components:
      armed: { off_hand: torch, kit: [smoke_bomb] }
      look:
        parts:
          suit: { color: "#b5552b" }
          tabard: { size: [0.54, 0.2, 0.5], at: [0, 0, 0.22], color: "#fff3d0", glow: true }

  bulwark:
    extends: guard
    name: Bulwark
    about: Its shield sends bullets back, but for the moment when it aims. Or go round.
    components:
      deflection: {}
      body: { turn: 240 }
      duty: { hurry: 3, aim: 750ms, recover: 700ms, flees_below: 0 }
      look:
        signs:
          kit: { when: "has(self, 'duty') and not self.duty.aiming and has(self, 'wary')", text: Shield up, color: "#9fe6ff" }
        parts:
          suit: { color: "#5a2a66" }
          shield:
            size: [0.1, 0.9, 0.95]
            at: [0.45, 0, 0.1]
            color: "#9fe6ff"
            glow: true
            fade: 0.3
            when: alive(self) and has(self, 'duty') and not self.duty.aiming

  signalman:
    extends: guard
    name: Signalman
    about: Gadgets fail within six metres of it, and its death raises the alarm. Crash it from further off.
    components:
      jammer: {}
      lifeline: {}
      duty: { roams: 6 }
      look:
        signs:
          kit: { when: "works(self) and not has(self, 'wary')", text: "Jammer, lifeline", color: "#d79bff" }
        parts:
          pack: { size: [0.26, 0.54, 0.6], at: [-0.36, 0, 0.3], color: "#3a2550" }
          dish: { size: [0.1, 0.6, 0.12], at: [-0.36, 0, 1.2], color: "#d79bff", glow: true, spin: 240, when: works(self) }

  stalker:
    extends: guard
    name: Stalker
    about: Sees in the dark, carries its own air, and changes places with you when it is hurt.
    components:
      night_vision: {}
      footsteps: { walk: 0 }
      armed: { kit: [air_tank, swapper] }
      look:
        parts:
          suit: { color: "#2f3a36" }
          helmet: { color: "#1d2624" }
          visor: { color: "#5cff6e" }
          tank: { size: [0.22, 0.3, 0.55], at: [-0.34, 0.1, 0.3], color: "#4fb6f0" }

tables:
  guards:
    about: Who watches a ship.
    entries:
      guard: { weight: 6 }
      trooper: { weight: 2 }
      spotter: { weight: 2 }
      ironclad: { weight: 1.5 }
      deckhand: { weight: 2 }
      lamplighter: { weight: 2 }
      bulwark: { weight: 1, when: risk() >= 2 }
      signalman: { weight: 1, when: risk() >= 2 }
      stalker: { weight: 1, when: risk() >= 2 }

  shop_stock:
    about: What a shop may sell.
    entries:
      ammo_box: { weight: 4 }
      medkit: { weight: 3 }
      grenade: { weight: 2 }
      gadget: { weight: 3, table: gadgets }
      rifle: { weight: 1 }
      shotgun: { weight: 1 }
