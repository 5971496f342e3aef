# A crop and its box are two agents with the same `health`. The box wears; the crop suffers from bad air, cold and thirst.
components:
  seedbed:
    about: Asks to be sown while it is empty, and holds what grows.
    settings:
      crop: { type: { ref: agents }, default: crop }
    on:
      ask:
        every: 5s
        when: alive(self) and not is_stowed(self) and size(carried(self)) == 0
        do:
          - emit: { event: stalled, with: { why: Needs sowing } }
          - emit: { event: help_wanted, to: world, with: { site: self, name: sow, trade: farming, label: Sowing, takes: 3s } }
      worked:
        when: event.name == 'sow' and size(carried(self)) == 0
        do:
          - emit: { event: began, with: { doing: "" } }
          - effect: { sound: put_down, burst: { color: "#8fd65a", count: 6 } }
          - spawn: { agent: "${this.crop}", as: crop }
          - carry: { agent: crop, slot: soil }
      destroyed:
        do:
          - destroy: carried(self)[0]

  growing:
    about: Ripens while it is not being harmed and its box is whole, asks to be picked, and grows again.
    settings:
      takes: 3m
      yields: { type: { ref: agents }, default: greens }
      count: 2
    state:
      ripeness: { default: 0, min: 0, max: 1 }
      harmed_at: 0s
    on:
      damaged:
        do:
          - set: { this.harmed_at: time }
          - emit: { event: stalled, with: { why: "${crop_complaint(event.kind)}" } }
      grow:
        every: 5s
        when: not is_stowed(self) and time > this.harmed_at + 6s
        do:
          - if:
              when: holder(self) == none or alive(holder(self))
              then:
                - set: { this.ripeness: this.ripeness + 5s / this.takes }
                - emit: { event: began, with: { doing: "Growing: ${floor(100 * this.ripeness)}%" } }
          - return_if: this.ripeness < 1
          - if:
              when: count(this.yields) < 8 + sum(all_with('stockroom'), it.depot.each)
              then:
                - emit: { event: help_wanted, to: world, with: { site: self, name: pick, trade: farming, label: Picking, takes: 3s } }
              else:
                - emit: { event: began, with: { doing: "Ripe, but there is no room for more. A depot would help." } }
      worked:
        when: event.name == 'pick' and this.ripeness == 1
        do:
          - set: { this.ripeness: 0 }
          - effect: { sound: pick_up, burst: { color: "#8fd65a", count: 8 } }
          - repeat:
              times: this.count
              do:
                - spawn: { agent: "${this.yields}", at: "ahead(event.by, 360 * random(), 0.25)" }
      died:
        do:
          - effect: { burst: { color: "#8a7a4f", count: 8 } }
          - destroy: self

  thirsty:
    about: Asks to be watered, and withers when it is dry.
    settings:
      lasts: 6m
    state:
      water: { default: 1, min: 0, max: 1 }
    details:
      water: { text: "Water: ${round(100 * this.water)}%" }
    on:
      dry:
        every: 5s
        when: not is_stowed(self)
        do:
          - set: { this.water: this.water - 5s / this.lasts }
          - if:
              when: this.water < 0.3
              then:
                - emit: { event: help_wanted, to: world, with: { site: self, name: water, trade: farming, label: Watering, takes: 2s } }
          - if:
              when: this.water == 0
              then:
                - emit: { event: damage, with: { amount: 0.5, kind: thirst } }
      worked:
        when: event.name == 'water'
        do:
          - set: { this.water: 1 }
          - effect: { sound: hiss, burst: { color: "#4fb6f0", count: 8 } }

  needs_fresh_air:
    settings:
      least: 0.6
    on:
      sniff:
        every: 5s
        when: not is_stowed(self) and air_at(self) < this.least
        do:
          - emit: { event: damage, with: { amount: 2, kind: air } }

agents:
  planter_box:
    extends: [legible, furniture]
    name: Planter
    about: Grows greens, once it is sown.
    components:
      for_sale: { price: 25 }
      health: { max: 40 }
      temperamental: {}
      wears: { daily: 0.1 }
      upkept: {}
      seedbed: {}
      look:
        load: 0.4
        parts:
          box: { size: [0.92, 0.92, 0.36], color: "#8a6a44" }
          soil: { size: [0.78, 0.78, 0.05], at: [0, 0, 0.36], color: "#3a2a1f" }

  crop:
    extends: legible
    name: Crop
    components:
      health: { max: 40 }
      growing: {}
      thirsty: {}
      needs_fresh_air: {}
      feels_heat: { least: 6, most: 40 }
      recovers: {}
      look:
        parts:
          shoot: { size: [0.16, 0.16, 0.16], color: "#8fd65a" }
          leaves: { size: [0.6, 0.24, 0.1], at: [0, 0, 0.14], color: "#6fbf4a", when: self.growing.ripeness > 0.25 }
          more_leaves: { size: [0.24, 0.6, 0.1], at: [0, 0, 0.24], color: "#5aa83f", when: self.growing.ripeness > 0.5 }
          head: { size: [0.36, 0.36, 0.24], at: [0, 0, 0.32], color: "#8fd65a", when: self.growing.ripeness > 0.75 }
          fruit: { size: [0.2, 0.2, 0.16], at: [0, 0, 0.56], color: "#ffd24a", glow: true, when: self.growing.ripeness == 1 }

  greens:
    extends: ware
    name: greens
    about: Food for colonists, and what a galley, a medlab and a biotank work with.
    components:
      food: {}
      look:
        parts:
          bunch: { size: [0.3, 0.26, 0.18], color: "#6fbf4a" }
          tips: { size: [0.16, 0.34, 0.08], at: [0.1, 0, 0.14], color: "#b8f08a" }

  meal:
    extends: ware
    name: a meal
    about: Hot food, which cheers a colonist.
    components:
      food: { cheers: 0.1 }
      look:
        parts:
          tray: { size: [0.32, 0.4, 0.05], color: "#dfe8ff" }
          stew: { size: [0.2, 0.24, 0.1], at: [0, 0, 0.05], color: "#d9822b" }

functions:
  crop_complaint:
    about: What a crop's sign says after it has taken a kind of damage.
    takes: { kind: text }
    cases:
      - { when: kind == 'thirst', says: Needs water }
      - { when: kind == 'cold', says: Too cold }
      - { when: kind == 'heat', says: Too hot }
      - { when: kind == 'air', says: Bad air }
      - { says: Hurt }
  selected_crop:
    about: What grows in the planter that a player has selected, or none.
    takes: { who: agent }
    gives: "has(selected_by(who), 'seedbed') and not is_planning(who) ? carried(selected_by(who))[0] : none"

hud:
  selected_crop:
    slot: bottom_right
    order: -8.5
    in: "details(selected_crop(self) == none ? world : selected_crop(self))"
    when: selected_crop(self) != none
    text: "${selected_crop(self)}: ${it}"
    small: true
  food:
    slot: top_left
    order: 12
    small: true
    when: is_founded() and size(all_with('hungry')) > 0 and size(all_with('food')) > 0
    text: Food ${size(all_with('food'))}, for ${size(all_with('hungry'))}
    color: "#9fb4d8"
  no_food:
    slot: top_left
    order: 12
    small: true
    when: is_founded() and size(all_with('hungry')) > 0 and size(all_with('food')) == 0
    text: "No food in store. ${count('planter_box') == 0 ? 'Build a farm, or planters.' : ''}"
    color: "#ff8a7a"
