# The library brings one achievement of its own.

achievements:
  old_hand: { name: Old hand, task: Get off three ships., goal: 3 }

components:
  counts_getaways:
    on:
      extracted:
        do:
          - call: { procedure: advance, with: { who: self, achievement: old_hand } }

patches:
  agents:
    crew: { components: { counts_getaways: {} } }

tests:
  it_is_earned_once_and_by_one_player:
    agents: { ann: crew, bob: crew }
    steps:
      - repeat: { times: 4, do: [{ emit: { event: extracted, to: ann } }] }
      - expect: progress_of(ann, 'old_hand') == 3 and progress_of(bob, 'old_hand') == 0
      - expect_effect: { text: "Achievement: Old hand", to: ann, count: 1 }

  the_record_outlasts_a_level:
    mode: heist
    players: { ann: Ann }
    steps:
      - call: { procedure: advance, with: { who: ann, achievement: old_hand } }
      - travel: dock
      - wait: 100ms
      - play: { as: ann, press: achievements }
      - expect: contains(menu_lines(ann), 'Old hand | 1 of 3 | Get off three ships.')

  only_the_crew_keeps_a_record:
    agents: { g: guard }
    steps:
      - call: { procedure: advance, with: { who: g, achievement: old_hand } }
      - expect_effect: { sound: success, count: 0 }
