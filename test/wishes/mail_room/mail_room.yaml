components:
  mail_chute:
    interactions:
      post:
        label: Post ${held(user)} for ${floor(held(user).valuable.worth / 2)} cr
        when: has(held(user), 'valuable') and not has(held(user), 'contraband')
        do:
          - set:
              campaign.wallet.credits: campaign.wallet.credits + floor(held(user).valuable.worth / 2)
          - destroy: held(user)
          # The tube is loud.
          - noise:
              reach: 10
agents:
  mail_chute:
    name: Mail chute
    components:
      mail_chute:
      obstacle:
      look:
        fixed: true
        parts:
          tube:
            size: [0.6, 0.6, 1.4]
            color: "#d8b25a"
rooms:
  mail_room:
    name: Mail room
    tags: [stores]
    weight: 2
    map: |
      ##+++##
      #m...c#
      +..*..+
      +.....+
      #c...l#
      ##+++##
    legend:
      m: mail_chute
      c: crate
      l:
        table: trinkets
tests:
  posting_pays_half:
    map: |
      ####
      #cm#
      ####
    agents:
      c: crew
      m: mail_chute
      bar: gold_bar
    steps:
      - let:
          due: campaign.wallet.credits + floor(bar.valuable.worth / 2)
      - give:
          agent: bar
          to: c
      - play:
          as: c
          press: interact
      - expect: bar == none and campaign.wallet.credits == due
