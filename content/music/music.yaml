# All are in A minor, so that any two can fade through each other. The alarms quicken and add voices.
music:
  ashore:
    about: Slow chords and a few plucked notes, for the hideout and the dock.
    when: not has(world, 'job')
    tempo: 160
    voices:
      bass:
        wave: sine
        volume: 0.12
        soft: 0.6
        notes: A2 - - - - - - - | F2 - - - - - - - | C3 - - - - - - - | G2 - - - - - - -
      thirds:
        volume: 0.05
        soft: 1
        notes: C4 - - - - - - - | A3 - - - - - - - | E4 - - - - - - - | B3 - - - - - - -
      tune:
        volume: 0.09
        notes: >
          E4 - A4 - C5 - - - | A4 - - - .  . F4 - | G4 - - - E4 - G4 - | D4 - - - . . . .
          E4 - A4 - E5 - - - | C5 - - - A4 - -  - | G4 - C5 - E4 - - - | D4 - G4 - B4 - - -

  aboard:
    about: A drone with long gaps, which leaves room to hear the guards.
    when: has(world, 'job')
    tempo: 120
    voices:
      drone:
        volume: 0.08
        soft: 1
        notes: A2 - - - - - - - - - - - - - - - | F2 - - - - - - - E2 - - - - - - -
      glints:
        wave: sine
        volume: 0.05
        notes: >
          . . . . E4 - - - . . . . . . B4 - | C5 - - - . . . . B4 - - - . . . .
          . . . . A4 - - - . . . . . . .  . | A4 - - - . . . . E4 - - - . . . .

  alarm_1:
    about: A pulse starts.
    when: has(world, 'alarm') and world.alarm.level >= 1
    priority: 10
    fade: 1s
    tempo: 200
    voices:
      bass:
        volume: 0.16
        notes: A2 . A2 . A2 . A2 C3 | A2 . A2 . A2 . G2 . | F2 . F2 . F2 . F2 A2 | E2 . E2 . E2 . G2 .
      above:
        volume: 0.04
        soft: 1
        notes: E4 - - - - - - - - - - - - - - - | C4 - - - - - - - B3 - - - - - - -
      tick: { wave: noise, volume: 0.04, notes: . . C7 . }

  alarm_2:
    about: The pulse doubles, under broken chords.
    when: has(world, 'alarm') and world.alarm.level >= 2
    priority: 20
    fade: 1s
    tempo: 250
    voices:
      bass:
        volume: 0.16
        notes: A2 A2 A3 A2 A2 A2 A3 A2 | A2 A2 A3 A2 A2 A2 G2 G2 | F2 F2 F3 F2 F2 F2 F3 F2 | E2 E2 E3 E2 E2 E2 G2 G2
      chords:
        wave: square
        volume: 0.035
        notes: A3 . C4 E4 . C4 E4 . | A3 . C4 E4 . A4 E4 . | A3 . C4 F4 . C4 F4 . | G3 . B3 E4 . B3 G4 .
      tick: { wave: noise, volume: 0.05, notes: . C7 }

  alarm_3:
    about: Time to run.
    when: has(world, 'alarm') and world.alarm.level >= 3
    priority: 30
    fade: 500ms
    tempo: 300
    voices:
      bass:
        wave: square
        volume: 0.1
        notes: A2 A2 A3 A2 A2 A3 A2 A3 | F2 F2 F3 F2 F2 F3 F2 F3 | D2 D2 D3 D2 D2 D3 D2 D3 | E2 E2 E3 E2 E2 E3 G2 G3
      tune:
        volume: 0.1
        soft: 0.1
        notes: >
          A4 - - E4 - A4 C5 - | C5 - - A4 - F4 A4 - | D5 - - A4 - F4 D4 - | E4 - G4 - B4 - -  -
          A4 - - C5 - E5 C5 - | F5 - - C5 - A4 C5 - | D5 - - F5 - D5 A4 - | B4 - -  - E4 - G4 -
      drum: { wave: noise, volume: 0.14, notes: . . C6 . }
      tick: { wave: noise, volume: 0.04, notes: C7 }
