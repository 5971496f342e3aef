# Crew and guards fire the same guns in the same way: by sending them `used`.
events:
  reload_wanted:
    about: Sent to one who holds a gun, to have it reloaded.
  reloaded:
    about: Sent to a gun when its reloading is over.

inputs:
  reload:
    label: Reload
    key: R
    event: reload_wanted

components:
  gun:
    about: Fires for as long as its button is held, and reloads from its holder's `ammo_pouch`.
    requires: [item]
    settings:
      shoots: { type: { ref: agents }, default: bullet, about: What it fires. That needs the component `slug`. }
      damage: { default: 25, about: For each pellet. }
      pellets: { default: 1, min: 1, max: 16 }
      spread: { default: 3, about: Degrees across which its shots scatter. }
      range: 16
      speed: { default: 32, about: Metres a second. Slow enough to see and to dodge. }
      period: { default: 250ms, about: From one shot to the next. }
      magazine: { default: 8, min: 1 }
      reload: 1100ms
      loudness: { default: 10, about: Metres that a shot carries. }
      sound: { type: { ref: sounds }, default: pistol_shot }
    state:
      rounds: { type: number, start: this.magazine, min: 0 }
    details:
      rounds:
        text: ${this.rounds} loaded
    on:
      using:
        when: this.rounds > 0 and not has(self, 'cycling')
        do:
          - emit: { event: used, with: { by: event.by } }
      fire:
        event: used
        when: this.rounds > 0 and not has(self, 'cycling') and not has(self, 'reloading')
        do:
          - set: { this.rounds: this.rounds - 1 }
          - attach: { component: cycling, for: this.period }
          - repeat:
              times: this.pellets
              do:
                - spawn: { agent: "${this.shoots}", as: shot }
                - set: { shot.slug.damage: this.damage }
                - launch:
                    agent: shot
                    by: event.by
                    facing: event.by.position.facing + (random() - 0.5) * this.spread
                    speed: this.speed
                    range: this.range
                    aim: aim_of(event.by)
          - effect:
              at: ahead(self, event.by.position.facing, 0.8)
              sound: ${this.sound}
              flash: "#ffd9a0"
          - effect: { to: event.by, shake: 0.12 }
          - attach: { component: lit_up, to: event.by, for: 1s }
          - noise: { reach: this.loudness, kind: shot }
      run_dry:
        event: used
        priority: -10
        when: this.rounds == 0 and not has(self, 'reloading')
        do:
          - emit: { event: reload_wanted, to: event.by }
      reload_wanted:
        scope: holder
        slot: hand
        when: this.rounds < this.magazine and not has(self, 'reloading')
        do:
          - if:
              when: spare_rounds(target) > 0
              then:
                - attach: { component: reloading, for: this.reload }
                - emit: { event: reloaded, after: this.reload }
                - effect: { sound: reload }
              else:
                - effect: { to: target, sound: dry_click, text: No ammunition, color: "#ffb35a" }
      reloaded:
        when: spare_rounds(holder(self)) > 0
        do:
          - let: { taken: "min(this.magazine - this.rounds, spare_rounds(holder(self)))" }
          - set: { this.rounds: this.rounds + taken }
          - emit: { event: rounds_changed, to: holder(self), with: { by: -taken } }
      # Nobody needs two of one gun, so the second is emptied and thrown away.
      picked_up:
        when: has(event.by, 'ammo_pouch')
        do:
          - return_if: not any(carried(event.by), it != self and definition(it) == definition(self))
          - emit: { event: rounds_changed, to: event.by, with: { by: this.rounds } }
          - destroy: self
      # Bots go by `item.ready`.
      check_ready:
        event: rounds_changed
        scope: holder
        priority: -10
        do:
          - set: { self.item.ready: this.rounds + spare_rounds(target) > 0 }
      spend_last:
        event: used
        priority: -200
        do:
          - set: { self.item.ready: this.rounds + spare_rounds(event.by) > 0 }

  cycling:
    about: A gun has this between two shots.
  reloading:
    about: A gun has this while it is reloaded.

  slug:
    about: Harms what it strikes, passes by its firer's friends, and is gone once it stops.
    settings:
      kind: projectile
      spares_friends: true
    state:
      damage: 25
    on:
      spare_friends:
        event: struck
        priority: 100
        when: this.spares_friends and allied(event.by, event.what)
        do: [cancel]
      struck:
        do:
          - if:
              when: event.what == none
              then:
                - effect: { sound: ricochet, burst: { color: "#ffd9a0", count: 3 } }
                - emit: { event: wall_hit, to: world, with: { at: "ray(self, self.position.facing, 0.5)", force: 1, by: event.by } }
              else:
                - emit: { event: damage, to: event.what, with: { amount: this.damage, kind: "${this.kind}", source: event.by } }
      landed:
        priority: -100
        do:
          - destroy: self

agents:
  bullet:
    about: What guns fire.
    components:
      slug: {}
      look:
        parts:
          tracer: { size: [0.7, 0.07, 0.07], color: "#ffe9a8", glow: true }

hud:
  rounds:
    slot: bottom_right
    when: has(held(self), 'gun') and not has(held(self), 'reloading')
    text: ${held(self)}  ${held(self).gun.rounds} + ${spare_rounds(self)}
    bar: held(self).gun.rounds / held(self).gun.magazine
    color: "#ffd37a"
  reloading:
    slot: bottom_right
    when: has(held(self), 'reloading')
    text: Reloading
    bar: 0
    color: "#ffd37a"

sounds:
  reload:
    caption: A gun is reloaded
    zzfx: [0.4, 0.05, 520, 0, 0.01, 0.03, 3, 1, 0, 0, -180, 0.05, 0, 2, 0, 0, 0.16]
  dry_click:
    zzfx: [0.4, 0, 900, 0, 0.005, 0.02, 3, 1, 0, 0, 0, 0, 0, 2]
  ricochet:
    caption: Ricochet
    zzfx: [0.18, 0.3, 1500, 0, 0.005, 0.07, 1, 1, -25, 0, 0, 0, 0, 1]
