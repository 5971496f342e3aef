# The hideout is always warm. Modules lose heat through each wall that faces space, and share it through the others.
functions:
  degrees_at:
    takes: { place: point }
    gives: "has(room_at(place), 'climate') ? room_at(place).climate.degrees : 20"

components:
  climate:
    about: On the room of a module.
    settings:
      outside: -30
      leaks: { default: 0.0025, about: The share of the difference that an outer wall lets through in two seconds. }
      shares: { default: 0.15, about: "The same, for a wall between two rooms." }
    state:
      degrees: 15
    on:
      settle:
        every: 2s
        do:
          - set:
              this.degrees: >-
                this.degrees + sum([0, 90, 180, 270], room_at(ahead(self, it, 4)) == none
                ? this.leaks * (this.outside - this.degrees) : this.shares * (degrees_at(ahead(self, it, 4)) - this.degrees))

  heater:
    about: Warms or cools its room toward its `aim`. Damaged, that strays further with each glitch.
    settings:
      wanted: 22
      power: { default: 2, about: Degrees in two seconds. }
    state:
      aim: { type: number, start: this.wanted, min: -70, max: 130 }
      strays: { default: 0, about: Degrees that each glitch adds to its aim. }
    on:
      heat:
        every: 2s
        when: works(self) and has(room_at(self), 'climate')
        do:
          - let: { air: room_at(self) }
          - set: { air.climate.degrees: "air.climate.degrees + clamp(this.aim - air.climate.degrees, -this.power, this.power)" }
          - if:
              when: this.aim == this.wanted
              then:
                - emit: { event: began, with: { doing: "Keeping ${this.wanted} degrees" } }
              else:
                - emit: { event: stalled, with: { why: "Running wild: ${this.aim} degrees" } }
      broke_down:
        do:
          - set: { this.strays: "chance(0.5) ? 3 : -3" }
      glitched:
        do:
          - set: { this.aim: this.aim + this.strays }
      mended:
        do:
          - set: { this.aim: this.wanted, this.strays: 0 }

  feels_heat:
    about: It is harmed outside a range of degrees.
    settings:
      least: 0
      most: 45
    details:
      degrees: { order: 3, text: "${round(degrees_at(self))} degrees here" }
    on:
      shiver:
        every: 5s
        when: not is_stowed(self) and (degrees_at(self) < this.least or degrees_at(self) > this.most)
        do:
          - emit: { event: damage, with: { amount: 2, kind: "${degrees_at(self) < this.least ? 'cold' : 'heat'}" } }

agents:
  radiator:
    extends: [legible, furniture, machine]
    name: Radiator
    about: Warms the module that it stands in. Draws 1 power.
    components:
      for_sale: { price: 40 }
      heater: {}
      draws_power: {}
      wears: { down_to: 0.5 }
      upkept: {}
      look:
        parts:
          body: { size: [0.4, 0.9, 0.7], at: [-0.2, 0, 0], color: "#aab4c6" }
          bars: { size: [0.3, 0.76, 0.05], at: [-0.2, 0, 0.7], color: "#ff7a2e", glow: true, when: self.powered.on }

hud:
  coldest:
    slot: top_left
    order: 13
    small: true
    when: is_founded() and any(all_with('climate'), it.climate.degrees < 7) and size(all_with('feels_heat')) > 0
    text: A module is too cold. Build or repair a heater.
    color: "#9fdcff"
  hottest:
    slot: top_left
    order: 13
    small: true
    when: is_founded() and any(all_with('climate'), it.climate.degrees > 40)
    text: A module is too hot. Repair its heater.
    color: "#ff8a7a"
