options:
  toughness:
    label: Guard health
    about: Multiplies the health of every kind of guard.
    default: 1
    min: 0.5
    max: 3
    step: 0.25
  injuries:
    label: Damage to the crew
    about: Gentle halves all damage to players, and Brutal doubles it.
    one_of: [gentle, usual, brutal]
    labels: { gentle: Gentle, usual: Usual, brutal: Brutal }
    default: usual
  alarm_lasts:
    label: Time for an alarm to ease
    about: How long the ship must be quiet before its alarm falls a level.
    default: 60s
    min: 15s
    max: 3m
    step: 15s
  endless_ammo:
    label: Endless ammunition
    about: The crew never runs out of spare rounds.
    default: false
  health_bars:
    label: Show guards' health
    about: Puts a bar over each guard that is hurt.
    default: true
    scope: player # It changes only what one player sees, so each may choose.

functions:
  damage_factor:
    cases:
      - { when: option('injuries') == 'gentle', gives: 0.5 }
      - { when: option('injuries') == 'brutal', gives: 2 }
      - { gives: 1 }

components:
  scaled_damage:
    about: Takes more or less damage, as the option says.
    on:
      damage:
        priority: 10 # It changes the event's fields.
        do:
          - set: { event.amount: event.amount * damage_factor() }

patches:
  agents:
    crew:
      components:
        scaled_damage: {}
        ammo_pouch: { endless: { $option: endless_ammo } }
    world:
      components:
        alarm: { calms_after: { $option: alarm_lasts } }
    guard:
      components:
        look:
          signs:
            health:
              when: option('health_bars') and alive(self) and self.health.current < self.health.max
              bar: self.health.current / self.health.max
              color: "#ff8a7a"

# A patch to `guard` would miss the kinds of guard that have a health of their own.
patch_all:
  tougher_guards:
    is: guard
    patch:
      components: { health: { max: { $multiply: { $option: toughness } } } }
