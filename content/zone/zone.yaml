levels:
  zone:
    about: An abandoned valley, with a ravine across it and a bunker on the far side.
    name: The Zone
    risk: 2
    generator: ground
    tiles: { space: open_air, floor: floor, wall: plaster }
    agents: { room: room, lamp: dead_lamp, exit: airlock }
    patrol_point: patrol_point
    depth: 4
    land:
      width: 260
      height: 200
      tiles: { ground: turf, trail: trail, edge: crag, rock: bedrock }
      ravine:
        cliff: cliff
        bed: gravel
        bridge: planks
        parapet: parapet
        ramp: { agent: ramp, rail: open_air, well: stairwell }
      cover:
        a_rocks: { tile: boulder, share: 0.035, patch: 5, density: 0.7 }
        b_pines: { tile: pine, share: 0.42, patch: 34, density: 0.13 }
        c_birches: { tile: birch, density: 0.006 }
        d_thickets: { tile: thicket, share: 0.025, patch: 7, density: 0.9 }
        e_grass: { tile: long_grass, share: 0.5, patch: 16, density: 0.45 }
        f_flowers: { tile: flowers, share: 0.2, patch: 10, density: 0.1 }
      buildings:
        lander: { entrance: true, door: lander_door, wall: lander_hull, window: pane, roof: [lander_roof] }
        bunker_head:
          door: hatch
          wall: concrete
          fence: wire_fence
          roof: [slab]
          below:
            level: bunker
            stairs: { agent: long_stairs, rail: concrete_kerb, well: stairwell }
        house:
          count: 6
          door: plank_door
          window: pane
          fence: fence
          roof: [eaves, slates, high_slates, ridge]
          upstairs:
            rooms: attic
            stairs: { agent: stairs, rail: banister, well: stairwell }
        barn: { count: 3, door: plank_door, wall: boards, roof: [eaves, slates, high_slates] }
      strewn:
        weather: { agent: last_light }
        haunting: { agent: wild_haunting }
        scrap: { table: scrap, count: 8 }
        washed_up: { table: relics, count: 5, where: ravine }

  bunker:
    about: What lies under the Zone. It has no outside, so all of its hull is rock.
    name: Bunker
    generator: ship
    tiles: { space: bedrock, floor: floor, wall: concrete }
    hull: { plating: bedrock, trim: bedrock, window: concrete, thruster: bedrock, exhaust: bedrock, beacon: bedrock }
    agents: { room: room, lamp: dead_lamp }
    door: hatch
    patrol_point: patrol_point
    rooms:
      bunker_foot: { at: entrance }
      bunker_vault: { at: fore }
      bunker_plant: { at: aft }
      bunker_tunnel: { at: keel, extra: 1 }
      bunker_room: { count: 4, extra: 1 }
    loops: 1
    spare_doors: 0.3

agents:
  lander_door:
    extends: hatch
    name: Lander door
    about: It is lit, to be found from inside and in the dark.
    components:
      look:
        parts:
          sill: { size: [2.2, 0.8, 0.03], color: "#5affc8", glow: true, pulse: 0.4 }
          panel: { color: "#ffd37a" }
          paint: { size: [0.2, 0.8, 0.04], color: "#5affc8" }

  ramp:
    name: Ramp
    about: Wide enough for anything.
    components:
      stairs: { length: 9, width: 5 }

  long_stairs:
    extends: stairs
    about: They go down as far as the ravine does.
    components:
      stairs: { length: 5 }

  wild_haunting:
    extends: haunting
    about: Slow by day, since there is far to walk.
    components:
      director: { rate: 0.45, greed: 400, distance: 19, unrest: 10 }

  wide_scanner:
    extends: scrap_scanner
    about: For a place that is too large to pick clean.
    components:
      scrap_scanner: { share: 0.4 }

contracts:
  zone_job:
    name: Scavenge the Zone
    about: Gather scrap from empty houses, a ravine and a bunker. Be back at the lander by dark, or meet what comes out then.
    level: zone
    pay: 450
    place:
      scanner: { agent: wide_scanner, room: lander }
    goals:
      scrap:
        text: "Gather scrap: ${crew_haul()} of ${scanner.scrap_scanner.quota} cr"
        at: scanner.scrap_scanner.lead
        by: take
        done: crew_haul() >= scanner.scrap_scanner.quota
