tables:
  attractions:
    about: What is built on vacant lots, the heaviest first, and one of each.
    entries:
      roulette_table: { weight: 5 }
      twenty_one_table: { weight: 4 }
      jackpot_machine: { weight: 3 }
      fortune_wheel: { weight: 2 }
      bandstand: { weight: 1 }

events:
  surveyed:
    about: Sent to a lot, to have it built on if an attraction still has no place.

components:
  building_site:
    about: Gives way to the first of the attractions that this level lacks.
    on:
      spawned:
        do:
          - emit: surveyed
      # A lot that was there before this pack was turned on never hears `spawned`.
      look_again:
        every: 1s
        do:
          - emit: surveyed
      surveyed:
        do:
          - let: { lacking: "filter(entries('attractions'), count(it) == 0)" }
          - if:
              when: size(lacking) > 0
              then:
                # A step out from the wall, which would hide half of it from the camera.
                - spawn:
                    agent: ${lacking[0]}
                    at: ahead(self, self.position.facing, 1)
                    facing: self.position.facing
                - destroy: self

patches:
  agents:
    vacant_lot:
      components:
        building_site: {}
