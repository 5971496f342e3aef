components:
  container:
    about: Holds loot until somebody opens it. What it holds is drawn when it spawns, so the seed decides.
    settings:
      table: { type: { ref: tables }, default: crate_loot }
      draws: { default: 2, min: 0, max: 8 }
      luck: { default: 1, min: 0, max: 1, about: How likely each draw is to give anything. }
      label: { type: phrase, default: Open }
      shows: { default: true, about: Guards can tell that it has been opened. }
    state:
      holds: { type: { list: { ref: agents } } }
      open: false
    on:
      spawned:
        do:
          - repeat:
              times: this.draws
              do:
                - let: { drawn: roll(this.table) }
                - continue_if: drawn == none or not chance(this.luck)
                - append: { this.holds: "${drawn}" }
    interactions:
      open:
        label: "${this.label}: ${self}"
        purpose: loot
        hold: 600ms
        when: not this.open
        do:
          - set: { this.open: true }
          - if: { when: this.shows, then: [{ attach: evidence }] }
          - if:
              when: size(this.holds) == 0
              then:
                - effect: { to: user, text: Empty, color: "#9fb4d8" }
          - effect: { sound: lid, burst: { color: "#d9a45a", count: 8 } }
          - noise: { reach: 3, kind: clatter, source: user }
          - each:
              in: this.holds
              do:
                - let:
                    spot: ahead(self, bearing(self, user) + (random() - 0.5) * 80, 0.9)
                - spawn:
                    agent: ${it}
                    at: "standable(spot) ? spot : user"
                    facing: random() * 360
          - set: { this.holds: [] }

agents:
  crate:
    name: Crate
    about: Low enough to see and shoot over.
    components:
      obstacle: {}
      container: {}
      flammable: { feeds: 2 }
      look:
        parts:
          box: { size: [0.84, 0.84, 0.55], color: "#a9772f" }
          band: { size: [0.88, 0.16, 0.57], color: "#3b2d1a" }
          lid: { size: [0.9, 0.9, 0.12], at: [0, 0, 0.55], color: "#c8923f", when: not self.container.open }
          latch:
            size: [0.22, 0.22, 0.04]
            at: [0, 0, 0.67]
            color: "#ffe27a"
            glow: true
            when: not self.container.open
          hollow: { size: [0.68, 0.68, 0.03], at: [0, 0, 0.56], color: "#1b140b", when: self.container.open }

sounds:
  lid:
    zzfx: [0.55, 0.1, 130, 0.01, 0.06, 0.14, 2, 1.5, 3, 0, 90, 0.07, 0, 0.8]
