levels:
  hideout:
    extends: dock
    about: Where the crew lives during a campaign.
    name: The hideout
    room: hideout

rooms:
  hideout:
    about: The board is straight ahead of the start, with the bar to its left and the shop to its right.
    name: Hideout
    color: "#9a8468"
    lamp: amber_lamp
    map: |
      ###wwwwwwwwwwwww###
      ##hnnh..cbc..hrrh##
      #v.............u..#
      #..T...........S..#
      w...*.........*...w
      #q.......@.......m#
      #k..............D.#
      #z.......*.......e#
      #.................+
      ##.x.x.x...x.x.x.##
      ###################
    legend:
      "@": { spot: start }
      b: { agent: contract_board, facing: south }
      c: { agent: console, facing: south }
      D: { agent: doctor, facing: west }
      e: { agent: sickbed, facing: west }
      h: shrub
      k: { agent: workbench, facing: east }
      m: { agent: medicine_cabinet, facing: west }
      n: { agent: counter, facing: south }
      q: { agent: own_bunk, facing: east }
      r: { agent: gun_rack, facing: south }
      S: { agent: shopkeeper, facing: south }
      T: { agent: barkeep, facing: south }
      u: { agent: suit_rack, facing: south }
      v: { agent: fridge, facing: east }
      w: { tile: window }
      x: { agent: vacant_lot, facing: north }
      z: { agent: stash, facing: east }

components:
  vacant_lot:
    about: A place in the hideout that a pack may put something on.

agents:
  vacant_lot:
    about: Patch a component onto this to furnish the hideout.
    components:
      vacant_lot: {}

  own_bunk:
    extends: bunk
    name: Bunk
    about: Where one of the crew takes stock of themselves.
    components:
      flammable: $remove
      rest_place: {}
      look:
        signs:
          name: { text: Perks, color: "#9fb4d8" }

  stash:
    extends: furniture
    name: Stash
    about: What is in it is everyone's, and is never lost.
    components:
      storage: {}
      look:
        signs:
          name: { text: Stash, color: "#9fb4d8" }
        parts:
          chest: { size: [0.8, 0.96, 0.6], color: "#39445c" }
          lid: { size: [0.86, 1, 0.14], at: [0, 0, 0.6], color: "#59637a" }
          lock: { size: [0.2, 0.2, 0.05], at: [0.24, 0, 0.74], color: "#5affc8", glow: true }
