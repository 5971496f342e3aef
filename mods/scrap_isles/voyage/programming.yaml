# The screens on which a player writes a robot's program.
functions:
  plays_alone: { says: Plays itself }
  takes_orders: { says: Takes orders }
  first_rule: { says: "With a first rule, it starts to play itself." }
  rule_limit: { says: It can have six. }
  rule_text:
    takes: { rule: agent }
    says: "${rule.program_rule.condition.name}: ${rule.program_rule.action.name}"
  place_of:
    about: Where a rule stands in its program, from 0.
    takes: { rule: agent }
    gives: index_of(rules_of(holder(rule)), rule)

menus:
  program:
    title: ${name_of(subject(user))}'s program
    back: robot
    text: It follows the first rule that holds and can be done, again and again, and ends its turn when none does.
    width: 900
    layout:
      page:
        gap: 16
        row:
          robot:
            width: 230
            column:
              model: { picture: subject(user), height: 150, spin: 40 }
          rules: { column: {}, grow: 1, gap: 4 }
    items:
      switch:
        into: robot
        label: In battle
        value: "${has(subject(user), 'programmed') ? plays_alone() : takes_orders()}"
        stay: true
        do:
          - let: { who: subject(user) }
          - if: { when: "has(who, 'programmed')", then: [{ detach: { component: programmed, from: who } }, return] }
          - attach: { component: programmed, to: who }
          - if: { when: size(rules_of(who)) > 0, then: [return] }
          # With no rules it would only stand there.
          - call: { procedure: add_rule, self: who, with: { condition: always, action: attack_nearest } }
          - call: { procedure: add_rule, self: who, with: { condition: if_has_struck, action: hold_still } }
          - call: { procedure: add_rule, self: who, with: { condition: always, action: close_in } }
      rule:
        into: rules
        order: 1
        in: rules_of(subject(user))
        label: ${place_of(it) + 1}. ${rule_text(it)}
        stay: true
        do:
          - set: { user.commander.rule: it }
          - open: { menu: rule, to: user }
        secondary: { label: Delete it, do: [{ destroy: it }] }
      add:
        into: robot
        order: 2
        label: Add a rule
        detail: "${size(rules_of(subject(user))) == 0 ? first_rule() : rule_limit()}"
        refusals:
          full: { when: "size(rules_of(subject(user))) >= 6", text: "Its program is full." }
        do:
          - if:
              when: size(rules_of(subject(user))) == 0
              then:
                - attach: { component: programmed, to: subject(user) }
          - call: { procedure: add_rule, self: subject(user), with: { condition: always, action: attack_nearest }, as: rule }
          - set: { user.commander.rule: rule }
          - open: { menu: rule, to: user }

  rule:
    title: Rule
    back: program
    width: 760
    layout:
      choices:
        when: user.commander.rule != none
        let: { edited: user.commander.rule }
        columns: 2
        grid:
          conditions:
            gap: 4
            column:
              condition_heading: { column: {} }
              pick_condition:
                in: entries('rule_conditions')
                button: ${it.name}
                size: small
                lit: edited.program_rule.condition == it
                do:
                  - set: { edited.program_rule.condition: "${it}" }
          actions:
            gap: 4
            column:
              action_heading: { column: {} }
              pick_action:
                in: entries('rule_actions')
                button: ${it.name}
                size: small
                lit: edited.program_rule.action == it
                do:
                  - set: { edited.program_rule.action: "${it}" }
      changes: { row: {}, align: stretch }
    items:
      condition:
        into: condition_heading
        order: 1
        when: user.commander.rule != none
        label: When
        value: ${user.commander.rule.program_rule.condition.name}
        do:
          - open: { menu: rule_condition, to: user }
      action:
        into: action_heading
        order: 2
        when: user.commander.rule != none
        label: Do
        value: ${user.commander.rule.program_rule.action.name}
        do:
          - open: { menu: rule_action, to: user }
      raise:
        into: changes
        order: 3
        when: user.commander.rule != none and place_of(user.commander.rule) > 0
        label: Move it up
        do:
          # Rules keep their places, and trade what they say.
          - let: { low: user.commander.rule, high: "rules_of(holder(low))[place_of(low) - 1]" }
          - let: { condition: low.program_rule.condition, action: low.program_rule.action }
          - set:
              low.program_rule.condition: ${high.program_rule.condition}
              low.program_rule.action: ${high.program_rule.action}
              high.program_rule.condition: ${condition}
              high.program_rule.action: ${action}
          - open: { menu: program, to: user }
      delete:
        into: changes
        order: 4
        label: Delete it
        do:
          - destroy: user.commander.rule
          - open: { menu: program, to: user }

  rule_condition:
    title: When
    back: rule
    items:
      choice:
        in: entries('rule_conditions')
        label: ${it.name}
        do:
          - set: { user.commander.rule.program_rule.condition: "${it}" }
          - open: { menu: rule, to: user }

  rule_action:
    title: Do
    back: rule
    items:
      choice:
        in: entries('rule_actions')
        label: ${it.name}
        do:
          - set: { user.commander.rule.program_rule.action: "${it}" }
          - open: { menu: rule, to: user }
