agents:
  boulder:
    name: Rock
    components:
      piece: {}
      look:
        parts:
          foot: { size: [0.72, 0.66, 0.36], at: [0, 0, -0.08], turn: 12, color: "#8f8ea3" }
          crown: { size: [0.5, 0.46, 0.34], at: [-0.04, 0.03, 0.24], turn: -14, tilt: 8, color: "#a9a8bd" }
          chip: { size: [0.2, 0.2, 0.2], at: [0.34, 0.26, -0.06], turn: 10, color: "#a09fb4" }

  long_rock:
    name: Rock
    components:
      piece: { length: 2 }
      look:
        parts:
          foot: { size: [1.66, 0.72, 0.42], at: [0.5, 0, -0.08], turn: 2, color: "#85849a" }
          crown: { size: [0.8, 0.56, 0.5], at: [0.2, 0, 0.28], tilt: -7, color: "#a9a8bd" }
          spur: { size: [0.5, 0.5, 0.26], at: [0.9, -0.1, 0.28], turn: 9, tilt: 10, color: "#9a99ae" }
          moss: { size: [0.4, 0.36, 0.06], at: [0.16, 0.02, 0.77], tilt: -7, color: "#74cc52" }

  palm:
    name: Palm
    components:
      piece: {}
      look:
        parts:
          root: { size: [0.22, 0.22, 0.62], at: [-0.12, 0, -0.06], tilt: 12, color: "#96663c" }
          trunk: { size: [0.18, 0.18, 0.6], at: [-0.02, 0, 0.52], tilt: 6, color: "#b07f4c" }
          neck: { size: [0.15, 0.15, 0.56], at: [0.01, 0, 1.1], color: "#96663c" }
          nuts: { size: [0.28, 0.28, 0.15], at: [0, 0, 1.48], turn: 30, color: "#5e3c22" }
          frond_1: &frond { size: [0.5, 0.28, 0.05], at: [0.26, 0, 1.7], tilt: -16, bob: 0.03, color: "#3fae4a" }
          frond_2: { <<: *frond, turn: 72 }
          frond_3: { <<: *frond, turn: 144 }
          frond_4: { <<: *frond, turn: 216 }
          frond_5: { <<: *frond, turn: 288 }
          tip_1: &tip { size: [0.46, 0.22, 0.05], at: [0.67, 0, 1.64], tilt: 34, bob: 0.06, color: "#58c656" }
          tip_2: { <<: *tip, turn: 72 }
          tip_3: { <<: *tip, turn: 144 }
          tip_4: { <<: *tip, turn: 216 }
          tip_5: { <<: *tip, turn: 288 }

  hut:
    name: Hut
    components:
      piece: {}
      look:
        parts:
          walls: { size: [0.76, 0.76, 0.72], at: [0, 0, -0.06], color: "#d9a868" }
          door: { size: [0.04, 0.28, 0.46], at: [0.38, 0, -0.04], color: "#4a2c18" }
          gable: { size: [0.7, 0.44, 0.2], at: [0, 0, 0.66], color: "#d9a868" }
          thatch_left: { size: [0.66, 0.98, 0.1], at: [0.25, 0, 0.76], tilt: 36, turn: -90, color: "#e8c456" }
          thatch_right: { size: [0.66, 0.98, 0.1], at: [0.25, 0, 0.76], tilt: 36, turn: 90, color: "#e8c456" }
          ridge: { size: [1.02, 0.14, 0.1], at: [0, 0, 0.98], color: "#b4523c" }

  beacon_tower:
    name: Lighthouse
    components:
      piece: {}
      look:
        parts:
          foot: { size: [0.8, 0.8, 0.7], at: [0, 0, -0.06], color: "#f2eee4" }
          band: { size: [0.68, 0.68, 0.5], at: [0, 0, 0.64], color: "#e0504a" }
          neck: { size: [0.58, 0.58, 0.5], at: [0, 0, 1.14], color: "#f2eee4" }
          gallery: { size: [0.78, 0.78, 0.08], at: [0, 0, 1.64], color: "#3c3c52" }
          lantern: { size: [0.3, 0.4, 0.3], at: [0, 0, 1.72], color: "#ffe27a", glow: true, spin: 60 }
          cap: { size: [0.56, 0.56, 0.12], at: [0, 0, 2.02], color: "#e0504a" }

  battlement:
    name: Wall
    components:
      piece: {}
      look:
        parts:
          wall: { size: [0.84, 0.84, 0.56], at: [0, 0, -0.06], color: "#9c6a58" }
          tooth: { size: [0.3, 0.3, 0.2], at: [0.26, 0.26, 0.5], color: "#b8826a" }
          other: { size: [0.3, 0.3, 0.2], at: [-0.26, -0.26, 0.5], color: "#b8826a" }

  powder_barrel:
    name: Powder barrel
    about: Blows up when it is hit, and hurts all that is beside it.
    components:
      piece: {}
      hittable: {}
      health: { max: 1 }
      powder: {}
      look:
        parts:
          staves: { size: [0.42, 0.42, 0.54], at: [0, 0, -0.04], color: "#c8483c" }
          belly: { size: [0.42, 0.42, 0.36], at: [0, 0, 0.05], turn: 45, color: "#d85848" }
          hoop: { size: [0.46, 0.46, 0.09], at: [0, 0, 0.19], color: "#ffd23c" }
          fuse: { size: [0.07, 0.07, 0.1], at: [0, 0, 0.5], color: "#3c3c52" }

  blue_zone:
    about: Marks a cell where the first team may start.
    components:
      landing: { team: 1 }
  red_zone:
    components:
      landing: { team: 2 }

components:
  landing:
    about: A team may place a robot here. It will face as this does.
    settings: { team: 1 }
  powder:
    settings: { power: 26 }
    on:
      died:
        do:
          - effect: { sound: boom, burst: { color: "#ff9a3c", count: 40 }, flash: "#ffb35a", shake: 0.7 }
          - each:
              in: standing()
              where: cells_apart(it, self) == 1
              do:
                - emit: { event: damage, to: it, with: { amount: round(this.power * frailty(it)), kind: blast, source: event.source } }
          - destroy: self
