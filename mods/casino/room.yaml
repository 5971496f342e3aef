rooms:
  casino:
    name: Casino
    # Every ship asks for `common` rooms, so this turns up by itself. The contract asks for `casino`.
    tags: [common, casino]
    color: "#8a3a6e"
    lamp: pink_lamp
    # Doors are cut only where the `+` of two rooms meet, so give it plenty.
    map: |
      ###+++++###
      #ss.....ss#
      +....*....+
      +.t.....t.+
      +....p....+
      +.o.....o.+
      +....g....+
      #bbv.....h#
      ####++++###
    legend:
      s: { agent: claw_machine, facing: south }
      t: card_table
      b: counter
      h: shrub
      v: { agent: old_brandy, chance: 0.5 }
      o: { tile: pillar }
      p: { spot: prize } # What a contract places in this room goes here.
      g: { spot: guard }

components:
  claw:
    about: A few free goes. A win drops a chip at once, and is loud enough to bring a guard.
    settings:
      odds: { default: 0.35, min: 0, max: 1, about: The chance that a go wins. }
    state:
      goes: 3
    interactions:
      grab:
        label: Work the claw (${this.goes} left)
        hold: 700ms
        when: this.goes > 0
        do:
          - set: { this.goes: this.goes - 1 }
          - if:
              when: chance(this.odds)
              then:
                - spawn: { agent: casino_chip, at: user }
                # An `effect` is for players, and a `noise` is for guards.
                - effect: { sound: jackpot, text: A winner, color: "#ffe27a", burst: "#ffe27a", flash: "#ffe27a" }
                - noise: { reach: 10, kind: bells, source: user }
              else:
                - effect: { sound: let_down, text: It slipped }

agents:
  claw_machine:
    extends: furniture
    name: Claw machine
    components:
      claw: {}
      look:
        # Sizes and places are [forward, right, up]. The camera looks down, so the lights are on top.
        parts:
          cabinet: { size: [0.7, 0.76, 1], color: "#b3263f" }
          tray: { size: [0.2, 0.6, 0.1], at: [0.4, 0, 0.4], color: "#d8b25a" }
          glass: { size: [0.4, 0.66, 0.3], at: [0.13, 0, 1], color: "#9fe6ff", fade: 0.6 }
          claw: { size: [0.16, 0.16, 0.12], at: [0.13, 0, 1.05], color: "#d8b25a", bob: 0.1 }
          lights:
            size: [0.2, 0.66, 0.16]
            at: [-0.2, 0, 1]
            color: "#ffe27a"
            glow: true
            pulse: 1
            when: self.claw.goes > 0

  casino_chip:
    extends: loot
    name: Casino chip
    about: Good at any table in the sector.
    components:
      item: { cells: 0 }
      clatters: { damage: 0 } # A shower of them should not hurt.
      valuable: { worth: 50 }
      look:
        parts:
          chip: { size: [0.3, 0.3, 0.06], color: "#ff4ad8", glow: true }
          stripe: { size: [0.32, 0.1, 0.07], color: "#ffffff" }

sounds:
  jackpot:
    zzfx: [0.6, 0, 880, 0, 0.6, 0.3, 1, 1, 0, 0, 220, 0.06, 0.12]
  let_down:
    zzfx: [0.4, 0, 260, 0, 0.15, 0.1, 2, 1, 0, 0, -60, 0.08]
