# Air is kept by the room. A room that is full costs nothing.
events:
  air_changed:
    about: Adds to a room's air, or takes from it.
    fields:
      by: { type: number, about: A share of a full room. }
  gasped:
    about: Sent twice a second to one who has no air to breathe. Cancel it to give them some.

functions:
  air_at:
    about: From 0 to 1. Outside every room there is plenty.
    takes: { place: point }
    gives: "has(room_at(place), 'atmosphere') ? room_at(place).atmosphere.air : 1"
  airless:
    about: Too thin to breathe, to burn or to carry a sound.
    takes: { place: point }
    gives: air_at(place) < 0.35

components:
  atmosphere:
    about: A room's air.
    requires: [room]
    settings:
      refill: { default: 0.05, about: The share that life support puts back in a second. }
    state:
      air: { default: 1, min: 0, max: 1 }
    on:
      spawned:
        when: this.air < 1
        do:
          - attach: draughty
      air_changed:
        do:
          - set: { this.air: this.air + event.by }
          - if:
              when: this.air < 1
              then:
                - attach: draughty
                - attach: { component: silent_vacuum, to: world, for: 1s }

  draughty:
    about: A room that is short of air. It draws on its neighbours through open doors and holes, and slowly fills.
    on:
      flow:
        every: 250ms
        do:
          - each:
              in: rooms_open_to(self)
              where: has(it, 'atmosphere') and it.atmosphere.air > self.atmosphere.air + 0.05
              do:
                - let: { drawn: (it.atmosphere.air - self.atmosphere.air) * 0.06 }
                - emit: { event: air_changed, to: it, with: { by: -drawn } }
                - emit: { event: air_changed, with: { by: drawn } }
          - emit: { event: air_changed, with: { by: self.atmosphere.refill / 4 } }
          - if: { when: self.atmosphere.air == 1, then: [{ detach: draughty }] }
          - return_if: not airless(self)
          - each:
              in: occupants(self, 'breathing')
              where: alive(it) and not has(it, 'short_of_breath')
              do:
                - attach: { component: short_of_breath, to: it }
          - if:
              when: self.room.found
              then:
                - attach: { component: marker, for: 500ms, with: { shape: danger, text: No air } }

  silent_vacuum:
    about: On `world`, while any room is short of air. A noise that is made where there is no air is not heard.
    on:
      heard:
        scope: world
        priority: 100
        when: airless(event.at)
        do: [cancel]

  breathing:
    about: Holds its breath where there is no air, and then chokes.
    settings:
      holds: { default: 12s, min: 0.5 }
      choking: { default: 16, about: Damage in a second. }
    state:
      breath: { type: duration, start: this.holds, min: 0 }
    on:
      gasped:
        priority: -100
        do:
          - if:
              when: this.breath > 0
              then:
                - set: { this.breath: this.breath - 500ms }
                - effect: { to: self, sound: gasp }
              else:
                - emit: { event: damage, with: { amount: this.choking / 2, kind: suffocation } }

  short_of_breath:
    about: A room with no air attaches this, so that breathing costs nothing anywhere else.
    on:
      breathe:
        every: 500ms
        do:
          - cases:
              - when: not alive(self) or not has(self, 'breathing')
                do: [{ detach: short_of_breath }]
              - when: airless(self)
                do: [{ emit: gasped }]
              - when: self.breathing.breath < self.breathing.holds
                do: [{ set: { self.breathing.breath: "min(self.breathing.holds, self.breathing.breath + 2s)" } }]
              - do: [{ detach: short_of_breath }]

  air_supply:
    about: Whoever carries it can breathe anywhere, until it is empty.
    state:
      left: { default: 45s, min: 0 }
    details:
      left:
        text: ${ceil(this.left)} s of air
    on:
      gasped:
        scope: holder
        priority: 100
        when: this.left > 0
        do:
          - set: { this.left: this.left - 500ms }
          - cancel

agents:
  air_tank:
    extends: item
    name: Air tank
    about: Carry it, and you can breathe in a vented room.
    components:
      item: { quick: false }
      air_supply: {}
      for_sale: { price: 60 }
      look:
        parts:
          bottle: { size: [0.22, 0.22, 0.42], color: "#4fb6f0" }
          valve: { size: [0.1, 0.16, 0.1], at: [0, 0, 0.42], color: "#eaffff", glow: true }

hud:
  breath:
    slot: center
    order: 5
    when: has(self, 'breathing') and alive(self) and self.breathing.breath < self.breathing.holds
    text: "${airless(self) ? 'No air. Get out of this room.' : 'Catching your breath'}"
    bar: self.breathing.breath / self.breathing.holds
    color: "#9fdcff"

sounds:
  gasp:
    caption: Gasping
    zzfx: [0.35, 0, 62, 0.01, 0.04, 0.14, 0, 1, -1]
