events:
  detonated:
    about: Sets off what is explosive.
    fields:
      by: agent

components:
  explosive:
    about: Harms everyone in sight of it, friend or not, and less towards the edge. It breaks the windows beside it.
    settings:
      damage: 160
      radius: { default: 3.5, min: 0.1 }
    on:
      detonated:
        do:
          - effect: { sound: blast, burst: { color: "#ffb35a", count: 60 }, flash: "#ffb35a", shake: 1 }
          - effect: { decal: scorch, scale: this.radius }
          - noise: { reach: 20, kind: shot, source: event.by }
          - each:
              within: this.radius
              having: health
              where: exposed(self, it)
              do:
                - let: { share: "1 - 0.75 * distance(self, it) / this.radius" }
                - emit: { event: damage, to: it, with: { amount: round(this.damage * share), kind: blast, source: event.by } }
          - repeat:
              times: 4
              do:
                - emit: { event: wall_hit, to: world, with: { at: "ray(self, it * 90, this.radius / 2)", force: 3, by: event.by } }
          - destroy: self

  fused:
    about: Either button throws it, and it goes off a little later.
    settings:
      fuse: 1300ms
      danger: { default: 0, about: Metres that bots keep away once it is lit. }
    state:
      lit: false
    on:
      used:
        do:
          - throw: { at: aim_of(event.by) }
      thrown:
        when: not this.lit
        do:
          - set: { this.lit: true }
          - attach: { component: hazard, with: { radius: this.danger } }
          - effect: { sound: fuse }
          - emit: { event: detonated, after: this.fuse, with: { by: event.by } }

agents:
  grenade:
    extends: item
    name: Grenade
    about: Goes off just after it lands. Iron skin is no help against it, and nor is being your friend.
    components:
      explosive: {}
      for_sale: { price: 90 }
      fused: { danger: 3.5 }
      explained: {}
      look:
        parts:
          shell: { size: [0.24, 0.24, 0.24], color: "#4f7a4a" }
          cap: { size: [0.12, 0.12, 0.08], at: [0, 0, 0.24], color: "#c9d2e0" }
          light:
            size: [0.28, 0.28, 0.08]
            at: [0, 0, 0.08]
            color: "#ff4a3a"
            glow: true
            pulse: 3
            when: self.fused.lit
        effects:
          trail: { trail: thrown, when: "has(self, 'flying')" }

sounds:
  fuse:
    caption: A fuse ticks
    zzfx: [0.3, 0, 1400, 0, 0.9, 0.02, 0, 1, 0, 0, 0, 0, 0.16, 0, 0, 0, 0, 1, 0, 1]
  blast:
    caption: Explosion
    zzfx: [1.4, 0.1, 60, 0.01, 0.15, 0.7, 4, 2.2, 0, 0, 0, 0, 0, 1.6, 0, 0.5, 0, 0.4, 0.1]
