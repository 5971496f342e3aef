components:
  remedy:
    about: Heals whoever uses it, and is used up.
    settings:
      heals: 60
    on:
      used:
        when: has(event.by, 'health')
        do:
          - let: { healed: "min(this.heals, event.by.health.max - event.by.health.current)" }
          - if:
              when: healed > 0
              then:
                - set: { event.by.health.current: event.by.health.current + healed }
                - effect: { sound: heal, burst: "#6fe6a0", text: "+${round(healed)}", color: "#6fe6a0" }
                - destroy: self
              else:
                - effect: { to: event.by, sound: dry_click, text: Not hurt }

agents:
  medkit:
    extends: item
    name: Medkit
    about: Use it to get back 60 health.
    components:
      item: { cells: 1, purpose: heal }
      remedy: {}
      for_sale: { price: 70, appeal: 6, enough: 3 }
      look:
        parts:
          case: { size: [0.34, 0.42, 0.16], color: "#eef2f8" }
          cross_along: { size: [0.24, 0.08, 0.03], at: [0, 0, 0.16], color: "#38e08a", glow: true }
          cross_across: { size: [0.08, 0.24, 0.03], at: [0, 0, 0.16], color: "#38e08a", glow: true }

sounds:
  heal:
    zzfx: [0.5, 0, 440, 0.02, 0.16, 0.25, 0, 1, 0, 0, 146, 0.07, 0.08]
