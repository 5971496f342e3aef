agents:
  hover_sled:
    name: Hover sled
    about: It is fast and loud, and it takes the bullets that are meant for its rider.
    components:
      rideable: {}
      rams: {}
      hums: {}
      vehicle: { speed: 14, acceleration: 14, drag: 12, turn: 300, grip: 40 }
      body: { radius: 0.35, stride: 4 } # It fits through a door.
      health: { max: 150 }
      trigger: { having: dazeable, radius: 1 } # This tells `rams` when a guard is in the way.
      lamp: { color: "#bff4ff", reach: 10, angle: 70, lit: false }
      marker: { color: "#ffb35a", text: Sled }
      look:
        load: 0.35 # The rider is drawn this high.
        parts:
          cushion: { size: [1.2, 0.7, 0.05], at: [0, 0, 0.04], color: "#5ae0ff", glow: true, fade: 0.4 }
          deck: { size: [1.6, 0.95, 0.14], at: [0, 0, 0.2], color: "#f08a2c", bob: 0.05 }
          bumper: { size: [0.25, 1.05, 0.24], at: [0.85, 0, 0.18], color: "#39445c", bob: 0.05 }
          headlight: { size: [0.12, 0.5, 0.08], at: [0.88, 0, 0.42], color: "#fff6c8", glow: true, bob: 0.05 }
          left_fin: { size: [0.4, 0.08, 0.35], at: [-0.7, -0.45, 0.3], color: "#f5ede0", bob: 0.05 }
          right_fin: { size: [0.4, 0.08, 0.35], at: [-0.7, 0.45, 0.3], color: "#f5ede0", bob: 0.05 }
          jet: { size: [0.6, 0.35, 0.12], at: [-1.1, 0, 0.2], color: "#5ae0ff", glow: true, when: speed_of(self) > 6 }

functions:
  speed_of:
    about: How fast a vehicle is going, in metres a second.
    takes: { sled: agent }
    let: { velocity: sled.vehicle.velocity }
    gives: sqrt(velocity.x * velocity.x + velocity.y * velocity.y)

components:
  rideable:
    about: A player gets on and off with the interact key, and keeps all that they carry.
    requires: [vehicle, lamp, marker]
    interactions:
      ride:
        label: Ride
        when: alive(self) and not has(self, 'controlled')
        do:
          - take_control: { of: self, by: user, ride: true }
    on:
      button_pressed:
        priority: 100
        when: event.button == 'interact'
        do: [cancel, { release_control: self }]
      control_taken:
        do:
          # It has a side only while it is ridden, so guards leave a parked one alone.
          - attach: { component: side, with: { name: "${event.by.side.name}" } }
          - set: { self.lamp.lit: true, self.marker.hidden: true }
          - effect: { sound: power_up }
      control_released:
        do:
          - detach: side
          - set: { self.lamp.lit: false, self.marker.hidden: false, self.vehicle.velocity: "point(0, 0)" }
          - effect: { sound: power_down }
      died:
        priority: -200
        do:
          - effect: { sound: wrecked, burst: { color: "#f08a2c", count: 40 }, shake: 0.6 }
          - destroy: self

  rams:
    about: At speed it bowls guards over, and is dented by walls.
    requires: [vehicle, trigger]
    settings:
      above: { default: 6, about: The speed that it takes to hurt a guard. }
      damage: 45
    on:
      trigger_entered:
        when: speed_of(self) > this.above and alive(event.by) and hostile(self, event.by)
        do:
          - effect: { at: event.by, sound: thud, burst: "#ffe27a", shake: 0.4 }
          - shove: { agent: event.by, facing: "bearing(self, event.by)", metres: 2.5 }
          # A blunt blow also leaves a guard reeling.
          - emit: { event: damage, to: event.by, with: { amount: this.damage, kind: blunt, source: character_of(self) } }
      collided:
        when: event.speed > 9
        do:
          - effect: { sound: clang, burst: "#ffd9a0", shake: 0.5 }
          - noise: { reach: 10 }
          - emit: { event: damage, with: { amount: 5, kind: blunt } }

  hums:
    about: Guards and creatures hear it coming.
    on:
      stepped:
        do:
          - effect: { sound: sled_hum, pitch: speed_of(self) }
          - noise: { reach: 7, kind: engine }

sounds:
  sled_hum: { zzfx: [0.25, 0, 70, 0.08, 0.2, 0.15, 1], caption: A sled hums }

hud:
  get_off: { slot: bottom, when: "has(self, 'rideable')", key: interact, text: Get off }
