# A mind is injected whenever its robot is ready, gives one order, and ends. Each state tries one idea.
events:
  pondered:
    about: Sent to a robot that must decide for itself. A mod adds a mind with a handler patched onto `minded`.
    fields: { mind: text }

components:
  minded:
    on:
      tactician: { event: pondered, when: event.mind == 'tactician', do: [{ inject: { behaviour: tactician } }] }
      brawler: { event: pondered, when: event.mind == 'brawler', do: [{ inject: { behaviour: brawler } }] }
      program: { event: pondered, when: event.mind == 'program', do: [{ inject: { behaviour: programmed } }] }

behaviours:
  tactician:
    about: Takes the best blow on offer, or closes in with care, and guards itself with what is left.
    start: ponder
    states:
      ponder:
        do:
          - wait: 150ms
        next:
          strike: { done: true }
      strike:
        do:
          - emit: { event: planned, with: { goal: strike, parts: skills_of(self), marks: standing(), wits: 1 } }
        next:
          withdraw: { done: true, when: self.orders.has_struck }
          advance: { done: true }
      advance:
        do:
          - emit: { event: planned, with: { goal: advance, marks: nearest_foes(self), wits: 1 } }
        next:
          guard: { done: true }
      withdraw:
        do:
          - emit: { event: planned, with: { goal: retreat, marks: foes_of(self) } }
        next:
          guard: { done: true }
      guard:
        do:
          - find:
              in: skills_of(self)
              where: has(it, 'braces') and not has(self, 'braced') and it.skill.cost < charge(self) and danger(self, self) > 0
              then:
                - emit: { event: ordered, with: { deed: skill, part: result, at: cell(self) } }
        next:
          rest: { done: true }
      rest:
        do: [{ emit: stood_down }]
        end: true

  brawler:
    about: Goes for the nearest foe with its weapon, by the shortest way.
    start: ponder
    states:
      ponder:
        do:
          - wait: 150ms
        next:
          strike: { done: true }
      strike:
        do:
          - emit: { event: planned, with: { goal: strike, parts: weapons_of(self), marks: nearest_foes(self) } }
        next:
          rest: { done: true, when: self.orders.has_struck }
          advance: { done: true }
      advance:
        do:
          - emit: { event: planned, with: { goal: advance, marks: nearest_foes(self) } }
        next:
          rest: { done: true }
      rest:
        do: [{ emit: stood_down }]
        end: true

  programmed:
    about: Follows the first of its rules that holds and can be done.
    start: consult
    states:
      consult:
        do:
          - wait: 150ms
          - each:
              in: rules_of(self)
              do:
                - if: { when: self.orders.deed != 'wait', then: [break] }
                - emit: { event: consulted, to: it, with: { by: self } }
        next:
          rest: { done: true }
      rest:
        do: [{ emit: stood_down }]
        end: true
