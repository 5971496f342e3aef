events:
  night_fell:
    about: Sent to `world` when the sun has got too low to see by.

functions:
  darkness:
    about: From 0 by day to 1 by night. With no sun, it is 0.
    gives: "has(world, 'sun') ? 1 - world.sun.level : 0"
  is_night:
    about: Whether the sun is too low to see by.
    gives: darkness() >= 0.8
  time_of_day:
    about: What players call the present light.
    cases:
      - { when: is_night(), says: Night }
      - { when: darkness() > 0, says: Dusk }
      - { says: Daylight }

components:
  nightfall:
    about: Gives its level a sun, which sets and does not rise again.
    settings:
      day: { default: 100s, about: How long it is full day. }
      dusk: { default: 110s, min: 1, about: How long the light then takes to go. }
    on:
      spawned:
        do:
          - attach: { component: sun, to: world }
          - attach: { component: sky_watch, to: world }
      sink:
        every: 250ms
        when: world.sun.level > 0
        do:
          - let: { was_night: is_night() }
          - set: { world.sun.level: 1 - (time - this.day) / this.dusk }
          - if:
              when: is_night() and not was_night
              then:
                - emit: { event: night_fell, to: world }

  sky_watch:
    about: On `world`, which has no place, so that all are told wherever they are.
    on:
      night_fell:
        do:
          - effect: { sound: night_call, text: Night has fallen, color: "#b58cff" }

agents:
  last_light:
    about: Place this anywhere in a level on the ground.
    components:
      nightfall: {}

hud:
  daylight:
    slot: top_right
    when: has(world, 'sun')
    text: ${time_of_day()}
    bar: world.sun.level
    color: "#ffd37a"
  lie_of_the_land:
    slot: top
    order: 2
    when: has(world, 'sun') and time < 20s
    text: The trails lead to every house, and to the bridge. Worse things come out at night.

music:
  open_country:
    about: A slow tune for the walk out, which the dark puts an end to.
    when: has(world, 'sun') and not is_night()
    priority: 6
    tempo: 76
    voices:
      drone: { wave: sine, volume: 0.08, soft: 1, notes: A2 - - - - - - - | F2 - - - - - - - | C3 - - - - - - - | E2 - - - - - . . }
      tune: { wave: sine, volume: 0.04, soft: 1, notes: . . E4 - A4 - - . | . . C5 - A4 - - . | . . G4 - E4 - - . | . . . . . . . . }

sounds:
  night_call:
    caption: Something calls, far off
    zzfx: [0.6, 0, 150, 0.6, 0.9, 1.2, 0, 1, -0.6, 0, 0, 0, 0, 0.1, 0, 0, 0.3]
