agents:
  hound:
    # From `guard` it keeps its eyes, ears, side and signs, and the takedown. It drops the rest.
    extends: guard
    name: Hound
    about: Follows footprints and pounces. Sneak to leave none, or throw it something.
    components:
      armed: $remove
      radio: $remove
      duty: $remove
      manoeuvres: $remove
      behaviour: { use: hound }
      health: { max: 50 }
      sight: { range: 5, angle: 120 }
      look:
        parts:
          $replace: # Without this, these boxes would be added to a guard's.
            legs: { size: [0.6, 0.3, 0.22], color: "#2a1d24" }
            back: { size: [0.76, 0.36, 0.28], at: [-0.05, 0, 0.22], color: "#d9742b" }
            head: { size: [0.3, 0.32, 0.26], at: [0.42, 0, 0.4], color: "#f09a4a" }
            muzzle: { size: [0.22, 0.16, 0.12], at: [0.64, 0, 0.42], color: "#2a1d24" }
            ears: { size: [0.08, 0.42, 0.14], at: [0.32, 0, 0.64], color: "#2a1d24" }
            eyes: { size: [0.08, 0.26, 0.06], at: [0.53, 0, 0.63], color: "#ffe14a", glow: true, when: alive(self) }
            tail: { size: [0.3, 0.07, 0.07], at: [-0.55, 0, 0.46], color: "#f09a4a" }
            warning:
              size: [3, 0.08, 0.03]
              at: [2.2, 0, 0.02]
              color: "#ff5a5a"
              glow: true
              when: self.behaviour.state == 'crouch'
        signs:
          tracking: { when: self.behaviour.state == 'track', text: On your trail, color: "#ffb35a" }
          fetching: { when: self.behaviour.state == 'fetch', text: Fetching, color: "#9fdcff" }

# A mind is a state machine. A state's `do` runs in order and may take time. `next` says when to leave it.
# The base game's `watch` still does the seeing and hearing, so this only decides what to do about them.
behaviours:
  hound:
    start: prowl
    state:
      followed: { type: number, about: The id of the last footprint that it sniffed. Later ones have higher ids. }
    states:
      prowl:
        do:
          - wait: 2s
          - find:
              within: 14
              having: patrol_point
              best: random()
              then:
                - move_to: { to: result, within: 0.5, speed: 1.8 }
        next:
          track: { on: scented, when: id(event.print) > this.followed, do: [{ effect: { sound: sniff } }] }
          chase: { on: alerted }
          prowl: { done: true }

      track:
        do:
          - find:
              within: 4
              having: scent
              where: id(it) > this.followed
              best: id(it)
              then:
                - set: { this.followed: id(result) }
                - move_to: { to: "point(result.position.x, result.position.y)", within: 0.3, speed: 2.6 }
              else:
                - wait: 3s # The trail has run out.
        next:
          chase: { on: alerted }
          prowl: { done: true, after: 3s }
          track: { done: true }

      chase:
        think: 100ms
        grants: { wary: {} } # Held for as long as it is in this state.
        do:
          - move_to: { to: self.watch.lead, within: 0.5, speed: 5 }
          - wait: 1s
        next:
          crouch: { when: "is_sure(self) and distance(self, self.watch.lead) < 3.5" }
          chase: { when: self.watch.in_sight, after: 500ms }
          prowl: { done: true }

      # It shows where it will leap, and then keeps to that line, so a player can step aside.
      crouch:
        grants: { wary: {} }
        do:
          - turn_to: bearing(self, self.watch.lead)
          - effect: { sound: bark }
          - noise: { reach: 8, kind: shout }
          - wait: 500ms
        next:
          pounce: { done: true }

      pounce:
        grants: { wary: {}, biting: {} }
        do:
          - launch: { agent: self, facing: self.position.facing, speed: 12, range: 4 }
          - wait: 1200ms
        next:
          chase: { done: true }

      fetch:
        grants: { dazed: {} } # It has eyes for nothing else, so it can be taken down from any side.
        do:
          - move_to: { to: self.watch.lead, within: 0.5, speed: 5 }
          - wait: 4s
        next:
          prowl: { done: true }

    # These are tried from every state.
    any:
      fetch:
        on: heard
        when: event.kind == 'clatter' and has(event.source, 'item')
        do:
          - set: { self.watch.lead: event.at }
          - effect: { sound: yip }
      chase:
        when: self.watch.in_sight and not has(self, 'wary') and not has(self, 'dazed') and is_sure(self)

components:
  biting:
    about: While it flies, it harms the first enemy that it meets.
    settings:
      damage: 20
    on:
      struck:
        when: event.what != none
        do:
          - if:
              when: hostile(self, event.what)
              then:
                - emit: { event: damage, to: event.what, with: { amount: this.damage, kind: bite, source: self } }
              else: [cancel]

# Ships draw their guards from this table. The base game's weights come to 11.5.
patches:
  tables:
    guards:
      entries:
        hound: { weight: 3 }

sounds:
  sniff:
    zzfx: [0.4, 0.1, 900, 0.02, 0.2, 0.03, 4, 1, 0, 0, 0, 0, 0.09, 5, 0, 0, 0, 1, 0, 1]
  bark:
    zzfx: [0.8, 0.1, 240, 0.01, 0.05, 0.1, 2, 2, -8, 0, 0, 0, 0, 0.5, 0, 0, 0.16]
  yip:
    zzfx: [0.5, 0.1, 700, 0.01, 0.04, 0.08, 1, 1, 18]
