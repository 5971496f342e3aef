components:
  irradiates:
    about: At home, it harms whatever lives near it.
    settings:
      metres: 3
      damage: 2
    on:
      pulse:
        every: 3s
        when: is_incubating(self)
        do:
          - effect: { sound: geiger, burst: { color: "#b8ff4a", count: 3 } }
          - each:
              within: this.metres
              having: health
              where: alive(it) and (has(it, 'body') or has(it, 'growing')) and not is(it, 'alien')
              do:
                - emit: { event: damage, to: it, with: { amount: this.damage, kind: radiation } }

  hatches:
    settings:
      into: { type: { ref: agents }, default: alien }
      takes: 3m
    state:
      warmth: 0s
    details:
      warmth: { when: at_station(), text: "Hatches in ${ceil(this.takes - this.warmth)} s" }
    on:
      incubate:
        every: 1s
        when: is_incubating(self)
        do:
          - set: { this.warmth: this.warmth + 1s }
          - return_if: this.warmth < this.takes
          - effect: { sound: shriek, burst: { color: "#b8ff4a", count: 30 }, shake: 0.4 }
          - emit: { event: announced, to: world, with: { text: The egg has hatched } }
          - spawn: { agent: "${this.into}", at: "spots(self, 2)[0]" }
          - destroy: self

  biter:
    settings:
      damage: 12
      senses: { default: 14, about: "Metres, through walls." }

functions:
  is_incubating:
    about: Time does not fly for what a player is holding, so there is a chance to sell it.
    takes: { thing: agent }
    gives: at_station() and not (haste_left() > 0 and holder(thing) != none and has(holder(thing), 'pilot'))

behaviours:
  preying:
    start: hunt
    states:
      hunt:
        do:
          - find:
              in: foes(self, self.biter.senses)
              where: alive(it) and has(it, 'body')
              then:
                - emit: { event: began, with: { doing: Hunting } }
                - move_to: { to: result, within: 1.1 }
                - if:
                    when: alive(result) and distance(self, result) < 1.6
                    then:
                      - effect: { sound: bite }
                      - emit: { event: damage, to: result, with: { amount: self.biter.damage, kind: bite, source: self } }
              else:
                - emit: { event: began, with: { doing: Lurking } }
          - wait: 1s
        next:
          again: { to: hunt, done: true }
          late: { to: hunt, after: 6s }

agents:
  alien_egg:
    extends: loot
    name: Alien egg
    about: Worth a good deal. At home it irradiates, and in three minutes it hatches.
    components:
      item: { cells: 2 }
      valuable: { worth: 220 }
      irradiates: {}
      hatches: {}
      status: { doing: Warm to the touch }
      look:
        parts:
          shell: { size: [0.3, 0.3, 0.36], color: "#5a7a3a" }
          crown: { size: [0.18, 0.18, 0.12], at: [0, 0, 0.36], color: "#b8ff4a", glow: true, pulse: 1 }

  alien:
    extends: busy
    name: Alien
    about: It bites. Three shots kill it.
    components:
      health: { max: 70 }
      body: { walk: 3.6 }
      side: { name: aliens }
      biter: {}
      bleeds: {}
      perishes: {}
      behaviour: { use: preying }
      look:
        parts:
          legs: { size: [0.6, 0.8, 0.12], at: [0, 0, 0.06], color: "#2f4a22" }
          back: { size: [0.66, 0.44, 0.3], at: [-0.04, 0, 0.18], color: "#5a8a2f" }
          jaws: { size: [0.26, 0.3, 0.16], at: [0.4, 0, 0.2], color: "#eef2d0" }
          eyes: { size: [0.1, 0.32, 0.08], at: [0.26, 0, 0.48], color: "#b8ff4a", glow: true, when: alive(self) }

patches:
  tables:
    vault_loot: { entries: { alien_egg: { weight: 1, when: in_campaign() } } }
