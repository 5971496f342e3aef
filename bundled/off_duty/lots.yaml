tables:
  attractions:
    about: What is built on vacant lots, the heaviest first, and one of each.
    entries:
      roulette_table: { weight: 5 }
      twenty_one_table: { weight: 4 }
      jackpot_machine: { weight: 3 }
      fortune_wheel: { weight: 2 }
      bandstand: { weight: 1 }

components:
  building_site:
    about: Gives way to the first of the attractions that this level lacks.
    on:
      spawned: { do: [{ call: build_on_lot }] }
      # A lot that was there before this pack was turned on never hears `spawned`.
      look_again: { every: 1s, do: [{ call: build_on_lot }] }

procedures:
  build_on_lot:
    do:
      - let: { lacking: "find_first(entries('attractions'), count(it) == 0)" }
      - if: { when: lacking == none, then: [return] }
      # It stands a step out from the wall, which would hide half of it from the camera.
      - spawn: { agent: "${lacking}", at: "ahead(self, self.position.facing, 1)", facing: self.position.facing }
      - destroy: self

patches:
  agents:
    vacant_lot:
      components:
        building_site: {}
