agents:
  pistol:
    extends: item
    name: Pistol
    about: Quiet, for a gun. Three hits fell a guard.
    components:
      item: { cells: 1, purpose: attack, range: 9 }
      gun: {}
      look:
        parts:
          barrel: { size: [0.42, 0.11, 0.12], at: [0.08, 0, 0.12], color: "#aab4c6" }
          grip: { size: [0.13, 0.1, 0.16], at: [-0.07, 0, 0], color: "#3a4256" }
          sight: { size: [0.06, 0.06, 0.04], at: [0.24, 0, 0.24], color: "#7ff0ff", glow: true }

  rifle:
    extends: item
    name: Rifle
    about: Fast and far, and the whole deck hears it.
    components:
      item: { cells: 3, purpose: attack, range: 12 }
      for_sale: { price: 300 }
      gun:
        damage: 18
        spread: 7
        range: 22
        speed: 38
        period: 125ms
        magazine: 20
        reload: 1500ms
        loudness: 17
        sound: rifle_shot
      look:
        parts:
          body: { size: [0.55, 0.13, 0.15], at: [0, 0, 0.12], color: "#6d7f66" }
          barrel: { size: [0.4, 0.07, 0.07], at: [0.45, 0, 0.17], color: "#aab4c6" }
          magazine: { size: [0.12, 0.09, 0.16], at: [0.1, 0, 0], color: "#2c3342" }
          sight: { size: [0.16, 0.06, 0.05], at: [0, 0, 0.27], color: "#9dff8a", glow: true }

  shotgun:
    extends: item
    name: Shotgun
    about: One shot is enough, if it is close.
    components:
      item: { cells: 3, purpose: attack, range: 5 }
      for_sale: { price: 260 }
      gun:
        damage: 13
        pellets: 7
        spread: 26
        range: 8
        period: 750ms
        magazine: 4
        reload: 1600ms
        loudness: 18
        sound: shotgun_shot
      look:
        parts:
          stock: { size: [0.34, 0.13, 0.18], at: [-0.15, 0, 0.04], color: "#9a5f32" }
          barrels: { size: [0.56, 0.18, 0.11], at: [0.28, 0, 0.12], color: "#8b94a6" }
          pump: { size: [0.2, 0.2, 0.08], at: [0.26, 0, 0.05], color: "#ff9d4a", glow: true }

sounds:
  pistol_shot:
    caption: Pistol shot
    zzfx: [0.6, 0.08, 420, 0, 0.015, 0.1, 4, 1.4, -14, 0, 0, 0, 0, 0.6, 0, 0.1, 0, 0.6, 0.02]
  rifle_shot:
    caption: Rifle shot
    zzfx: [0.6, 0.1, 260, 0, 0.02, 0.09, 4, 1.8, -9, 0, 0, 0, 0, 1.1, 0, 0.2, 0, 0.7, 0.02]
  shotgun_shot:
    caption: Shotgun blast
    zzfx: [1, 0.1, 110, 0, 0.05, 0.32, 4, 2, -2, 0, 0, 0, 0, 1.8, 0, 0.3, 0, 0.5, 0.05]
