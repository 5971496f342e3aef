contracts:
  heartstone_job:
    name: Steal the Heartstone
    about: Smugglers keep it deep in a cave. Toadstools hide you, loose stones rattle, and the stone glows all the way home.
    level: smugglers_cave
    pay: 700
    place:
      stone: { agent: heartstone, room: hoard }
    goals:
      take: { text: Take the Heartstone, at: stone, by: take }
      quiet: { text: Raise no alarm, order: 1, bonus: 300, failed: { on: alarm_raised } }

patches:
  tables:
    contract_board:
      entries:
        heartstone_job: { weight: 5.5 }
