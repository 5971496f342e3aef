sounds:
  blip: { zzfx: [0.5, 0, 880, ~, 0.01, 0.04, 1] }
  buzz: { zzfx: [0.5, 0, 110, ~, 0.06, 0.05, 2] }
  chime: { zzfx: [0.5, 0, 660, ~, 0.04, 0.2, ~, ~, ~, ~, 330, 0.06], caption: Your turn }
  whirr: { zzfx: [0.3, 0.2, 170, 0.02, 0.05, 0.06, 2, ~, 4] }
  boing: { zzfx: [0.7, 0.05, 180, 0.01, 0.12, 0.2, ~, ~, 14] }
  thump: { zzfx: [1, 0.1, 90, ~, 0.02, 0.14, ~, 2, -3] }
  clank: { zzfx: [0.9, 0.2, 420, ~, 0.01, 0.16, 3, 2, ~, ~, ~, ~, ~, 0.4], caption: Metal clanks }
  sawing: { zzfx: [0.6, 0.05, 310, 0.02, 0.2, 0.08, 2, 2, 2, ~, ~, ~, ~, 0.3, 40] }
  rivet: { zzfx: [0.7, 0.1, 620, ~, 0.01, 0.08, 2, ~, -30] }
  zap: { zzfx: [0.6, 0.1, 900, ~, 0.12, 0.1, 3, ~, -8, ~, ~, ~, 0.03, 0.6] }
  steam: { zzfx: [0.6, 0.05, 1400, 0.03, 0.2, 0.3, 4, ~, ~, ~, ~, ~, ~, 3] }
  ratchet: { zzfx: [0.5, 0, 520, ~, 0.2, 0.05, 1, ~, 6, ~, ~, ~, 0.05] }
  boom: { zzfx: [1.3, 0.1, 60, 0.01, 0.1, 0.5, 4, 2, ~, ~, ~, ~, ~, 1.2], caption: A blast }
  fizzle: { zzfx: [0.7, 0.05, 500, ~, 0.15, 0.35, 3, ~, -9, ~, ~, ~, 0.06, 1], caption: A battery burns out }
  wind_down: { zzfx: [0.8, 0, 440, ~, 0.2, 0.4, 1, ~, -7], caption: A robot powers down }
  clatter_down: { zzfx: [0.9, 0.2, 260, ~, 0.12, 0.25, 4, ~, ~, ~, ~, ~, 0.07, 0.5] }
  level_gained: { zzfx: [0.7, 0, 523, ~, 0.2, 0.25, 1, ~, ~, ~, 196, 0.08, 0.08] }
  conch: { zzfx: [0.8, 0, 196, 0.12, 0.4, 0.4, 1, ~, 0.3], caption: A conch sounds }
  till: { zzfx: [0.5, 0, 1200, ~, 0.04, 0.18, 1, ~, ~, ~, 500, 0.05] }
  fanfare: { zzfx: [0.8, 0, 392, 0.02, 0.45, 0.5, 1, ~, ~, ~, 131, 0.14, 0.14] }
  dirge: { zzfx: [0.8, 0, 262, 0.02, 0.45, 0.6, 1, ~, ~, ~, -42, 0.2, 0.2] }

music:
  trade_winds:
    when: has(world, 'battle')
    priority: 40
    tempo: 200
    voices:
      bass: { wave: sine, volume: 0.13, notes: C3 - . G2 | F2 - . C3 | G2 - . D3 | C3 - G2 . }
      drum_pan:
        volume: 0.08
        notes: >
          E4 G4 .  C5 | A4 -  F4 .  | D4 G4 .  B4 | G4 - E4 .
          E4 G4 C5 E5 | C5 -  A4 F4 | G4 .  B4 D5 | C5 - -  .
  boarding:
    when: phase() == 'fighting'
    priority: 41
    tempo: 300
    voices:
      bass: { wave: triangle, volume: 0.12, notes: A2 . A2 | E2 . E2 | G2 . G2 | D2 . E2 }
      drum: { wave: noise, volume: 0.03, notes: C3 . C5 }
      fiddle:
        wave: square
        volume: 0.025
        notes: >
          A4 - B4 | C5 - A4 | B4 - G4 | D4 -  E4 | A4 - C5 | E5 - C5 | D5 C5 B4 | A4 - .
          .  . .  | .  . .  | .  . .  | .  .  .  | E5 - E5 | C5 - A4 | G4 A4 B4 | A4 - .
