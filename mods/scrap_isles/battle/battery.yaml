# A battery's charge is the `readiness` of its `turn_taker`, so the engine skips to the next one that is full.
events:
  charged:
    about: Sent to a robot to add to its charge, or with less than 0, to spend it.
    fields: { amount: number }

components:
  solar_battery:
    about: Fills at the robot's speed. Emptied, it burns out.
    settings:
      idling: { default: 20, about: "A turn uses at least this, so that waiting lets others go." }
    on:
      reckoned:
        do:
          - set: { self.turn_taker.pace: "speed_of(self) * (has(self, 'burnt_out') ? 0.5 : 1)" }
      charged:
        do:
          - set: { self.turn_taker.readiness: charge(self) + event.amount }
          - if:
              when: charge(self) <= 0 and not has(self, 'burnt_out')
              then:
                - attach: { component: burnt_out }
                - emit: reckoned
                - effect: { sound: fizzle, text: Burnt out!, color: "#ff9a3c", burst: "#33303c" }
      turn_ended:
        do:
          - set: { self.turn_taker.readiness: "min(charge(self), 100 - this.idling)" }
      turn_began:
        priority: 10
        do:
          - detach: { component: burnt_out }
          - detach: { component: braced }
          - emit: reckoned
  burnt_out:
    about: Until its next turn it charges at half speed, and takes a quarter more harm.
  braced:
    about: Until its next turn it takes half the harm.

functions:
  charge:
    takes: { who: agent }
    gives: who.turn_taker.readiness
  fare:
    about: The charge that a walk takes. A full move takes it all.
    takes: { who: agent, to: point }
    gives: ceil(walk_cost(who, who, to) * 100 / move_of(who))
  cells_for:
    about: Where it can walk on so much charge.
    takes: { who: agent, spent: number }
    gives: walk_cells(who, spent * move_of(who) / 100)
