# A program is the rules that a robot carries, in order. A mod adds a condition or an action with a definition, an
# entry in its table, and a handler patched onto `program_rule`.
events:
  consulted:
    about: Sent to a rule. A condition that does not hold cancels it.
    fields: { by: agent }
  rule_added:
    about: Sent to a robot to add a rule at the end of its program.
    fields: { condition: { ref: agents }, action: { ref: agents } }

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
        priority: 10
        when: >
          (this.condition == 'if_hurt' and health_share(event.by) >= 0.5)
          or (this.condition == 'if_friend_hurt' and size(filter(squad(event.by.robot.team), health_share(it) < 0.5)) == 0)
          or (this.condition == 'if_foe_beside' and foes_within(event.by, 1) == 0)
          or (this.condition == 'if_outnumbered' and foes_within(event.by, 3) < 2)
          or (this.condition == 'if_has_struck' and not event.by.orders.has_struck)
        do: [cancel]
      best_blow:
        event: consulted
        when: this.action == 'best_blow'
        do:
          - emit: { event: planned, to: event.by, with: { goal: strike, parts: skills_of(event.by), marks: standing(), wits: 1 } }
      attack_nearest:
        event: consulted
        when: this.action == 'attack_nearest'
        do:
          - emit: { event: planned, to: event.by, with: { goal: strike, parts: weapons_of(event.by), marks: nearest_foes(event.by), wits: 1 } }
      attack_weakest:
        event: consulted
        when: this.action == 'attack_weakest'
        do:
          - emit: { event: planned, to: event.by, with: { goal: strike, parts: weapons_of(event.by), marks: weakest_foes(event.by), wits: 1 } }
      help_a_friend:
        event: consulted
        when: this.action == 'help_a_friend'
        do:
          - emit:
              event: planned
              to: event.by
              with: { goal: strike, parts: "filter(skills_of(event.by), it.skill.aim == 'friend')", marks: squad(event.by.robot.team), wits: 1 }
      close_in:
        event: consulted
        when: this.action == 'close_in'
        do:
          - emit: { event: planned, to: event.by, with: { goal: advance, marks: nearest_foes(event.by) } }
      back_off:
        event: consulted
        when: this.action == 'back_off'
        do:
          - emit: { event: planned, to: event.by, with: { goal: retreat, marks: foes_of(event.by) } }
      hold_still:
        event: consulted
        when: this.action == 'hold_still'
        do:
          - emit: { event: stood_down, to: event.by }

patches:
  components:
    robot:
      on:
        rule_added:
          do:
            - spawn:
                agent: program_rule
                then:
                  - set: { result.program_rule.condition: "${event.condition}", result.program_rule.action: "${event.action}" }
                  - carry: { agent: result }

functions:
  rules_of:
    takes: { who: agent }
    gives: filter(carried(who), has(it, 'program_rule'))
  weaker_than:
    takes: { who: agent }
    gives: size(filter(squad(who.robot.team), it.health.current < who.health.current))
  weakest_foes:
    takes: { who: agent }
    gives: filter(foes_of(who), weaker_than(it) == 0)
