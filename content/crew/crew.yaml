agents:
  crew:
    name: Crew
    about: What a player commands.
    components:
      health: { max: 100 } # Four hits from a guard's pistol.
      body: {}
      side: { name: crew }
      sight: { range: 18, angle: 360 }
      inventory: { cells: 12 }
      ammo_pouch: {}
      footsteps: {}
      bleeds: {}
      revivable: {}
      stealthy: {}
      signaller: {}
      two_handed: {}
      scout: {}
      hunted: {}
      naturalist: {}
      breathing: {}
      flammable: {}
      draggable: {}
      loose: { speed: 2, fits: false }
      look:
        parts:
          boots: { size: [0.36, 0.44, 0.22], color: "#222a3a" }
          suit: { size: [0.5, 0.58, 0.48], at: [0, 0, 0.22], seat_color: true }
          helmet: { size: [0.44, 0.44, 0.34], at: [0.02, 0, 0.7], seat_color: true }
          visor: { size: [0.14, 0.36, 0.2], at: [0.2, 0, 0.86], color: "#eaffff", glow: true }
          pack: { size: [0.2, 0.44, 0.5], at: [-0.33, 0, 0.32], color: "#39445c" }
          field: { size: [1, 1, 1.2], color: "#9fe6ff", glow: true, fade: 0.75, when: "has(self, 'deflection')" }

functions:
  visibility_of_gait:
    about: How quickly guards notice someone at their present gait, where walking is 1.
    takes: { who: agent }
    cases:
      - { when: who.body.gait == 'sneak', gives: 0.7 }
      - { when: who.body.gait == 'sprint', gives: 1.5 }
      - { gives: 1 }
  visibility_in_light:
    about: How quickly a watcher notices someone in the light that is on them, where a lit room is 1.
    takes: { who: agent, watcher: agent }
    cases:
      - { when: "has(who, 'lit_up')", gives: 1.3 }
      - { when: "has(watcher, 'night_vision')", gives: 1 }
      - { gives: "min(1, 0.5 + light_at(who))" }

components:
  footsteps:
    about: Walking can be heard close by, sprinting from a room away, and sneaking not at all.
    settings:
      walk: { default: 3.5, min: 0, about: Metres that a walking step carries. }
      sprint: { default: 9, min: 0, about: Metres that a running step carries. }
    on:
      stepped:
        when: event.gait != 'sneak'
        do:
          - noise:
              reach: "event.gait == 'sprint' ? this.sprint : this.walk"
              kind: step
          - effect: { sound: step }

  stealthy:
    about: Guards take longer to be sure of one who sneaks or is in dim light, and less long of one who sprints or shows a light.
    requires: [body]
    on:
      glimpsed:
        do:
          - set: { event.rate: "event.rate * visibility_of_gait(self) * visibility_in_light(self, event.by)" }

  bleeds:
    about: Shows that a hit has landed.
    on:
      damaged:
        when: event.kind != 'takedown' and event.kind != 'fire'
        do:
          - effect: { sound: hit, burst: { color: "#ff6a5a", count: 6 } }
          - effect: { to: self, shake: 0.45 }

hud:
  health:
    slot: bottom_left
    when: has(self, 'health')
    text: Health ${ceil(self.health.current)}
    bar: self.health.current / self.health.max
    color: "#6fe6a0"
  in_the_dark:
    slot: bottom_left
    order: 5
    when: has(self, 'stealthy') and alive(self) and holder(self) == none and count('haunting') == 0 and in_the_dark(self)
    text: "In the dark: unseen past 2 m"
    color: "#b58cff"
  cells:
    slot: bottom_left
    order: 10
    when: has(self, 'inventory')
    text: Pack ${cells_used(self)} / ${self.inventory.cells}
    color: "#9fb4d8"

sounds:
  step:
    zzfx: [0.16, 0.3, 90, 0, 0.005, 0.04, 1, 1, 0, 0, 0, 0, 0, 3]
  hit:
    zzfx: [0.8, 0.1, 190, 0, 0.02, 0.11, 3, 1.6, -7, 0, 0, 0, 0, 1.2, 0, 0.1]
