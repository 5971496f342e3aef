events:
  hands_swapped:
    about: Sent to a player's agent to swap what its two hands hold.
  off_hand_used:
    about: Sent to a player's agent to use what is in its off hand.

inputs:
  swap_hands:
    label: Swap hands
    key: X
    event: hands_swapped
    shown: between_hands
  use_off_hand:
    label: Use off hand
    key: Space
    event: off_hand_used
    shown: off_hand

components:
  two_handed:
    about: It has an off hand, for a torch or a gadget beside its gun.
    on:
      hands_swapped:
        do:
          - swap_hands: self
      off_hand_used:
        when: off_hand(self) != none
        do:
          - emit: { event: used, to: off_hand(self), with: { by: self } }

  explained:
    about: Whoever has it in hand is told what it does.

hud:
  item_help:
    slot: bottom_right
    order: 5
    when: has(held(self), 'explained')
    text: ${definition(held(self)).about}
    color: "#9fb4d8"
