tables:
  contract_board:
    about: What the board offers. The heaviest is listed first, and is what `sim` plays unless told otherwise.
    of: contracts
    entries:
      core_job: { weight: 3 }
      ledger_job: { weight: 2 }
      relic_job: { weight: 1 }

contracts:
  ledger_job:
    name: Lift the ledger
    about: A small ship and a light watch. A good first job.
    level: courier
    pay: 300
    place:
      ledger: { agent: black_ledger, room: secure }
    goals:
      take: { text: Take the ledger, at: ledger, by: take }
      quiet: { text: Raise no alarm, bonus: 100, failed: { on: alarm_raised } }

  core_job:
    name: Steal the core
    about: The spare core is locked away. Find the keycard first.
    level: freighter
    pay: 600
    place:
      core: { agent: reactor_core, room: secure }
    goals:
      take: { text: Take the core, at: core, by: take }
      quiet: { text: Raise no alarm, bonus: 200, failed: { on: alarm_raised } }

  relic_job:
    name: Take the relic
    about: A warship, fully manned. The relic is in the vault, and its notes in the lab.
    level: cruiser
    pay: 1200
    place:
      relic: { agent: relic, room: secure }
      notes: { agent: research_notes, room: lab }
    goals:
      take: { text: Take the relic, at: relic, by: take }
      notes: { text: Take the notes, at: notes, by: take, bonus: 300 }
      quiet: { text: Raise no alarm, bonus: 400, failed: { on: alarm_raised } }

components:
  contraband:
    about: It is handed over when the crew gets home, rather than kept or sold.

agents:
  prize:
    extends: item
    about: Extend this for what a contract sends the crew to take.
    components:
      item: { cells: 3, quick: false }
      contraband: {}

  reactor_core:
    extends: prize
    name: Reactor core
    about: Still warm. Get it to the airlock.
    components:
      lamp: { color: "#ffe14a", reach: 3, brightness: 0.8 }
      look:
        parts:
          cradle: { size: [0.5, 0.5, 0.12], color: "#2c3342" }
          core: { size: [0.34, 0.34, 0.4], at: [0, 0, 0.12], color: "#ffe14a", glow: true }
          collar: { size: [0.42, 0.42, 0.07], at: [0, 0, 0.28], color: "#59637a" }

  black_ledger:
    extends: prize
    name: Black ledger
    about: Who paid whom. Get it to the airlock.
    components:
      item: { cells: 2 }
      lamp: { color: "#7ff0ff", reach: 3, brightness: 0.8 }
      look:
        parts:
          cover: { size: [0.44, 0.56, 0.14], color: "#191c28" }
          seal: { size: [0.26, 0.36, 0.03], at: [0, 0, 0.14], color: "#7ff0ff", glow: true }

  relic:
    extends: prize
    name: Relic
    about: It hums. Get it to the airlock.
    components:
      item: { cells: 4 }
      lamp: { color: "#c86bff", reach: 3, brightness: 0.8 }
      look:
        parts:
          plinth: { size: [0.5, 0.5, 0.1], color: "#d8b25a" }
          shard: { size: [0.2, 0.2, 0.62], at: [0, 0, 0.1], color: "#d79bff", glow: true }
          arms: { size: [0.12, 0.54, 0.12], at: [0, 0, 0.4], color: "#d8b25a" }

  research_notes:
    extends: prize
    name: Research notes
    about: The buyer pays extra for these.
    components:
      item: { cells: 1 }
      look:
        parts:
          folder: { size: [0.36, 0.46, 0.06], color: "#eef2f8" }
          tab: { size: [0.1, 0.3, 0.03], at: [0.1, 0, 0.06], color: "#9dff8a", glow: true }
