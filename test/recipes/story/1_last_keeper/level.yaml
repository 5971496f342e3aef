# The crew lands in the west, meets the keeper, fetches the lens from the store, and fits it in the east.
# The store is to the north, so that the dialogue at the bottom of the screen does not cover the thief.

modes:
  last_keeper:
    name: The last keeper
    about: A short story about a beacon that has gone dark.
    level: beacon_station
    player: crew
    rules:
      story: {}
      heist_rules: { apply: false }
      # A lent gadget could take a player through a wall, and past the keeper.
      outfitter: { kit: [pistol, medkit], gadget: none }

rooms:
  landing: { area: true, name: Landing, color: "#56708a" }
  keepers_room: { area: true, name: Keeper's room, color: "#8a7356" }
  store: { area: true, name: Store, color: "#5d6b5a" }
  lamp_room: { area: true, name: Lamp room, color: "#6b5d8a" }

levels:
  beacon_station:
    name: Beacon station
    generator: drawn
    tiles: { space: space, floor: floor, wall: wall }
    agents: { room: room, lamp: amber_lamp }
    door: door
    layout:
      map: |2
              ###########
              #.......*.#
              #...c.....#
              #.........#
              #.cc...*..#
              #.........#
        ###########+###############
        #.....#b.......p#.........#
        #.....#.........#.........#
        #.s.*.+....*....D..*......#
        #.....#.........#.........#
        #.....#.........#.........#
        ###########################
      legend:
        s: { spot: start }
        b: bunk
        c: crate
        p: planter
        D: { agent: sealed_door, id: lamp_door }
      rooms:
        landing: { room: landing, at: [0, 6], to: [6, 12] }
        keepers_room: { room: keepers_room, at: [6, 6], to: [16, 12] }
        store: { room: store, at: [6, 0], to: [16, 6], components: { trigger: { once: true }, warns_of_thief: {} } }
        lamp_room: { room: lamp_room, at: [16, 6], to: [26, 12] }
      agents:
        keeper: { agent: keeper, at: [12, 8], facing: west, components: { trigger: { radius: 4, once: true }, starts_meeting: {} } }
        beacon: { agent: great_lamp, at: [23, 9] }
        lens: { agent: lens, at: [15, 1] }
        # This guard's settings are his alone. He stays put, is short-sighted and has no radio.
        thief:
          agent: guard
          name: Wrecker
          at: [13, 2]
          facing: east
          components: { duty: { roams: 0 }, sight: { range: 5 }, health: { max: 40 }, radio: $remove }

agents:
  keeper:
    extends: resident
    name: Keeper
    components:
      talkative: $remove
      look: { parts: { body: { color: "#d8b25a" } } }

  sealed_door:
    extends: door
    name: Lamp room door
    about: No key fits it, and no shot harms it. Only the story opens it.
    components:
      lock: { code: keeper }
      card_reader: { hint: Only the keeper can open this }
      unkillable: {}
      look: { parts: { stripe: { color: "#ffb347" } } }

  lens:
    extends: item
    name: Lens
    about: The beacon is blind without it.
    components:
      look: { parts: { glass: { size: [0.1, 0.5, 0.5], color: "#bfe9ff", glow: true } } }

  great_lamp:
    name: Beacon
    components:
      obstacle: {}
      lens_mount: {}
      lamp: { color: "#fff2b0", reach: 14, brightness: 1.5, lit: false }
      look:
        fixed: true
        parts:
          base: { size: [0.95, 0.95, 0.6], color: "#59637a" }
          bulb: { size: [0.5, 0.5, 0.5], at: [0, 0, 0.6], color: "#39445c" }
          beam: { size: [3, 0.3, 0.3], at: [0, 0, 1.1], color: "#fff2b0", glow: true, spin: 90, when: self.lamp.lit }
