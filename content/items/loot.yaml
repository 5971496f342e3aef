# The bulkier a thing is, the less it is worth for each cell, so a full pack is a choice.
agents:
  loot:
    extends: item
    about: Extend this for anything that is only mainly there to be sold.
    components:
      item: { quick: false }
      valuable: {}
      missed: {}
      explained: {}

  credit_chip:
    extends: loot
    name: Credit chip
    about: Use it at a vending machine to buy a medkit.
    components:
      valuable: { worth: 40 }
      buys: {}
      look:
        parts:
          chip: { size: [0.3, 0.22, 0.05], color: "#2a6b5e" }
          contacts: { size: [0.14, 0.12, 0.03], at: [0, 0, 0.05], color: "#ffe27a", glow: true }

  old_brandy:
    extends: loot
    name: Old brandy
    about: Drink it to get back 30 health, or throw it to start a fire.
    components:
      valuable: { worth: 60 }
      remedy: { heals: 30 }
      shatters: {}
      incendiary: { vigour: 2 }
      look:
        parts:
          bottle: { size: [0.2, 0.2, 0.3], color: "#d9822b", glow: true }
          neck: { size: [0.08, 0.08, 0.16], at: [0, 0, 0.3], color: "#f3e3c2" }

  star_chart:
    extends: loot
    name: Star chart
    about: Use it to put the whole ship on your map.
    components:
      item: { cells: 2 }
      valuable: { worth: 100 }
      charts: {}
      look:
        parts:
          slate: { size: [0.36, 0.48, 0.06], color: "#2c3550" }
          screen: { size: [0.28, 0.4, 0.02], at: [0, 0, 0.06], color: "#6ab8ff", glow: true }

  gyroscope:
    extends: loot
    name: Gyroscope
    about: Use it to spin it up, and fling everyone near you away.
    components:
      item: { cells: 3 }
      valuable: { worth: 140 }
      gadget: { charges: 1, electronic: false }
      flings: {}
      look:
        parts:
          base: { size: [0.4, 0.4, 0.08], color: "#59637a" }
          ring: { size: [0.42, 0.08, 0.36], at: [0, 0, 0.08], color: "#d8b25a", spin: 240 }
          rotor: { size: [0.18, 0.3, 0.18], at: [0, 0, 0.17], color: "#b8f4ff", glow: true }

  gold_bar:
    extends: loot
    name: Gold bar
    about: Use it to club whoever is in front of you.
    components:
      item: { cells: 2 }
      valuable: { worth: 220 }
      clubs: {}
      missed: { grave: true }
      clatters: { damage: 30 }
      look:
        parts:
          bar: { size: [0.44, 0.22, 0.12], color: "#e0a92e" }
          shine: { size: [0.36, 0.15, 0.04], at: [0, 0, 0.12], color: "#ffe27a", glow: true }

  void_pearl:
    extends: loot
    name: Void pearl
    about: Use it to drink the light and power round you for ten seconds.
    components:
      valuable: { worth: 300 }
      gadget: { charges: 1, electronic: false }
      crashes: { range: 0, radius: 7, lasts: 10s }
      missed: { grave: true }
      look:
        parts:
          stand: { size: [0.28, 0.28, 0.06], color: "#2a2440" }
          pearl: { size: [0.2, 0.2, 0.2], at: [0, 0, 0.06], color: "#d79bff", glow: true, bob: 0.08, pulse: 0.4 }

tables:
  trinkets:
    about: Loot of the common sort.
    entries:
      credit_chip: { weight: 5 }
      old_brandy: { weight: 3 }
      star_chart: { weight: 2 }
      gyroscope: { weight: 1 }

  floor_loot:
    about: What lies about in rooms.
    entries:
      trinket: { weight: 5, table: trinkets }
      ammo_box: { weight: 3 }
      medkit: { weight: 1 }
      gadget: { weight: 1, table: gadgets }

  locker_loot:
    about: What lockers hold.
    entries:
      trinket: { weight: 2, table: trinkets }
      gadget: { weight: 2, table: gadgets }
      fizzy_drink: { weight: 1 }

  crate_loot:
    about: What crates hold.
    entries:
      trinket: { weight: 8, table: trinkets }
      ammo_box: { weight: 5 }
      medkit: { weight: 3 }
      grenade: { weight: 2 }
      gadget: { weight: 5, table: gadgets }
      rifle: { weight: 1 }
      shotgun: { weight: 1 }

  vault_loot:
    about: What is kept behind locks.
    entries:
      gold_bar: { weight: 3 }
      void_pearl: { weight: 1 }
