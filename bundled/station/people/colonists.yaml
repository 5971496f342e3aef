events:
  perished:
    about: Sent to one who has died, and is past helping up.

components:
  named:
    about: It has a name of its own, and a menu.
    settings:
      names: { type: { list: phrase } }
    state:
      name: phrase
    interactions:
      talk:
        label: Talk to ${this.name}
        priority: -2
        when: alive(self) and at_station()
        do:
          - emit: { event: consulted, with: { by: user } }
    on:
      spawned:
        when: size(this.names) > 0
        do:
          - find:
              in: this.names
              best: random() - namesakes(it)
              then:
                - set: { this.name: "${result}" }
      introduce:
        event: spawned
        do:
          - each:
              in: players()
              do:
                - emit:
                    event: hinted
                    to: it
                    with: { name: colonists, text: "Colonists need food, air and a bed. Talk to one to set their work, or to hire them." }
      consulted:
        do:
          - open: { menu: colonist, to: event.by }

  perishes:
    about: It is mourned when it dies, and soon gone.
    on:
      died:
        priority: -200
        when: not has(self, 'revivable')
        do:
          - emit: perished
      perished:
        do:
          - release: self
          - effect: { sound: downed, burst: { color: "#dfe8ff", count: 18 } }
          - emit: { event: began, with: { doing: Dead } }
          - emit: { event: announced, to: world, with: { text: "${name_of(self)} has died" } }
          - attach: { component: fleeting, with: { lasts: 20s } }

  recovers:
    about: It heals slowly, once it has been left in peace for a while.
    requires: [health]
    state:
      hurt_at: 0s
    on:
      damaged:
        do:
          - set: { this.hurt_at: time }
      heal:
        every: 10s
        when: alive(self) and self.health.current < self.health.max and abs(time - this.hurt_at) > 20s
        do:
          - set: { self.health.current: "min(self.health.max, self.health.current + self.health.max / 20)" }

  breathes_for_holder:
    about: Whoever has it needs no air.
    on:
      gasped:
        scope: holder
        priority: 100
        runs_before: air_supply
        do: [cancel]

functions:
  namesakes:
    takes: { name: phrase }
    gives: size(filter(all_with('named'), it.named.name == name))
  priority_label:
    takes: { priority: number }
    cases:
      - { when: priority == 0, says: Never }
      - { when: priority == 1, says: Last }
      - { when: priority == 2, says: Soon }
      - { says: First }

menus:
  colonist:
    title: ${name_of(self)}
    text: ${details(self)}. Choose a trade to change how soon they turn to it.
    items:
      trade:
        order: 1
        in: filter(carried(self), has(it, 'trade'))
        label: "${it}, skill ${floor(it.trade.skill)}"
        value: ${priority_label(it.trade.priority)}
        color: "#7ff0ff"
        stay: true
        do:
          - set: { it.trade.priority: (it.trade.priority + 3) % 4 }
      hire:
        order: 2
        when: has(self, 'hireable') and not has(self, 'companion') and alive(self)
        label: Hire for the next job
        refusals:
          credits: { when: self.hireable.fee > campaign.wallet.credits, text: Not enough credits. }
        detail: They follow you, fight when you are found, and help you up. If they go down, help them up soon, or they are lost.
        value: ${self.hireable.fee} cr
        color: "#ffe27a"
        do:
          - call: { procedure: hire, with: { boss: user } }
      dismiss:
        order: 2
        when: has(self, 'hireable') and has(self, 'companion')
        label: Send back to work
        value: +${self.hireable.fee} cr
        color: "#6fe6a0"
        do:
          - set: { campaign.wallet.credits: campaign.wallet.credits + self.hireable.fee }
          - emit: dismissed
      lungs:
        order: 3
        when: has(self, 'breathing') and needs_air(self)
        in: entries('implants')
        refusals:
          credits: { when: it.for_sale.price > campaign.wallet.credits, text: Not enough credits. }
        label: Fit ${it.name}
        detail: ${it.about}
        value: ${it.for_sale.price} cr
        color: "#ffe27a"
        stay: true
        do:
          - set: { campaign.wallet.credits: campaign.wallet.credits - it.for_sale.price }
          - spawn: { agent: "${it}", as: implant }
          - emit: { event: handed_over, to: implant, with: { to: self } }

tables:
  implants:
    entries:
      robotic_lungs: { weight: 1 }

agents:
  colonist:
    extends: busy
    name: Colonist
    about: Hauls, farms, repairs and smuggles, and can be hired for a job. Needs air, sleep and food, so build a farm first.
    components:
      for_sale: { price: 120 }
      health: {}
      body: { walk: 3.2 }
      side: { name: crew }
      named:
        names: [Ada, Bo, Cass, Dov, Edie, Finn, Gus, Hana, Ike, Jo, Kit, Lev, Mina, Ned, Odo, Pia, Quin, Rae, Sol, Tam, Una, Vic, Wyn, Xan, Yara, Zed, Ash, Bea, Cy, Dot, Eli, Fay]
      worker: { trades: [hauling, farming, repairing, smuggling], learns: 0.1 }
      behaviour: { use: working }
      breathing: { holds: 20s }
      hungry: {}
      sleepy: {}
      feels_heat: { least: -5, most: 50 }
      morale: {}
      memory: { lasts: 120m }
      sociable: {}
      charming: {}
      hireable: {}
      flees: {}
      recovers: {}
      perishes: {}
      bleeds: {}
      flammable: {}
      loose: { speed: 2, fits: false }
      look:
        signs:
          hunger: { when: "alive(self) and has(self, 'hungry') and self.hungry.full < 0.15", text: Starving, color: "#ff8a7a" }
          air: { when: "alive(self) and has(self, 'short_of_breath') and needs_air(self)", text: No air, color: "#9fdcff" }
        parts:
          boots: { size: [0.32, 0.4, 0.2], color: "#39445c" }
          overalls: { size: [0.42, 0.5, 0.44], at: [0, 0, 0.2], color: "#4f9f6a" }
          head: { size: [0.34, 0.34, 0.3], at: [0.02, 0, 0.64], color: "#e0b08a", when: id(self) % 3 == 0 }
          tanned_head: { size: [0.34, 0.34, 0.3], at: [0.02, 0, 0.64], color: "#b07a50", when: id(self) % 3 == 1 }
          dark_head: { size: [0.34, 0.34, 0.3], at: [0.02, 0, 0.64], color: "#7a4f35", when: id(self) % 3 == 2 }
          cap: { size: [0.36, 0.38, 0.1], at: [-0.02, 0, 0.92], color: "#8fd6a0" }
          peak: { size: [0.16, 0.3, 0.04], at: [0.24, 0, 0.92], color: "#2f6f4a" }

  robot:
    extends: colonist
    name: Robot
    about: A colonist that needs neither air nor food. It still likes a nap.
    components:
      for_sale: { price: 260 }
      breathing: $remove
      hungry: $remove
      named: { names: [Cog, Rivet, Tock, Widget, Servo, Ohm, Gasket, Dynamo] }
      look:
        parts:
          overalls: { color: "#8fa0c0" }
          cap: { size: [0.4, 0.42, 0.42], at: [0, 0, 0.62], color: "#c9d6f0" }
          peak: { size: [0.08, 0.3, 0.1], at: [0.2, 0, 0.82], color: "#7ff0ff", glow: true }

  robotic_lungs:
    extends: deep_lungs
    name: Robotic lungs
    about: Lungs. Whoever has them needs no air.
    components:
      for_sale: { price: 220 }
      alters: { breath: 0s }
      breathes_for_holder: {}
      look:
        parts:
          left: { color: "#5affc8" }
          right: { color: "#5affc8" }

patches:
  tables:
    suit_parts: { entries: { robotic_lungs: { weight: 1, when: is_founded() } } }
