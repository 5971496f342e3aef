agents:
  debt_register:
    extends: black_ledger
    name: Register of debts
    about: The only copy. Get it to the airlock, and you owe nothing.

levels:
  flagship:
    extends: cruiser
    about: The Collector's own cruiser, and the best guarded.
    name: Flagship
    guards:
      count: 18

contracts:
  collector_job:
    name: Rob the Collector
    about: The register of debts is aboard. Take it, and you are free.
    level: flagship
    pay: 2000
    place:
      register: { agent: debt_register, room: secure }
      clamps: { agent: clamp_console, room: bridge }
      aft: { agent: clamp_console, room: engine }
      collector: { agent: admiral, room: bridge }
    goals:
      fore: { text: Release the clamps on the bridge, at: clamps, by: interact }
      aft: { text: Release the clamps by the engines, at: aft, by: interact }
      take: { text: Take the register, at: register, by: take, order: 1 }
      quiet: { text: Raise no alarm, order: 2, bonus: 1000, failed: { on: alarm_raised } }
