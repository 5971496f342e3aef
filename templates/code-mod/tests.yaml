# yaml-language-server: $schema=.hulljack/content.schema.json
# `hulljack test --allow-code` plays these scenes. On a map, # is wall, . is floor, and a letter is an agent.
tests:
  a_spring_heals_only_those_near_it:
    map: |
      ##########
      #sa.....b#
      ##########
    agents: { s: healing_spring, a: crew, b: crew }
    steps:
      - set: { a.health.current: a.health.max - 15, b.health.current: 50 }
      - wait: 3s
      - expect: a.health.current == a.health.max
      - expect: b.health.current == 50
      - expect: s.spring.given == 15
