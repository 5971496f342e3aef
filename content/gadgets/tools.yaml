# What everyone is issued with.
events:
  transmitted:
    about: Sent to `world` when a walkie-talkie sends something.
    fields:
      from: { type: agent, about: The walkie-talkie. }
  squawked:
    about: Has a walkie-talkie make a noise.

functions:
  has_walkie:
    about: Whether an agent carries a walkie-talkie that works.
    takes: { who: agent }
    gives: any(carried(who), has(it, 'walkie') and works(it))

components:
  walkie:
    about: Carries its holder's chat and pings to every other one, out loud, and picks up the guards' radios.
    settings:
      carried: { default: 2.5, about: Metres that it can be heard from in a pocket. }
      lying: { default: 9, about: "The same, on the floor." }
    on:
      said:
        scope: holder
        when: works(self)
        do:
          - emit: { event: transmitted, to: world, with: { from: self } }
      pinged:
        scope: holder
        when: works(self)
        do:
          - emit: { event: transmitted, to: world, with: { from: self } }
      used:
        when: works(self)
        do:
          - effect: { to: event.by, sound: radio }
          - emit: { event: transmitted, to: world, with: { from: self } }
      transmitted:
        scope: world
        when: event.from != self
        do:
          - emit: squawked
      # The knock leaves it crackling for a while.
      landed:
        do:
          - repeat:
              times: 4
              do:
                - emit: { event: squawked, after: 1s + it * 2500ms }
      squawked:
        when: works(self)
        do:
          - effect: { sound: radio }
          - noise: { reach: "holder(self) == none ? this.lying : this.carried", kind: voice }
      radioed:
        scope: world
        priority: -200
        when: works(self) and works(target) and holder(self) != none
        do:
          - effect:
              to: holder(self)
              sound: radio
              text: "Overheard: trouble in the ${room_at(target) == none or room_at(target).room.prefab == none ? 'ship' : room_at(target).room.prefab.name}"
              color: "#ffb35a"

  torch:
    about: Use it to switch it on or off. It shines only from a hand, and shows guards whoever has it.
    requires: [lamp]
    state:
      on: false
    details:
      switch:
        text: "${this.on ? 'On' : 'Off'}"
    on:
      used:
        do:
          - set: { this.on: not this.on, self.lamp.lit: this.on and works(self) }
          - effect: { sound: dry_click }
      shine:
        every: 250ms
        when: this.on
        do:
          - set: { self.lamp.lit: works(self) and slot(self) != 'pack' }
          - if:
              when: self.lamp.lit and holder(self) != none
              then:
                - attach: { component: lit_up, to: holder(self), for: 500ms }
      picked_up:
        when: off_hand(event.by) == none
        do:
          - carry: { agent: self, by: event.by, slot: off_hand }

agents:
  walkie_talkie:
    extends: item
    name: Walkie-talkie
    about: Carries chat and pings beyond earshot. Thrown, it crackles and draws guards.
    components:
      item: { cells: 0 }
      walkie: {}
      for_sale: { price: 30 }
      battery: {}
      explained: {}
      look:
        parts:
          case: { size: [0.12, 0.2, 0.3], color: "#ffb84a" }
          grille: { size: [0.14, 0.14, 0.1], at: [0, 0, 0.05], color: "#2b3044" }
          aerial: { size: [0.04, 0.04, 0.22], at: [0, 0.06, 0.3], color: "#dfe8ff", glow: true }

  torch:
    extends: item
    name: Torch
    about: Use it to switch it on or off. It lights the way, and gives you away.
    components:
      item: { cells: 0 }
      torch: {}
      explained: {}
      battery: {}
      lamp: { color: "#fff3d0", reach: 9, angle: 55, brightness: 1.1, lit: false }
      look:
        parts:
          barrel: { size: [0.34, 0.11, 0.11], color: "#39445c" }
          head: { size: [0.1, 0.17, 0.17], at: [0.2, 0, -0.03], color: "#aab4c6" }
          bulb: { size: [0.05, 0.15, 0.15], at: [0.27, 0, -0.02], color: "#fff3d0", glow: true, when: self.lamp.lit }
