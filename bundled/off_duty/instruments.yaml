events:
  pressed_do:
    about: Sent to a player's agent by the key for do.
  pressed_re:
    about: Sent to a player's agent by the key for re.
  pressed_mi:
    about: Sent to a player's agent by the key for mi.
  pressed_fa:
    about: Sent to a player's agent by the key for fa.
  pressed_sol:
    about: Sent to a player's agent by the key for sol.
  pressed_la:
    about: Sent to a player's agent by the key for la.

# Numbered, since the list of controls goes by name.
inputs:
  note_1:
    label: "Instrument: do"
    key: T
    event: pressed_do
    listed: false
  note_2:
    label: "Instrument: re"
    key: Y
    event: pressed_re
    listed: false
  note_3:
    label: "Instrument: mi"
    key: U
    event: pressed_mi
    listed: false
  note_4:
    label: "Instrument: fa"
    key: I
    event: pressed_fa
    listed: false
  note_5:
    label: "Instrument: sol"
    key: O
    event: pressed_sol
    listed: false
  note_6:
    label: "Instrument: la"
    key: P
    event: pressed_la
    listed: false

components:
  instrument:
    about: In the hand, the note keys play it. Used, it plays the note that lies the way its player aims.
    settings:
      voice: { type: { ref: sounds }, about: Its lowest note. }
      scale: { default: [0, 2, 4, 5, 7, 9, 11, 12], about: Semitones above that. }
      loudness: { default: 10, about: Metres from which guards hear it. }
    state:
      rings_until: 0s
    on:
      used:
        do:
          # The lowest note is to the west, and the scale climbs clockwise.
          - let: { facing: "has(event.by, 'pilot') ? bearing(event.by, event.by.pilot.aim) : 180" }
          - call: { procedure: play_note, with: { step: round((facing + 540) / 360 * size(this.scale)) } }
      # Each level has a clock of its own.
      arrived:
        scope: world
        do:
          - set: { this.rings_until: 0 }
      pressed_do: { scope: holder, slot: hand, do: [{ call: { procedure: play_note, with: { step: 0 } } }] }
      pressed_re: { scope: holder, slot: hand, do: [{ call: { procedure: play_note, with: { step: 1 } } }] }
      pressed_mi: { scope: holder, slot: hand, do: [{ call: { procedure: play_note, with: { step: 2 } } }] }
      pressed_fa: { scope: holder, slot: hand, do: [{ call: { procedure: play_note, with: { step: 3 } } }] }
      pressed_sol: { scope: holder, slot: hand, do: [{ call: { procedure: play_note, with: { step: 4 } } }] }
      pressed_la: { scope: holder, slot: hand, do: [{ call: { procedure: play_note, with: { step: 5 } } }] }

  lends_instruments:
    about: Hands out instruments, until there is one of each for every player.
    settings:
      stock: { type: { list: { ref: agents } }, default: [accordion, guitar] }
    interactions:
      browse:
        label: Borrow an instrument
        do:
          - open: { menu: bandstand, to: user }

procedures:
  play_note:
    about: Plays a note of the instrument that is `self`. The first step of its scale is 0.
    takes: { step: number }
    do:
      - if: { when: holder(self) != none and not alive(holder(self)), then: [return] }
      - set: { self.instrument.rings_until: time + 250ms }
      - effect:
          sound: ${self.instrument.voice}
          pitch: self.instrument.scale[step % size(self.instrument.scale)]
          burst: { color: "#ff9ad5", count: 3 }
      - noise: { reach: self.instrument.loudness, kind: music }

menus:
  bandstand:
    about: The instruments that are to be had.
    title: Bandstand
    text: Take one on a job if you like. Guards hear it too.
    items:
      take:
        in: filter(self.lends_instruments.stock, count(it) < size(players()))
        label: ${it.name}
        detail: ${it.about}
        refusals:
          room: { when: "lacks_room_for(user, it)", text: No room in your pack. }
        do:
          - spawn:
              agent: ${it}
              at: user
              then:
                - give: { agent: result, to: user }
          - effect: { to: user, sound: pick_up, text: Take it in hand to play }
      lent:
        order: 1
        in: filter(self.lends_instruments.stock, count(it) >= size(players()))
        label: ${it.name}
        value: On loan

agents:
  accordion:
    extends: item
    name: Accordion
    about: Play it with the keys T Y U I O P, or aim and use it. Loud.
    components:
      item: { cells: 2 }
      explained: {}
      instrument: { voice: reeds, loudness: 14 }
      look:
        parts:
          keys_end: { size: [0.3, 0.12, 0.3], at: [0, 0.17, 0], color: "#d8304f" }
          keys: { size: [0.26, 0.07, 0.02], at: [0, 0.17, 0.3], color: "#ffffff" }
          bellows: { size: [0.26, 0.24, 0.26], color: "#e8dcc0" }
          fold: { size: [0.28, 0.04, 0.28], color: "#191c28" }
          bass_end: { size: [0.3, 0.1, 0.3], at: [0, -0.16, 0], color: "#d8304f", when: time >= self.instrument.rings_until }
          drawn_bellows: { size: [0.26, 0.2, 0.26], at: [0, -0.21, 0], color: "#e8dcc0", when: time < self.instrument.rings_until }
          drawn_end: { size: [0.3, 0.1, 0.3], at: [0, -0.35, 0], color: "#d8304f", when: time < self.instrument.rings_until }

  guitar:
    extends: item
    name: Guitar
    about: Play it with the keys T Y U I O P, or aim and use it.
    components:
      item: { cells: 2 }
      explained: {}
      instrument: { voice: strings, loudness: 9 }
      look:
        parts:
          body: { size: [0.28, 0.34, 0.1], at: [-0.18, 0, 0], color: "#e09a3e" }
          shoulder: { size: [0.16, 0.26, 0.1], at: [0.03, 0, 0], color: "#e09a3e" }
          hole: { size: [0.1, 0.1, 0.01], at: [-0.06, 0, 0.1], color: "#191c28" }
          neck: { size: [0.44, 0.07, 0.05], at: [0.3, 0, 0.07], color: "#6b4226" }
          ringing: { size: [0.74, 0.03, 0.02], at: [0.12, 0, 0.12], color: "#ffffff", glow: true, when: time < self.instrument.rings_until }

  bandstand:
    extends: furniture
    name: Bandstand
    about: Where the accordion and the guitar are kept.
    components:
      lends_instruments: {}
      lamp: { color: "#ff9ad5", reach: 2.5, brightness: 0.5 }
      look:
        parts:
          stage: { size: [0.96, 0.96, 0.25], color: "#5a3550" }
          footlights: { size: [0.06, 0.84, 0.05], at: [0.43, 0, 0.25], color: "#ff9ad5", glow: true, pulse: 0.5 }
          guitar: { size: [0.34, 0.3, 0.12], at: [0.16, -0.24, 0.25], color: "#e09a3e" }
          guitar_neck: { size: [0.44, 0.07, 0.06], at: [-0.2, -0.24, 0.32], color: "#c9a070" }
          accordion: { size: [0.3, 0.4, 0.26], at: [0, 0.22, 0.25], color: "#d8304f" }
          bellows: { size: [0.32, 0.18, 0.28], at: [0, 0.22, 0.25], color: "#e8dcc0" }
        signs:
          name: { text: "${self}", color: "#ff9ad5", when: has_visitor(self) }

sounds:
  # Both are in C, with no variation of pitch, so that they can play together.
  reeds:
    caption: Accordion
    zzfx: [0.3, 0, 261.63, 0.03, 0.32, 0.14, 2, 1, 0, 0, 0, 0, 0.16, 0, 0, 0, 0.012, 0.85, 0, 0.12]
  strings:
    caption: Guitar
    zzfx: [0.6, 0, 130.81, 0, 0.03, 0.8, 1, 0.7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.45, 0.07]
