tests:
  a_crop_is_sown_watered_and_picked:
    map: |
      ######
      #b..a#
      ######
    agents: { b: planter_box, a: { extends: robot, components: { sleepy: $remove } } }
    steps:
      - hasten: { by: 7m, over: 7s }
      - wait: 7s
      - expect: count('greens') == 4 and carried(b)[0].thirsty.water > 0.5 and carried(b)[0].health.current == 40
      - expect: b.health.current < 40

  a_crop_suffers_from_thirst_bad_air_and_cold_and_its_box_does_not:
    agents: { r: { extends: whole_room, components: { atmosphere: { refill: 0 }, climate: { leaks: 0, shares: 0 } } }, b: planter_box }
    steps:
      - emit: { event: worked, to: b, with: { name: sow } }
      - let: { plant: "carried(b)[0]" }
      - set: { plant.thirsty.water: 0 }
      - expect: { that: "plant.status.stalled == 'Needs water'", within: 5s }
      - set: { plant.thirsty.water: 1, r.climate.degrees: 0 }
      - expect: { that: "plant.status.stalled == 'Too cold'", within: 5s }
      - set: { r.climate.degrees: 20 }
      - emit: { event: air_changed, to: r, with: { by: -0.5 } }
      - expect: { that: "plant.status.stalled == 'Bad air'", within: 5s }
      - hasten: { by: 110s, over: 2s }
      - expect: { that: plant == none, within: 2s }
      - expect: b.health.current > 38

  a_heater_warms_its_room_and_a_damaged_one_boils_or_freezes_it:
    agents: { r: { extends: whole_room, components: { climate: { degrees: -10, shares: 0 } } }, h: radiator }
    steps:
      - hasten: { by: 1m, over: 1s }
      - wait: 1s
      - expect: abs(r.climate.degrees - 22) < 1
      - emit: { event: damage, to: h, with: { amount: 40 } }
      - hasten: { by: 2m, over: 2s }
      - wait: 2s
      - expect: r.climate.degrees > 60 or r.climate.degrees < -20
      - emit: { event: repaired, to: h }
      - expect: h.heater.aim == 22

  modules_far_from_the_hideout_grow_cold:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [] } }
      - repeat:
          times: 4
          as: row
          do:
            - spawn: { agent: depot, as: unit }
            - emit: { event: installed, to: unit, with: { at: "point(9.5, 13.5 + 6 * row)", facing: 90 } }
      - hasten: { by: 5m, over: 5s }
      - wait: 5s
      - expect: degrees_at(point(9, 14)) > 10 and degrees_at(point(9, 32)) < 7

  an_egg_irradiates_and_hatches_only_at_home:
    agents: { c: test_builder, e: { extends: alien_egg, components: { hatches: { takes: 5s } } } }
    steps:
      - give: { agent: e, to: c }
      - play: { as: c, for: 6s }
      - expect: e.hatches.warmth == 0
      - travel: hideout
      - spawn:
          agent: settled_colonist
          at: ahead(c, 0, 1)
          then:
            - detach: { component: behaviour, from: result }
            - detach: { component: flees, from: result }
            - expect: { that: "result.health.current == 98 and e != none", within: 4s }
            - expect: { that: "count('alien') == 1 and e == none", within: 4s }
            - teleport: { agent: c, to: "point(2, 2)" }
            - expect: { that: result.health.current < 88, within: 4s }
