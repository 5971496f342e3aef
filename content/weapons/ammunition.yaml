events:
  rounds_changed:
    about: Adds to an agent's spare rounds, or takes from them.
    fields:
      by: number

functions:
  spare_rounds:
    about: What an agent could reload with.
    takes: { who: agent }
    gives: "has(who, 'ammo_pouch') ? who.ammo_pouch.rounds : 0"

components:
  ammo_pouch:
    about: Spare rounds. One kind fits every gun, and costs no cells.
    settings:
      endless: false
    state:
      rounds: { default: 32, min: 0 }
    on:
      rounds_changed:
        when: not this.endless
        do:
          - set: { this.rounds: this.rounds + event.by }
          - if:
              when: event.by > 0
              then:
                - effect: { to: self, text: "+${event.by} rounds", color: "#ffd37a" }

  ammunition:
    about: Goes straight into the pouch of whoever picks it up.
    settings:
      rounds: 10
    on:
      picked_up:
        priority: -10
        when: has(event.by, 'ammo_pouch')
        do:
          - emit: { event: rounds_changed, to: event.by, with: { by: this.rounds } }
          - destroy: self

agents:
  ammo_box:
    extends: item
    name: Ammunition
    about: Rounds for any gun.
    components:
      item: { cells: 0, quick: false }
      ammunition: {}
      for_sale: { price: 25 }
      look:
        parts:
          box: { size: [0.3, 0.4, 0.18], color: "#56643f" }
          rounds: { size: [0.18, 0.3, 0.07], at: [0, 0, 0.18], color: "#ffd37a", glow: true }
