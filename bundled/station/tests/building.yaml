tests:
  an_unbuilt_hideout_has_no_needs_and_no_raids:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: day_began, to: world }
      - expect: count('station_desk') == 1 and haste_left() == 0 and not has(world, 'raids') and not has(world, 'air_balance')

  a_module_is_ordered_brought_placed_turned_and_powered:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - set: { campaign.wallet.credits: 200 }
      - play: { as: c, press: build }
      - choose: { as: c, label: Order from Bolt and Daughters }
      - choose: { as: c, label: Dock }
      - expect: campaign.wallet.credits == 50 and count('package') == 1 and c.browsing.menu == 'wares'
      - detach: { component: browsing, from: c }
      - expect: { that: "count('drone') == 1 and holder(all_of('package')[0]) == all_of('drone')[0]", within: 12s }
      - expect: { that: "size(waiting_modules()) == 1 and count('courier_ship') == 0", within: 5s }
      - let: { unit: "waiting_modules()[0]" }
      - play: { as: c, press: build }
      - choose: { as: c, label: Place Dock }
      - play: { as: c, aim: "point(9, 5)", for: 100ms }
      - expect: held(c).plan.why_not == 'That is built on. Point at an outlined bay, to the east or south'
      - expect: count('free_bay') == 4
      - play: { as: c, aim: "point(9, 19)", press: use }
      - expect: held(c).plan.why_not == 'It must touch the station, with room for a door' and unit.module.room == none
      - play: { as: c, aim: "point(9, 13)", press: reload }
      - play: { as: c, aim: "point(9, 13)", press: use }
      - expect: not is_planning(c) and count('ghost') == 0 and unit.position.facing == 180
      - expect: room_at(point(9, 14)) == unit.module.room and has_path(c, point(9.5, 15.5)) and works(unit)
      - expect: { that: "air_at(unit) == 1 and count('free_bay') == 0", within: 15s }

  a_module_moves_with_its_furniture_and_sells_for_half:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [quarters] } }
      - let: { unit: "all_of('quarters')[0]" }
      - set: { unit.owned.paid: 160 }
      - teleport: { agent: c, to: "ahead(unit, 90, 1)" }
      - play: { as: c, aim: unit, for: 800ms }
      - play: { as: c, aim: unit, press: build }
      - choose: { as: c, label: Move or turn Quarters }
      - play: { as: c, aim: "point(21, 7)", press: use }
      - expect: room_at(point(9, 14)) == none and tile_at(point(9.5, 10.5)) == 'wall' and tile_at(point(9.5, 14.5)) == 'space'
      - expect: size(occupants(unit.module.room, 'sleepable')) == 8 and has_path(c, point(21.5, 9.5))
      - play: { as: c, aim: unit, for: 300ms }
      - play: { as: c, aim: unit, press: build }
      - choose: { as: c, label: Sell Quarters }
      - choose: { as: c, label: Sell it }
      - expect: campaign.wallet.credits == 80 and count('bunk') == 1 and count('door') == 0 and count('room') == 1

  furniture_is_paid_for_as_it_is_placed_and_never_blocks_the_way:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [depot] } }
      - set: { campaign.wallet.credits: 35 }
      - play: { as: c, press: build }
      - choose: { as: c, label: Furniture }
      - choose: { as: c, label: Chair }
      - play: { as: c, aim: "point(9.5, 9.5)", press: use }
      - expect: held(c).plan.why_not == 'That would block a door'
      - play: { as: c, aim: "point(14.5, 6.5)", press: use }
      - play: { as: c, aim: "point(15.5, 7.5)", press: use }
      - expect: held(c).plan.why_not == 'That would block the way' and count('chair') == 1
      - play: { as: c, aim: "point(13.5, 6.5)", press: use }
      - play: { as: c, aim: "point(12.5, 6.5)", press: use }
      - expect: held(c).plan.why_not == 'Not enough credits' and count('chair') == 2 and campaign.wallet.credits == 5
      - play: { as: c, press: throw }
      - expect: count('plan') == 0 and count('ghost') == 0

  power_goes_to_what_is_vital_and_joined:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [refinery, workshop, life_support] } }
      - let: { shop: "all_of('workshop')[0]" }
      - expect: works(all_of('life_support')[0]) and not works(shop) and shop.status.stalled == 'No power'
      - spawn:
          agent: solar_array
          then:
            - emit: { event: installed, to: result, with: { at: "point(9.5, 19.5)", facing: 90 } }
      - expect: works(shop) and world.power_grid.supply == 12
      - destroy: all_of('refinery')[0]
      - expect: all_of('solar_array')[0].status.stalled == 'Cut off' and world.power_grid.supply == 4

  too_many_breathers_thin_the_air_until_there_is_life_support:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [depot, colonist, colonist, colonist, colonist, colonist, colonist, robot] } }
      - hasten: { by: 2m, over: 2s }
      - wait: 500ms
      - expect: { that: "world.air_balance.demand == 6 and air_at(all_of('depot')[0]) < 0.7", within: 2s }
      - expect: air_at(c) > 0.5
      - emit: { event: prebuilt, to: c, with: { things: [life_support] } }
      - hasten: { by: 30s, over: 1s }
      - wait: 1s
      - expect: air_at(all_of('depot')[0]) == 1

  pointing_at_a_thing_says_why_it_is_stalled:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [refinery] } }
      - play: { as: c, aim: "all_of('refinery')[0]", for: 1500ms }
      - expect: is(selected_by(c), 'refinery') and selected_by(c).status.stalled == 'Needs ore' and size(details(selected_by(c))) > 2

  a_drill_that_holds_an_asteroid_is_selected_moved_and_sold:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [drill] } }
      - let: { unit: "all_of('drill')[0]" }
      - spawn: { agent: asteroid, at: unit, then: [{ carry: { agent: result, by: unit, slot: input } }] }
      - play: { as: c, aim: unit, for: 800ms }
      - expect: selected_by(c) == unit and size(carried(unit)) == 1
      - play: { as: c, aim: unit, press: build }
      - choose: { as: c, label: Move or turn Drill }
      - play: { as: c, aim: "point(21, 7)", press: use }
      - expect: unit.module.room == room_at(point(21, 7))
      - play: { as: c, aim: unit, for: 300ms }
      - play: { as: c, aim: unit, press: build }
      - choose: { as: c, label: Sell Drill }
      - choose: { as: c, label: Sell it }
      - expect: unit == none

  a_sown_planter_is_selected_with_its_crop_moved_and_sold:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [farm] } }
      - let: { box: "all_of('planter_box')[0]" }
      - emit: { event: worked, to: box, with: { name: sow, by: c } }
      - play: { as: c, aim: box, for: 800ms }
      - expect: "selected_by(c) == box and contains(hud_lines(c), 'Crop: Water: 100%')"
      - play: { as: c, aim: box, press: build }
      - choose: { as: c, label: Move or turn Planter }
      - play: { as: c, aim: "point(14.5, 6.5)", press: use }
      - expect: distance(all_of('crop')[0], point(14.5, 6.5)) == 0
      - play: { as: c, aim: box, for: 300ms }
      - play: { as: c, aim: box, press: build }
      - choose: { as: c, label: Sell Planter }
      - choose: { as: c, label: Sell it }
      - expect: box == none and count('crop') == 0

  a_bed_with_a_sleeper_in_it_is_sold_and_the_sleeper_stays:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [quarters, tired_colonist] } }
      - let: { sleeper: "all_of('colonist')[0]" }
      - expect: { that: holder(sleeper) != none, within: 20s }
      - let: { bed: holder(sleeper) }
      - play: { as: c, aim: bed, for: 300ms }
      - play: { as: c, aim: bed, press: build }
      - expect: selected_by(c) == sleeper and selected_property(c) == bed
      - choose: { as: c, label: "Sell ${bed}" }
      - choose: { as: c, label: Sell it }
      - expect: { that: "bed == none and alive(sleeper) and not has(sleeper, 'asleep')", within: 5s }

  selling_the_only_way_to_a_module_warns_of_it:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [depot] } }
      - let: { unit: "all_of('depot')[0]" }
      - spawn: { agent: solar_array, then: [{ emit: { event: installed, to: result, with: { at: "point(9.5, 19.5)", facing: 90 } } }] }
      - play: { as: c, aim: unit, for: 800ms }
      - play: { as: c, aim: unit, press: build }
      - choose: { as: c, label: Sell Depot }
      - let: { usual: "'Its furniture and its stock go with it, for nothing.'" }
      - expect: "contains(menu_lines(c), 'Sell Depot? | It is the only way to these, which will be cut off: Solar array. ' + usual)"
      # A friend builds another way round while the question is open.
      - each:
          in: "[point(15.5, 13.5), point(15.5, 19.5)]"
          do:
            - spawn: { agent: quarters, then: [{ emit: { event: installed, to: result, with: { at: it, facing: 90 } } }] }
      - expect: contains(menu_lines(c), 'Sell Depot? | ' + usual)
      - choose: { as: c, label: Keep it }
      - expect: unit != none

  what_the_station_would_sell_for_counts_toward_the_quota:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - emit: { event: prebuilt, to: c, with: { things: [depot] } }
      - set: { "all_of('depot')[0].owned.paid": 101 }
      - expect: saleable_worth() == 50

  a_trader_says_why_it_takes_no_order:
    agents: { c: test_builder }
    steps:
      - play: { as: c }
      - travel: hideout
      - wait: 500ms
      - play: { as: c, press: build }
      - choose: { as: c, label: Order from Bolt and Daughters }
      - let: { kind: "all_of('ironmonger')[0].trader.stock[0]" }
      - expect: slice(menu_lines(c), 2, 4) == ['Dock | 150 cr | Not enough credits. ' + kind.about, power_needed(kind)]
      - set: { campaign.wallet.credits: 160 }
      - expect: widgets(c, 'credits')[0].text == 'Leaves 10 cr.'
