events:
  skip_wanted: { about: A player has pressed the key that skips a scene. }

inputs:
  skip_scene: { label: Skip a scene, key: K, event: skip_wanted, while_locked: true, listed: false }

components:
  story:
    about: On the world. It knows how far the story has got.
    state:
      chapter: { type: { one_of: [arrival, search, repair, over] }, default: arrival }
    on:
      picked_up:
        scope: world
        priority: -200
        when: target == placed('lens') and this.chapter == 'search'
        do:
          - set: { this.chapter: repair, placed('lamp_door').lock.locked: false }
          - effect: { to: event.by, sound: door_unlock }
          - show_dialogue: { speaker: Keeper, text: "You have it! The lamp room is open." }
          - attach: { component: marker, to: placed('beacon'), with: { leads: true, text: Beacon } }
          - detach: { component: marker, from: target }
      died:
        scope: world
        when: has(target, 'pilot') and not any(players(), alive(it))
        do:
          - finish: wiped
          - each: { in: players(), do: [{ open: { menu: defeat, to: it } }] }

  starts_meeting:
    on:
      trigger_entered:
        do:
          - inject: meeting

  warns_of_thief:
    on:
      trigger_entered:
        when: alive(placed('thief'))
        do:
          - show_dialogue: { speaker: Keeper, text: "Softly, now. His eyes are poor, but his ears are not." }

  lens_mount:
    interactions:
      fit:
        label: Fit the lens
        hold: 1s
        when: has_one(user, 'lens')
        do:
          - destroy: placed('lens')
          - detach: marker
          - set: { self.lamp.lit: true, world.story.chapter: over }
          - effect: { sound: power_up, flash: "#fff2b0", shake: 0.4 }
          - inject: finale

behaviours:
  scene:
    about: What every scene shares. A scene gives `playing` its lines, and `over` what must happen even if it is skipped.
    start: playing
    states:
      playing:
        exit:
          - release_camera: {}
          - unlock_input: {}
          - show_dialogue: { text: "", for: 0s }
        next:
          watched: { to: over, done: true }
          skipped: { to: over, on: skip_wanted, scope: world }
      over: { end: true }

  meeting:
    extends: scene
    states:
      playing:
        do:
          - lock_input: {}
          - point_camera: { follow: self, zoom: 1.6, ease: 1s }
          - show_dialogue: { speaker: Keeper, text: "A visitor! Forty years I kept this beacon, and tonight it went dark." }
          - wait: 4s
          - point_camera: { follow: placed('thief'), zoom: 1.4, ease: 1s }
          - show_dialogue: { speaker: Keeper, text: "That wrecker took the lens. He wants the convoy on the rocks." }
          - wait: 4s
          - point_camera: { follow: placed('beacon'), ease: 1s }
          - show_dialogue: { speaker: Keeper, text: "I have sealed the lamp room. Get the lens back, and I will open it." }
          - wait: 4s
      over:
        do:
          - set: { world.story.chapter: search }
          - attach: { component: marker, to: placed('lens'), with: { leads: true, text: Lens } }

  finale:
    extends: scene
    states:
      playing:
        do:
          - lock_input: {}
          - point_camera: { follow: self, zoom: 1.5, ease: 1s }
          - show_dialogue: { speaker: Keeper, text: "There she shines. And look, the convoy is turning." }
          - wait: 4s
      over:
        do:
          - finish: beacon_lit
          - each: { in: players(), do: [{ open: { menu: ending, to: it } }] }

functions:
  task:
    cases:
      - { when: world.story.chapter == 'arrival', says: Find the keeper }
      - { when: world.story.chapter == 'search', says: Get the lens back }
      - { when: world.story.chapter == 'repair', says: Fit the lens to the beacon }
      - { says: The beacon is lit }

hud:
  task: { slot: top_left, when: "has(world, 'story')", text: "${task()}" }
  skip: { slot: bottom_right, when: "has(world, 'input_locked')", key: skip_scene, text: Skip }

menus:
  ending:
    title: The end
    text: Eleven ships pass the rocks that night, and not one of them knows your name.
    items:
      again: { label: Play again, do: [{ travel: { to: beacon_station, afresh: true } }] }
  defeat:
    extends: ending
    title: The beacon stays dark
    text: The convoy sails on towards the rocks.
