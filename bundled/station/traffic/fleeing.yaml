events:
  frightened:
    about: Sent to one who is about to flee, or who has been attacked in their sleep.

functions:
  is_threatened:
    about: Whether a living foe is near enough to one who `flees` to make it run.
    takes: { who: agent }
    gives: any(foes(who, who.flees.within), alive(it))

components:
  flees:
    about: When a hostile comes near, it runs, and then goes back to its business.
    requires: [side]
    settings:
      within: 8
    on:
      look_out:
        every: 1s
        when: alive(self) and not has(self, 'companion') and is_threatened(self)
        do:
          - emit: frightened
          - inject: fleeing

behaviours:
  fleeing:
    start: run
    states:
      run:
        grants: { engrossed: {} }
        do:
          - emit: { event: began, with: { doing: Fleeing } }
          - find: { in: "foes(self, 2 * self.flees.within)", as: danger, where: alive(danger) }
          - cases:
              - when: danger != none and has(self, 'flight')
                do:
                  - move_to: { to: "ahead(self, bearing(danger, self), 2 * self.flees.within)", within: 2 }
              - when: danger != none
                do:
                  - find:
                      within: 14
                      having: room
                      best: distance(it, danger) - distance(it, self) / 2
                      then: [{ move_to: { to: "ahead(result, bearing(danger, result), 1.5)", within: 0.8, speed: 5 } }]
          - wait: 2s
        next:
          again: { to: run, done: true, when: is_threatened(self) }
          safe: { done: true }
      safe: { end: true }
