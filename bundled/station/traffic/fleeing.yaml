events:
  frightened:
    about: Sent to one who is about to flee, or who has been attacked in their sleep.

components:
  flees:
    about: When a hostile comes near, it runs, and then goes back to its business.
    requires: [side]
    settings:
      within: 8
    on:
      look_out:
        every: 1s
        when: alive(self) and not has(self, 'companion') and size(foes(self, this.within)) > 0
        do:
          - find:
              in: foes(self, this.within)
              where: alive(it)
              then:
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
          - find:
              in: foes(self, 2 * self.flees.within)
              where: alive(it)
              then:
                - let: { danger: result }
                - if:
                    when: has(self, 'flight')
                    then:
                      - move_to: { to: "ahead(self, bearing(danger, self), 2 * self.flees.within)", within: 2 }
                    else:
                      - find:
                          within: 14
                          having: room
                          best: distance(it, danger) - distance(it, self) / 2
                          then:
                            - move_to: { to: "ahead(result, bearing(danger, result), 1.5)", within: 0.8, speed: 5 }
          - wait: 2s
        next:
          again: { to: run, done: true, when: "size(filter(foes(self, self.flees.within), alive(it))) > 0" }
          safe: { done: true }
      safe: { end: true }
