# This file loads only while the library is on. No other file may use the library's names.
if_present: [achievements]

achievements:
  light_fingers: { name: Light fingers, task: Empty the pockets of two guards., goal: 2 }

patches:
  components:
    pockets:
      on:
        picked_clean:
          do:
            $append:
              - call: { procedure: advance, with: { who: event.source, achievement: light_fingers } }

tests:
  two_takedowns_earn_it:
    agents: { c: crew, a: guard, b: guard }
    steps:
      - play: { as: c }
      - emit: { event: damage, to: a, with: { amount: 999, kind: takedown, source: c } }
      - expect: not has_earned(c, 'light_fingers')
      - emit: { event: damage, to: b, with: { amount: 999, kind: takedown, source: c } }
      - expect: has_earned(c, 'light_fingers')
