# A program is the rules that a robot carries, in order. A mod adds a condition or an action with a definition, an
# entry in its table, and a handler patched onto `program_rule`.
events:
  consulted:
    about: Sent to a rule. A condition that does not hold cancels it.
    fields: { by: agent }

agents:
  program_rule: { components: { program_rule: {} } }
  always: { name: Always }
  if_hurt: { name: If below half health }
  if_friend_hurt: { name: If any of us is below half health }
  if_foe_beside: { name: If a foe is beside it }
  if_outnumbered: { name: If two foes are within 3 cells }
  if_has_struck: { name: If it has struck this turn }
  best_blow: { name: Take the best blow }
  attack_nearest: { name: Attack the nearest }
  attack_weakest: { name: Attack the weakest }
  help_a_friend: { name: Mend or charge a friend }
  close_in: { name: Close in }
  back_off: { name: Back off }
  hold_still: { name: End the turn }

tables:
  rule_conditions:
    entries:
      always: { weight: 6 }
      if_hurt: { weight: 5 }
      if_friend_hurt: { weight: 4 }
      if_foe_beside: { weight: 3 }
      if_outnumbered: { weight: 2 }
      if_has_struck: { weight: 1 }
  rule_actions:
    entries:
      best_blow: { weight: 7 }
      attack_nearest: { weight: 6 }
      attack_weakest: { weight: 5 }
      help_a_friend: { weight: 4 }
      close_in: { weight: 3 }
      back_off: { weight: 2 }
      hold_still: { weight: 1 }

components:
  programmed:
    about: It plays itself, by its rules.
  program_rule:
    state:
      condition: { type: { ref: agents }, default: always }
      action: { type: { ref: agents }, default: attack_nearest }
    on:
      test:
        event: consulted
        priority: 100
        when: fails(this.condition, event.by)
        do: [cancel]
      act:
        event: consulted
        do:
          - call: { procedure: take_action, self: event.by, with: { action: "${this.action}" } }

procedures:
  add_rule:
    about: Adds a rule at the end of the program of `self`, and gives that rule.
    takes: { condition: { ref: agents }, action: { ref: agents } }
    gives: agent
    do:
      - spawn: { agent: program_rule, as: rule }
      - set: { rule.program_rule.condition: "${condition}", rule.program_rule.action: "${action}" }
      - carry: { agent: rule }
      - return: rule
  take_action:
    takes: { action: { ref: agents } }
    do:
      - cases:
          - when: action == 'best_blow'
            do: [{ emit: { event: planned, with: { goal: strike, parts: skills_of(self), marks: standing(), wits: 1 } } }]
          - when: action == 'attack_nearest'
            do: [{ emit: { event: planned, with: { goal: strike, parts: weapons_of(self), marks: nearest_foes(self), wits: 1 } } }]
          - when: action == 'attack_weakest'
            do: [{ emit: { event: planned, with: { goal: strike, parts: weapons_of(self), marks: weakest_foes(self), wits: 1 } } }]
          - when: action == 'help_a_friend'
            do:
              - let: { aids: "filter(skills_of(self), it.skill.aim == 'friend')" }
              - emit: { event: planned, with: { goal: strike, parts: aids, marks: squad(self.robot.team), wits: 1 } }
          - when: action == 'close_in'
            do: [{ emit: { event: planned, with: { goal: advance, marks: nearest_foes(self) } } }]
          - when: action == 'back_off'
            do: [{ emit: { event: planned, with: { goal: retreat, marks: foes_of(self) } } }]
          - when: action == 'hold_still'
            do: [{ emit: stood_down }]

functions:
  fails:
    about: Whether one of this pack's conditions is false for a robot.
    takes: { condition: { ref: agents }, who: agent }
    cases:
      - { when: condition == 'if_hurt', gives: health_share(who) >= 0.5 }
      - { when: condition == 'if_friend_hurt', gives: "all(squad(who.robot.team), health_share(it) >= 0.5)" }
      - { when: condition == 'if_foe_beside', gives: "foes_within(who, 1) == 0" }
      - { when: condition == 'if_outnumbered', gives: "foes_within(who, 3) < 2" }
      - { when: condition == 'if_has_struck', gives: not who.orders.has_struck }
  rules_of:
    takes: { who: agent }
    gives: filter(carried(who), has(it, 'program_rule'))
  weakest_foes:
    takes: { who: agent }
    let: { weakest: "min_by(foes_of(who), it.health.current)" }
    gives: filter(foes_of(who), it.health.current == weakest.health.current)
