contracts:
  ledger_job:
    name: Lift the ledger
    about: A small ship and a light watch. A good first job.
    level: courier
    pay: 300
    place:
      ledger: { agent: black_ledger, room: secure }
      clamps: { agent: clamp_console, room: bridge }
    goals:
      release: { text: Release the clamps, at: clamps, by: interact }
      take: { text: Take the ledger, at: ledger, by: take, order: 1 }
      quiet: { text: Raise no alarm, order: 2, bonus: 100, failed: { on: alarm_raised } }
      bloodless:
        text: Kill nobody
        order: 3
        bonus: 100
        peaceful: true
        failed: { on: died, when: is_killing(target) }

  core_job:
    name: Steal the core
    about: The spare core is locked away, and clamped down from the engine room.
    level: freighter
    pay: 600
    place:
      core: { agent: reactor_core, room: secure }
      clamps: { agent: clamp_console, room: engine }
    goals:
      release: { text: Release the clamps, at: clamps, by: interact }
      take: { text: Take the core, at: core, by: take, order: 1 }
      quiet: { text: Raise no alarm, order: 2, bonus: 200, failed: { on: alarm_raised } }
      timed: { text: "Out in ${seconds_to(4m)} s", order: 3, bonus: 150, failed: { when: time > 4m } }

  relic_job:
    name: Take the relic
    about: A warship, fully manned. The relic is in the vault, under two sets of clamps.
    level: cruiser
    pay: 1200
    place:
      relic: { agent: relic, room: secure }
      notes: { agent: research_notes, room: lab }
      fore: { agent: clamp_console, room: bridge }
      aft: { agent: clamp_console, room: engine }
    goals:
      fore: { text: Release the clamps on the bridge, at: fore, by: interact }
      aft: { text: Release the clamps by the engines, at: aft, by: interact, order: 1 }
      take: { text: Take the relic, at: relic, by: take, order: 2 }
      notes: { text: Take the notes, at: notes, by: take, order: 3, bonus: 300 }
      quiet: { text: Raise no alarm, order: 4, bonus: 400, failed: { on: alarm_raised } }
      unseen: { text: Stay unseen, order: 5, bonus: 400, failed: { on: challenged, when: has_spotted_crew(target) } }
