# A gadget in three phases. Two of them are components attached `for` a time, so each ends by itself, and the look
# and the HUD need only ask `has`. Ready -> `pulling` -> `spent` -> ready.
events:
  collapsed:
    about: Sent to a star when it has finished pulling.
  rekindled:
    about: Sent to a star when it can be used again.

components:
  gravity_well:
    about: Either button throws it. Where it lands, it drags in its thrower's enemies and any loose item.
    settings:
      reach: { default: 4, about: Metres. It does not pull through walls. }
      speed: { default: 3, about: Metres a second. }
      lasts: 1500ms
      rests: { default: 30s, about: From one pull until it is ready for the next. }
    state:
      thrower: agent
      ready_at: 0s
    details:
      effect: { text: "${has(self, 'spent') ? 'recharging' : 'pulls in guards'}" }
    on:
      used:
        do:
          - if:
              when: has(self, 'spent')
              then:
                - effect: { to: event.by, sound: dry_click, text: Still recharging }
              else:
                - throw:
                    at: "has(event.by, 'pilot') ? event.by.pilot.aim : ahead(event.by, event.by.position.facing, 6)"
      landed:
        when: not has(self, 'spent')
        do:
          - set: { this.thrower: event.by, this.ready_at: time + this.rests }
          - attach: { component: pulling, for: this.lasts }
          - attach: { component: spent, for: this.rests }
          - emit: { event: collapsed, after: this.lasts }
          - emit: { event: rekindled, after: this.rests }
          - effect: { sound: star_pull, flash: "#b07bff", shake: 0.3 }
      # Cancelling `picked_up` leaves an item where it lay.
      picked_up:
        priority: 100
        when: has(self, 'pulling')
        do: [cancel]
      collapsed:
        do:
          - effect: { sound: star_pop, burst: { color: "#d9bfff", count: 40 }, flash: "#ffffff", shake: 0.5 }
          - noise: { reach: 6, kind: clatter }
      rekindled:
        do:
          - effect: { sound: star_ready, text: Star ready, color: "#d9bfff" }

  pulling:
    about: A star has this while it pulls.
    on:
      pull:
        every: 25ms # Every tick, so that it looks smooth.
        do:
          - let: { step: self.gravity_well.speed * 25ms }
          - each:
              within: self.gravity_well.reach
              where: >-
                (has(it, 'item') and not has(it, 'clamped') or alive(it) and hostile(self.gravity_well.thrower, it))
                and holder(it) == none and sees(self, it)
              do:
                - let: { nearer: "ahead(it, bearing(it, self), step)" }
                - if:
                    when: distance(self, it) > 0.7 and standable(nearer)
                    then:
                      - teleport: { agent: it, to: nearer }
                # The base game's `reeling` interrupts any mind, and leaves a guard open to a takedown.
                - if:
                    when: has(it, 'dazeable')
                    then:
                      - inject: { behaviour: reeling, into: it }

  spent:
    about: A star has this until it can pull again. Thrown meanwhile, it is only a stone.

agents:
  pocket_star:
    extends: item
    name: Pocket star
    about: Throw it among guards. They fall in, dazed, and you can pick it up again.
    components:
      gravity_well: {}
      look:
        parts:
          cage: { size: [0.3, 0.3, 0.1], color: "#4a3f78", spin: 90 }
          ember: { size: [0.14, 0.14, 0.14], at: [0, 0, 0.1], color: "#6b6385" }
          core: { size: [0.2, 0.2, 0.2], at: [0, 0, 0.1], color: "#c9a2ff", glow: true, when: "not has(self, 'spent')" }
          # `&arm` names these values, and `<<` copies them, so the second arm says only how it differs.
          arm: &arm
            size: [2.4, 0.06, 0.04]
            at: [0, 0, 0.2]
            color: "#b07bff"
            glow: true
            spin: 540
            when: has(self, 'pulling')
          cross_arm: { <<: *arm, size: [0.06, 1.6, 0.04], color: "#ffffff", spin: -720 }

patches:
  agents:
    world:
      components:
        outfitter:
          kit: { $append: [pocket_star] } # Adds to the list, so other mods can add theirs too.

hud:
  star:
    slot: bottom_right
    when: has(held(self), 'gravity_well')
    text: "${has(held(self), 'spent') ? 'Star recharging' : 'Throw it at guards'}"
    bar: "has(held(self), 'spent') ? 1 - (held(self).gravity_well.ready_at - time) / held(self).gravity_well.rests : 1"
    color: "#c9a2ff"

# The numbers begin: volume, variation, pitch, attack, sustain, release, wave, curve, slide.
sounds:
  star_pull:
    zzfx: [0.7, 0, 70, 0.3, 1.1, 0.1, 2, 1, 0.6, 0, 0, 0, 0.08, 0, 0, 0, 0, 1, 0, 0.4]
  star_pop:
    zzfx: [0.9, 0, 480, 0, 0.03, 0.35, 0, 2, -14]
  star_ready:
    zzfx: [0.35, 0, 990, 0.01, 0.1, 0.25, 0, 1, 0, 0, 495, 0.07]
