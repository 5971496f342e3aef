components:
  port:
    about: An island on the chart, and the battle for it.
    settings:
      at: { type: point, about: "Its cell on the chart, which is 24 each way." }
      isle: { ref: levels }
      after: { type: { list: { ref: agents } }, about: The ports that must be freed first. }
      pirates: { list: { ref: agents } }
      level: 1
      reward: 40
      hail: { type: phrase, about: What is said before the battle. }
      thanks: { type: phrase, about: And after winning it. }
    on:
      spawned:
        about: One that is put in open sea raises an islet.
        when: tile_at(self) == 'open_sea'
        do:
          - each:
              in: cells_within(self, 1)
              where: tile_at(it) == 'open_sea'
              do:
                - set_tile: { at: it, tile: far_beach, height: 0.25 }
          - set_tile: { tile: far_lawn, height: 0.5 }

tables:
  ports:
    about: Each is put on the chart, and the voyage is won when all are freed.
    entries: { driftwood_port: {}, barrel_port: {}, gull_port: {}, lighthouse_port: {}, cove_port: {}, fort_port: {}, atoll_port: {} }

agents:
  port:
    components:
      port: {}
      look:
        parts:
          pole: { size: [0.07, 0.07, 1.3], at: [0, 0, -0.05], color: "#5e3c22" }
          black: { size: [0.6, 0.05, 0.4], at: [0.32, 0, 0.82], bob: 0.03, color: "#26223a", when: not is_freed(definition(self)) }
          skull: { size: [0.18, 0.08, 0.18], at: [0.32, 0, 0.94], bob: 0.03, color: "#ffffff", when: not is_freed(definition(self)) }
          blue: { size: [0.6, 0.05, 0.4], at: [0.32, 0, 0.82], bob: 0.03, color: "#3f9bff", when: is_freed(definition(self)) }
        signs:
          next: { when: "contains(next_ports(), self)", text: "${definition(self).name}", color: "#ffe27a" }
          other: { when: "not contains(next_ports(), self)", text: "${definition(self).name}", color: "#dfe8ff" }

  driftwood_port:
    extends: port
    name: Driftwood Key
    components:
      port:
        at: [1, 9]
        isle: driftwood_key
        pirates: [swabbie, swabbie, swabbie, lookout]
        hail: "Old Capstan: Only swabbies here, and they run straight at you. Let them come, then get round behind them."
        thanks: "Old Capstan: Not bad for flotsam! Wrecks are scrap, and scrap is parts. Come and see my shop."

  barrel_port:
    extends: port
    name: Barrel Bay
    components:
      port:
        at: [4, 4]
        isle: barrel_bay
        after: [driftwood_port]
        pirates: [swabbie, swabbie, bosun, lookout, lookout]
        reward: 50
        hail: "Old Capstan: They keep their powder here, all over the beach. Mind what you stand next to. Or what they do."
        thanks: "Old Capstan: I heard that from my porch."

  gull_port:
    extends: port
    name: Gull Rock
    components:
      port:
        at: [6, 13]
        isle: gull_rock
        after: [driftwood_port]
        pirates: [climber, climber, sharpshooter, bosun]
        level: 2
        reward: 60
        hail: "Bosun Brine: This is my rock, tin cans. Whoever stands higher hits harder, and I was here first."
        thanks: "Bosun Brine: The Admiral will make teaspoons of you."

  lighthouse_port:
    extends: port
    name: The Lighthouse
    components:
      port:
        at: [9, 9]
        isle: lighthouse
        after: [barrel_port, gull_port]
        pirates: [bosun, climber, sharpshooter, whaler, sawbones]
        level: 2
        reward: 80
        hail: "Wick, the keeper: Help! They have me turning the lamp by hand, to lure ships onto the reef. Take the causeway, or wade."
        thanks: "Wick: From up here I have seen everything. The Admiral's fort is fed from Smugglers' Cove."

  cove_port:
    extends: port
    name: Smugglers' Cove
    components:
      port:
        at: [11, 3]
        isle: smugglers_cove
        after: [lighthouse_port]
        pirates: [stoker, sparks, whaler, bombardier, climber]
        level: 3
        reward: 90
        hail: "Sparks: Nice batteries. Shame if somebody drained them. Do come in, the shallows are lovely and slow."
        thanks: "Sparks: All right, all right. The fort's gate has never shut. Nobody tell him I said."

  fort_port:
    extends: port
    name: Fort Rust
    components:
      port:
        at: [16, 5]
        isle: fort_rust
        after: [cove_port]
        pirates: [marine, marine, bombardier, sharpshooter, sawbones]
        level: 3
        reward: 120
        hail: "Old Capstan: Walls, and uphill all the way. Legs will leap them and a mortar will not care. Or draw them out."
        thanks: "Old Capstan: He has run to the atoll. Spend what you have before you follow."

  atoll_port:
    extends: port
    name: Anchor Atoll
    components:
      port:
        at: [16, 10]
        isle: anchor_atoll
        after: [fort_port]
        pirates: [admiral_anchor, stoker, sparks, sawbones]
        level: 4
        reward: 200
        hail: "Admiral Anchor: I was a battleship once. You were a pram. Come here and be ballast."
        thanks: "Old Capstan: That is the last of him, and the Scrap Isles are free. Keep the boat. I have my eye on his boiler."
