# yaml-language-server: $schema=.hulljack/content.schema.json
# `hulljack test` plays these scenes. On a map, # is wall, . is floor, and a letter is an agent.
tests:
  a_puffer_comes_for_a_hug:
    map: |
      ########
      #p....c#
      ########
    agents: { p: puffer, c: crew }
    steps:
      - expect: { that: p.behaviour.state == 'swell', within: 5s }
      - expect: { that: c.health.current < c.health.max, within: 2s }

  it_sleeps_behind_a_wall:
    map: |
      #####
      #p#c#
      #####
    agents: { p: puffer, c: crew }
    steps:
      - wait: 3s
      - expect: p.behaviour.state == 'doze'
