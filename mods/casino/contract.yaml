contracts:
  break_the_bank:
    name: Break the bank
    about: The croupier keeps a loaded die by his bunk. Borrow it, and have a flutter.
    level: freighter
    pay: 400
    # Each is put in a room with that tag. A ship that has no such room is given one.
    place:
      die: { agent: loaded_die, room: quarters }
      table: { agent: dice_table, room: casino }
    # `at` and `by` give players their markers, and tell bots what to do. `done` says when the goal is met.
    goals:
      die:
        text: Find the loaded die
        at: die
        by: take
        done: table.dice_game.rigged or has(holder(die), 'pilot')
      throw: { text: Throw it at the table, at: table, by: interact, done: table.dice_game.rigged, order: 1 }
      quick: { text: Be out in three minutes, order: 2, bonus: 150, failed: { when: time > 3m } }

patches:
  tables:
    contract_board:
      entries:
        break_the_bank: { weight: 1.5 }

events:
  die_stopped:
    about: Sent to a dice table a moment after it has been rigged.

components:
  dice_game:
    about: Pays out once, very loudly, to whoever brings the loaded die.
    settings:
      chips: 6
    state:
      rigged: false
    interactions:
      throw:
        label: "${any(carried(user), is(it, 'loaded_die')) ? 'Throw the loaded die' : 'Look at the table'}"
        hold: 1s
        when: not this.rigged
        do:
          - find:
              in: carried(user)
              where: is(it, 'loaded_die')
              then:
                - destroy: result
                - set: { this.rigged: true }
                - effect: { sound: die_rolling, text: No more bets }
                - emit: { event: die_stopped, after: 2s }
              else:
                - effect: { to: user, sound: let_down, text: You need the loaded die, color: "#ff8a7a" }
    on:
      die_stopped:
        do:
          - effect: { sound: jackpot, text: JACKPOT, color: "#ffe27a", burst: { color: "#ffe27a", count: 80 }, shake: 0.5 }
          # Guards run to a `shout`, so every chip that the crew stays for is a risk.
          - noise: { reach: 18, kind: shout }
          - repeat:
              times: this.chips
              do:
                - spawn: { agent: casino_chip, as: chip }
                - launch: { agent: chip, facing: it * 360 / this.chips, speed: 5, range: 1.6 }

agents:
  loaded_die:
    extends: prize
    name: Loaded die
    about: It always comes up six. Take it to the table in the casino.
    components:
      item: { cells: 1 }
      look:
        parts:
          cushion: { size: [0.4, 0.4, 0.08], color: "#b3263f" }
          die: { size: [0.18, 0.18, 0.18], at: [0, 0, 0.08], color: "#ffffff", glow: true, pulse: 0.5 }

  dice_table:
    extends: furniture
    name: Dice table
    components:
      dice_game: {}
      lamp: { color: "#ffe27a", reach: 3, brightness: 0.8 }
      look:
        parts:
          table: { size: [1, 1, 0.55], color: "#1f7a4a" }
          rail: { size: [0.1, 1, 0.14], at: [-0.45, 0, 0.55], color: "#d8b25a" }
          red_die: { size: [0.18, 0.18, 0.18], at: [-0.1, 0.22, 0.55], color: "#ff3860" }
          white_die: { size: [0.18, 0.18, 0.18], at: [0.12, -0.2, 0.55], color: "#eef2f8" }
          thrown_die: { size: [0.2, 0.2, 0.2], at: [0.2, 0.1, 0.55], color: "#ffe27a", glow: true, spin: 900, when: self.dice_game.rigged }

sounds:
  die_rolling:
    zzfx: [0.4, 0, 1100, 0, 1.6, 0.4, 1, 1, -0.5, 0, 0, 0, 0.07, 0, 0, 0, 0, 1, 0, 1]
