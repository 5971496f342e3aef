# A charm works from anywhere in the pack, because `scope: holder` hears the events of whoever carries it.
# In such a handler `self` is the charm and `target` is its wearer. `details` say what it does before it is picked up.
components:
  quickening:
    about: Its wearer's shield grows back faster.
    details:
      effect: { text: faster shield }
    on:
      recharging:
        scope: holder
        do:
          - set: { event.amount: event.amount * 2 }

  reckless:
    about: Its wearer deals more harm, and takes more.
    details:
      effect: { text: +50% harm both ways }
    on:
      # Harm that the wearer deals is sent to someone else, so this listens to the whole world.
      damage:
        scope: world
        priority: 10
        when: holder(self) != none and (target == holder(self) or event.source == holder(self))
        do:
          - set: { event.amount: event.amount * 1.5 }

  life_saving:
    about: Breaks in place of its wearer.
    details:
      effect: { text: cheats death once }
    on:
      damage:
        scope: holder
        priority: -10
        runs_after: shield # It must see only what would really land.
        when: alive(target) and event.amount >= target.health.current
        do:
          - cancel
          - effect: { sound: charm_breaks, text: Not today, color: "#ffe27a", burst: "#ffe27a", flash: "#ffe27a" }
          - destroy: self

agents:
  charm:
    extends: item
    about: Extend this for anything that works by being carried.
    components:
      item: { quick: false } # There is nothing to press, so it takes no number key.
      look:
        parts:
          cord: { size: [0.3, 0.05, 0.04], at: [-0.2, 0, 0], color: "#d8b25a" }
          gem: { size: [0.22, 0.22, 0.14], glow: true, spin: 90 }

  storm_bead:
    extends: charm
    name: Storm bead
    about: While you carry it, your shield refills twice as fast.
    components:
      quickening: {}
      look: { parts: { gem: { color: "#6ad8ff" } } }

  glass_fang:
    extends: charm
    name: Glass fang
    about: While you carry it, you deal and take half as much harm again.
    components:
      reckless: {}
      look: { parts: { gem: { size: [0.36, 0.1, 0.14], color: "#ff5a7a" } } }

  last_laugh:
    extends: charm
    name: Last laugh
    about: While you carry it, the hit that would put you down breaks it instead.
    components:
      life_saving: {}
      look: { parts: { gem: { size: [0.28, 0.28, 0.05], color: "#ffe27a", pulse: 1 } } }

tables:
  charms:
    entries: { storm_bead: {}, glass_fang: {}, last_laugh: {} }

patches:
  tables:
    crate_loot:
      entries:
        charm: { weight: 5, table: charms }

sounds:
  charm_breaks:
    zzfx: [0.8, 0, 1320, 0, 0.12, 0.5, 1, 2, 0, 0, 440, 0.06, 0.1]
