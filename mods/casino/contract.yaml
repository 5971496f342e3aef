contracts:
  break_the_bank:
    name: Break the bank
    about: The croupier keeps a loaded ball by his bunk. Borrow it, and have a flutter.
    level: freighter
    pay: 400
    # Each is put in a room with that tag. A ship that has no such room is given one.
    place:
      ball: { agent: loaded_ball, room: quarters }
      wheel: { agent: roulette_wheel, room: casino }
    # `at` and `by` give players their markers, and tell bots what to do. `done` says when the goal is met.
    goals:
      ball:
        text: Find the loaded ball
        at: ball
        by: take
        done: wheel.roulette.rigged or has(holder(ball), 'pilot')
      spin: { text: Play it at the wheel, at: wheel, by: interact, done: wheel.roulette.rigged, order: 1 }
      quick: { text: Be out in three minutes, order: 2, bonus: 150, failed: { when: time > 3m } }

patches:
  tables:
    contract_board:
      entries:
        break_the_bank: { weight: 1.5 }

events:
  wheel_stopped:
    about: Sent to a roulette wheel a moment after it has been rigged.

components:
  roulette:
    about: Pays out once, very loudly, to whoever brings the loaded ball.
    settings:
      chips: 6
    state:
      rigged: false
    interactions:
      spin:
        label: "${size(filter(carried(user), is(it, 'loaded_ball'))) > 0 ? 'Play the loaded ball' : 'Look at the wheel'}"
        hold: 1s
        when: not this.rigged
        do:
          - find:
              in: carried(user)
              where: is(it, 'loaded_ball')
              then:
                - destroy: result
                - set: { this.rigged: true }
                - effect: { sound: wheel_spin, text: No more bets }
                - emit: { event: wheel_stopped, after: 2s }
              else:
                - effect: { to: user, sound: lemons, text: You need the loaded ball, color: "#ff8a7a" }
    on:
      wheel_stopped:
        do:
          - effect: { sound: jackpot, text: JACKPOT, color: "#ffe27a", burst: { color: "#ffe27a", count: 80 }, shake: 0.5 }
          # Guards run to a `shout`, so every chip that the crew stays for is a risk.
          - noise: { reach: 18, kind: shout }
          - repeat:
              times: this.chips
              do:
                - let: { angle: it * 360 / this.chips }
                - spawn:
                    agent: casino_chip
                    then:
                      - launch: { agent: result, facing: angle, speed: 5, range: 1.6 }

agents:
  loaded_ball:
    extends: prize
    name: Loaded ball
    about: It always finds seventeen. Take it to the wheel in the casino.
    components:
      item: { cells: 1 }
      look:
        parts:
          cushion: { size: [0.4, 0.4, 0.08], color: "#b3263f" }
          ball: { size: [0.18, 0.18, 0.18], at: [0, 0, 0.08], color: "#ffffff", glow: true, pulse: 0.5 }

  roulette_wheel:
    extends: furniture
    name: Roulette wheel
    components:
      roulette: {}
      lamp: { color: "#ffe27a", reach: 3, brightness: 0.8 }
      look:
        parts:
          table: { size: [1, 1, 0.55], color: "#1f7a4a" }
          reds: { size: [0.66, 0.66, 0.06], at: [0, 0, 0.55], color: "#ff3860", spin: 60 }
          blacks: { size: [0.7, 0.24, 0.08], at: [0, 0, 0.55], color: "#191c28", spin: 60 }
          hub: { size: [0.14, 0.14, 0.22], at: [0, 0, 0.55], color: "#d8b25a" }
          blur: { size: [0.8, 0.08, 0.04], at: [0, 0, 0.66], color: "#ffe27a", glow: true, spin: 900, when: self.roulette.rigged }

sounds:
  wheel_spin:
    zzfx: [0.4, 0, 1100, 0, 1.6, 0.4, 1, 1, -0.5, 0, 0, 0, 0.07, 0, 0, 0, 0, 1, 0, 1]
