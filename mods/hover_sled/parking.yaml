# This file gets the sled into the game: every job starts with one close by.

patches:
  agents:
    world: { components: { sled_delivery: {} } }

components:
  sled_delivery:
    about: Parks one sled aboard a ship, or one for each player outside the lander.
    on:
      arrived:
        when: has(self, 'job')
        do:
          - let:
              start: self.site.starts[0]
              way_out: min_by(all_with('door'), distance(it, start))
          - repeat:
              times: "has(self, 'sun') ? size(players()) : 1"
              do:
                - find:
                    in: parking_places(start)
                    as: place
                    where: all(all_of('hover_sled'), distance(it, place) >= 2)
                    best: "-distance(place, way_out == none ? start : cell(way_out))"
                    then:
                      - spawn: { agent: hover_sled, at: place }

functions:
  parking_places:
    about: The cells where a sled may wait. Aboard, they are clear of the airlock, so that the two prompts do not compete.
    takes: { start: point }
    cases:
      - when: has(world, 'sun')
        gives: filter(cells_within(start, 12), room_at(it) == none and open_ground(it) >= 1.5)
      - gives: filter(spots(start, 8), place => all(all_with('exit'), distance(it, place) >= 2))
