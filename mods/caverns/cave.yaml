# The generator, one step at a time. To see what it makes:
#   hulljack map --mod mods/caverns --contract heartstone_job --seed 1

levels:
  smugglers_cave:
    name: Smugglers' cave
    risk: 2
    generator: cave
    width: 128
    height: 128
    tiles: { space: space, floor: cave_floor, wall: cave_rock }
    agents: { room: room, lamp: cave_lantern, exit: rope_ladder }
    guards: { table: smugglers, count: 16, distance: 18 }
    patrol_point: patrol_point
    rules:
      loose_footing: {}
      # No charge breaks the rock, so nothing can open the cave to space.
      hull: { wall: 1000 }
    fittings:
      finds: { table: cave_finds, count: 30 }

rooms:
  camp: { area: true, name: Smugglers' camp }
  hoard: { area: true, name: The hoard, tags: [hoard] }

generators:
  cave:
    about: A cave with a hoard a long walk from the way in, and camps between the two.
    settings:
      rock: { default: 0.48, min: 0.3, max: 0.55, about: The share of the cells that start as rock. }
      camps: { default: 4, min: 0, about: How many camps lie on the way to the hoard. }
      posts: { default: 7, min: 0, about: How many more guards start near that way. }
    do:
      - call: { procedure: dig_cave, with: { rock: this.rock } }

      # The hoard comes first, and the way in is measured from it.
      - pick_cell: { clear: 3, inset: 12, as: hoard }
      - pick_cell: { walk_from: hoard, min_walk: 100, max_walk: 125, clear: 2, as: start }
      - mark_spot: { spot: start, at: start }
      - fill_cells: { tile: cave_floor, at: start, radius: 5, over: [toadstools, scree] }
      - mark_spot: { spot: prize, at: hoard }
      - mark_area: { room: hoard, at: hoard, radius: 6 }
      - call: { procedure: pitch_camp, with: { middle: hoard } }

      # Most of the smugglers are near the direct way, so a long way round is a safer one.
      - pick_cells: { apart: 13, walk_from: hoard, min_walk: 15, clear: 2, as: chambers }
      - let:
          away_from_start: filter(chambers, distance(it, start) > 22)
          on_the_way: sort_by(away_from_start, distance(start, it) + distance(it, hoard))
      - each:
          in: slice(on_the_way, 0, this.camps)
          do:
            - mark_area: { room: camp, at: it, radius: 2 }
            - call: { procedure: pitch_camp, with: { middle: it } }
      - each:
          in: slice(on_the_way, this.camps, this.camps + this.posts)
          do:
            - mark_spot: { spot: guard, at: it }

      - pick_cells: { apart: 12, as: crystals }
      - each:
          in: crystals
          do:
            - place_agent: { agent: glow_crystal, at: it }

procedures:
  dig_cave:
    about: Smooths noise into chambers, joins them up, and covers their floors.
    takes: { rock: number }
    do:
      - fill_cells: cave_floor
      - fill_cells: { tile: cave_rock, chance: rock }
      - fill_cells: { tile: cave_rock, shape: border, thickness: 2 }
      - step_cells: { alive: cave_rock, dead: cave_floor, times: 5 }
      - fill_cells: { tile: cave_pool, over: cave_floor, chance: 0.06, patches: 8 }
      - remove_regions: { tile: cave_rock, smaller_than: 20 }
      # Loops give the crew another way round a guard.
      - join_regions: { tile: cave_floor, thickness: 2, loops: 0.6 }
      # A stalagmite has open floor all round it, so it never blocks a tunnel.
      - pick_cells: { clear: 2, apart: 6, as: stalagmites }
      - each:
          in: stalagmites
          do:
            - fill_cells: { tile: stalagmite, at: it }
      - fill_cells: { tile: scree, over: cave_floor, chance: 0.1, patches: 6 }
      - fill_cells: { tile: cave_moss, over: cave_floor, chance: 0.3, patches: 9 }
      - fill_cells: { tile: toadstools, over: cave_moss, chance: 0.3, patches: 3 }

  pitch_camp:
    about: Puts a lantern, crates and a guard's post round a cell.
    takes: { middle: point }
    do:
      - fill_cells: { tile: cave_floor, at: middle, radius: 4, over: [cave_moss, toadstools] }
      - place_agent: { agent: cave_lantern, at: [middle.x + 1, middle.y - 1] }
      - mark_spot: { spot: guard, at: [middle.x - 1, middle.y + 1] }
      - pick_cells: { count: 2, apart: 2, at: middle, radius: 5, clear: 1, as: stores }
      - each:
          in: stores
          do:
            - place_agent: { agent: crate, at: it }
