# Gadgets that change who is where.
procedures:
  snap_back:
    about: Returns a caller that is `displaced` to its anchor, with the keys and prizes that it brought.
    do:
      - let: { anchor: self.displaced.anchor }
      - if: { when: anchor == none, then: [{ detach: displaced }, return] }
      - teleport: { to: anchor }
      - each:
          in: self.displaced.brought
          where: it != none and holder(it) == none
          do:
            - detach: { component: flying, from: it }
            - teleport: { agent: it, to: anchor }
      - effect: { sound: warp, burst: "#b58cff", flash: "#b58cff" }
      - destroy: anchor
      - detach: displaced

components:
  swaps_places:
    about: Its user changes places with the body that is nearest to their aim, through walls, and leaves it dazed.
    settings:
      range: 11
    on:
      activated:
        do:
          - find:
              near: event.at
              within: 1.5
              having: body
              as: other
              where: other != event.by and holder(other) == none and distance(other, event.by) <= this.range
              else:
                - cancel
                - effect: { to: event.by, sound: dry_click, text: Aim at somebody }
                - return
          - let: { here: "point(event.by.position.x, event.by.position.y)" }
          - teleport: { agent: event.by, to: other }
          - teleport: { agent: other, to: here }
          - effect: { at: event.by, sound: warp, burst: "#5affc8", flash: "#5affc8" }
          - effect: { at: other, burst: "#5affc8", flash: "#5affc8" }
          - emit: { event: stunned, to: other }

  steps_through:
    about: Puts its user beyond the wall or door that they face, and pulls them back after a while.
    settings:
      thickness: { default: 3, about: The most metres from the near face to free floor. }
      lasts: 6s
    on:
      activated:
        do:
          - let:
              way: bearing(event.by, event.at)
              wall: ray(event.by, way, 2.5)
          - find:
              in: map([1.4, 2, 2.5, this.thickness], ahead(wall, way, it))
              as: beyond
              where: distance(event.by, wall) < 2.49 and standable(beyond) and not has(event.by, 'displaced')
              else:
                - cancel
                - effect: { to: event.by, sound: dry_click, text: Face a wall with a room behind it }
                - return
          - spawn: { agent: afterimage, at: event.by, as: anchor }
          - let: { brought: "filter(carried(event.by), has(it, 'loose') and not it.loose.fits)" }
          - attach: { component: displaced, to: event.by, with: { anchor: anchor, left: this.lasts, brought: brought } }
          - teleport: { agent: event.by, to: beyond }
          - effect: { sound: warp, burst: "#b58cff", flash: "#b58cff" }

  displaced:
    about: It is somewhere for a moment only, and then goes back to its anchor with all that it has picked up.
    state:
      anchor: agent
      left: { type: duration, min: 0 }
      brought: { type: { list: agent }, about: "Keys and prizes that it came with, which go back even if dropped." }
    on:
      count:
        every: 100ms
        do:
          - set: { this.left: this.left - 100ms }
          - if: { when: this.left < 50ms, then: [{ call: snap_back }] }
      destroyed:
        do:
          - call: snap_back

  breaches:
    about: Its user sticks it to the wall or door that they face. It goes off a little later, and through that.
    settings:
      fuse: 2500ms
    state:
      wall: point
      armed: false
    on:
      used:
        do:
          - let:
              way: bearing(event.by, aim_of(event.by))
              wall: ray(event.by, way, 2)
          - if:
              when: distance(event.by, wall) < 1.99
              then:
                - teleport: { to: "ahead(wall, way, -0.2)" }
                - set: { this.wall: wall, this.armed: true }
                - detach: item
                - attach: { component: hazard, with: { radius: 2.6 } }
                - effect: { sound: fuse, text: Stand back, color: "#ffb35a" }
                - emit: { event: detonated, after: this.fuse, with: { by: event.by } }
              else:
                - effect: { to: event.by, sound: dry_click, text: Face a wall or a door }
      tugged:
        when: this.armed
        do: [cancel]
      detonated:
        runs_before: explosive
        do:
          - emit: { event: wall_hit, to: world, with: { at: this.wall, force: 10, by: event.by } }
          - each:
              near: cell(this.wall)
              within: 0.1
              having: health
              do:
                - emit: { event: damage, to: it, with: { amount: it.health.max, kind: blast, source: event.by } }

agents:
  swapper:
    extends: gadget
    name: Swapper
    about: Aim at anyone, even through a wall, to change places with them.
    components:
      gadget: { charges: 3 }
      swaps_places: {}
      reflex: {}
      look:
        parts:
          grip: { size: [0.3, 0.14, 0.14], color: "#2c3550" }
          left: { size: [0.2, 0.1, 0.1], at: [0.2, -0.1, 0.1], color: "#5affc8", glow: true }
          right: { size: [0.2, 0.1, 0.1], at: [0.2, 0.1, 0.1], color: "#ff6ec7", glow: true }

  sidestep:
    extends: gadget
    name: Sidestep
    about: Face a wall to step through it. Six seconds later you are pulled back.
    components:
      steps_through: {}
      look:
        parts:
          frame: { size: [0.1, 0.36, 0.36], color: "#2c3550" }
          gate: { size: [0.14, 0.22, 0.22], at: [0, 0, 0.07], color: "#b58cff", glow: true, pulse: 1 }

  afterimage:
    about: Where someone will be pulled back to.
    components:
      fleeting: { lasts: 30s }
      look:
        fixed: true
        parts:
          shape: { size: [0.5, 0.58, 1], color: "#b58cff", glow: true, fade: 0.6, pulse: 1.5 }

  breaching_charge:
    extends: item
    name: Breaching charge
    about: Stick it to a wall or a door, and stand back. An outer wall opens to space.
    components:
      breaches: {}
      explosive: { damage: 70, radius: 2.2 }
      explained: {}
      look:
        signs:
          armed: { when: self.breaches.armed, text: Armed, color: "#ff5a5a" }
        parts:
          slab: { size: [0.34, 0.4, 0.14], color: "#d9822b" }
          band: { size: [0.12, 0.42, 0.16], color: "#2b3044" }
          light: { size: [0.2, 0.2, 0.08], at: [0, 0, 0.16], color: "#ff3a3a", glow: true, pulse: 3, when: self.breaches.armed }

hud:
  displaced:
    slot: center
    order: 6
    when: has(self, 'displaced')
    text: Pulled back in ${ceil(self.displaced.left)}
    color: "#b58cff"

sounds:
  warp:
    caption: Something warps
    zzfx: [0.6, 0, 240, 0.01, 0.08, 0.2, 0, 1, 28, 0, 0, 0, 0.05]
