sounds:
  chime:
    caption: Something is ready
    zzfx: [0.3, 0, 880, 0.01, 0.05, 0.25, 0, 1, 0, 0, 440, 0.06]
  zap:
    caption: A bolt is fired
    zzfx: [0.35, 0.1, 720, 0, 0.03, 0.12, 2, 1, -22]
  munch:
    zzfx: [0.2, 0.3, 150, 0, 0.03, 0.05, 4, 1, 0, 0, 0, 0, 0.08, 2, 0, 0, 0.1]
  geiger:
    caption: A Geiger counter ticks
    zzfx: [0.25, 0.4, 1800, 0, 0.1, 0.01, 4, 1, 0, 0, 0, 0, 0.03, 9, 0, 0.4]
