components:
  tethered:
    on:
      # Pass on each wound, but never one that was itself passed on.
      damaged:
        when: event.kind != 'tether'
        do:
          - each:
              having: tethered
              do:
                - emit:
                    event: damage
                    to: it
                    with:
                      amount: event.amount
                      kind: tether
                      source: event.source
  tethers:
    on:
      struck:
        priority: 1 # Before the bullet does its harm.
        when: alive(event.what)
        do:
          - attach:
              component: tethered
              to: event.what
              for: 20s
agents:
  tether_dart:
    extends: bullet
    components:
      tethers:
  tether_gun:
    extends: pistol
    name: Tether gun
    about: Whoever it hits shares wounds with the others for 20 s.
    components:
      gun:
        shoots: tether_dart
        damage: 10
patches:
  tables:
    crate_loot:
      entries:
        tether_gun:
          weight: 1
tests:
  a_shot_at_one_hurts_the_other:
    map: |
      #######
      #a.c.b#
      #######
    agents:
      c: crew
      a: creature
      b: creature
      gun: tether_gun
    steps:
      - give: { agent: gun, to: c }
      - play: { as: c, aim: a, press: use }
      - wait: 500ms
      - play: { as: c, aim: b, press: use }
      - wait: 500ms
      - expect: a.health.current == 80 and b.health.current == 90
      - expect: contains(entries('crate_loot'), 'tether_gun')
