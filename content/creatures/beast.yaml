# What all the creatures share. None can be killed, so each has a rule to learn instead.
events:
  flinched:
    about: Sent to a creature that something has hit, to no other effect.
  lunged:
    about: Has a creature strike whoever is in its reach.
  displayed:
    about: Sent to a creature as it does what it is known for. Whoever sees that has it in their bestiary.

functions:
  is_prey:
    about: Whether a creature would go for someone. It does not look inside things.
    takes: { hunter: agent, who: agent }
    gives: hostile(hunter, who) and alive(who) and has(who, 'body') and holder(who) == none

components:
  unkillable:
    about: Harm only makes it flinch.
    on:
      damage:
        priority: 100
        do:
          - cancel
          - effect: { sound: thud, burst: { color: "#8088a6", count: 4 } }
          - emit: flinched
          - if:
              when: event.source != none
              then:
                - emit: { event: hinted, to: event.source, with: { name: unkillable, text: It cannot be killed. Watch what it does. } }

  mauls:
    about: Strikes whoever is in reach, after a warning, and is then `sated` for a while.
    settings:
      damage: 40
      reach: 1.2
      winds_up: { default: 350ms, about: "From the warning to the blow, which a quick step escapes." }
      rests: 3s
    state:
      prey: { type: agent, about: Who was in reach at its last think. }
    on:
      think:
        do:
          - find:
              having: side
              within: this.reach
              as: prey
              where: not has(self, 'sated') and is_prey(self, prey) and exposed(self, prey)
          - set: { this.prey: prey }
      lunged:
        do:
          - find:
              having: side
              within: this.reach + 0.5
              where: is_prey(self, it) and exposed(self, it)
              then:
                - attach: { component: sated, for: this.rests }
                - effect: { at: result, sound: bite, burst: { color: "#ff6a5a", count: 14 } }
                - emit: { event: damage, to: result, with: { amount: this.damage, kind: bite, source: self } }
          - set: { this.prey: none }

  lunging:
    about: It is about to strike, or just has.

  sated:
    about: It has just struck, and will leave everyone alone for a moment.

behaviours:
  prowling:
    about: Extend this for a creature's mind. It wanders from room to room, and has a state to `strike` in.
    start: roam
    states:
      roam:
        do:
          - find:
              having: patrol_point
              # Unlike `within`, this takes in the floors above and below.
              where: distance(self, it) > 3 and distance(self, it) < 18
              best: random()
              then:
                - move_to: { to: result, within: 0.6 }
          - wait: 1s + random() * 2s
        next:
          again: { to: roam, done: true }
      strike:
        grants: { lunging: {} }
        do:
          - effect: { sound: snarl }
          - wait: self.mauls.winds_up
          - emit: lunged
          - wait: 600ms
        next:
          roam: { done: true }

agents:
  beast:
    about: Extend this for a creature that is on nobody's side, and put it in the table `monsters`.
    components:
      health: {}
      unkillable: {}
      body: { walk: 1.5 }
      side: { name: wild }
      menace: {}
      summonable: {}
      specimen: {}
      behaviour: { use: prowling }
      look:
        signs:
          lunging: { when: "has(self, 'lunging')", text: "!", color: "#ff5a5a" }

sounds:
  snarl:
    caption: Something snarls
    zzfx: [0.8, 0.1, 95, 0.03, 0.2, 0.2, 2, 2, 3, 0, 0, 0, 0.03, 1.5]
  bite:
    caption: Jaws snap
    zzfx: [0.9, 0.1, 320, 0, 0.02, 0.14, 4, 2, -20, 0, 0, 0, 0, 2]
