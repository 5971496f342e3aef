events:
  kindled:
    about: Sent to `world` to start a fire on a cell, if one can burn there.
    fields:
      at: point
      vigour: { type: number, about: How many cells on it can spread with nothing to feed it. }
      by: agent
  scorched:
    about: Sent to what is in or beside a fire.
    fields:
      by: { type: agent, about: Who started it. }
  doused:
    about: Puts out a fire, or one who is burning.

components:
  tinder:
    about: On `world`. Lets fires start, at one to a cell.
    settings:
      most: { default: 24, about: Fires at one time. }
    on:
      kindled:
        when: tile_at(event.at) != none and not tile_at(event.at).solid and not airless(event.at) and count('fire') < this.most
        do:
          - find: { near: cell(event.at), within: 0.1, having: blaze, then: [return] }
          - spawn: { agent: fire, at: cell(event.at), facing: random() * 90, as: fire }
          - set: { fire.blaze.vigour: event.vigour, fire.blaze.by: event.by }
          - effect: { at: fire, sound: kindle }

  blaze:
    about: Scorches what is near, uses up air, spreads, and dies without fuel or air.
    settings:
      spreads: { default: 0.3, about: How likely it is to spread in half a second. }
    state:
      fuel: 8s
      vigour: 0
      by: agent
    on:
      burn:
        every: 500ms
        do:
          - set: { this.fuel: this.fuel - 500ms }
          - if: { when: this.fuel <= 0 or airless(self), then: [{ emit: doused }, return] }
          - if:
              when: room_at(self) != none
              then:
                - emit: { event: air_changed, to: room_at(self), with: { by: -0.004 } }
          - each:
              within: 1.1
              having: flammable
              # Furniture catches from the next cell, but one can walk past.
              where: holder(it) == none and (has(it, 'obstacle') or distance(self, it) < 0.7)
              do:
                - emit: { event: scorched, to: it, with: { by: this.by } }
          - if:
              when: this.vigour > 0 and chance(this.spreads)
              then:
                - let: { beside: "ahead(self, floor(random() * 4) * 90, 1)" }
                - emit: { event: kindled, to: world, with: { at: beside, vigour: this.vigour - 1, by: this.by } }
      # A stored level's timers stand still, so the crew would come home to the fire that it left.
      arrived:
        scope: world
        when: target == world and time > 0
        do:
          - emit: doused
      doused:
        do:
          - effect: { burst: { color: "#8a8f9c", count: 5 } }
          - destroy: self

  flammable:
    about: Catches fire.
    settings:
      burns_for: 2s
      feeds: { default: 0, about: The vigour of the fire that it starts where it stands. What feeds one burns only once. }
    state:
      charred: false
    on:
      scorched:
        when: not has(self, 'burning') and not this.charred and alive(self)
        do:
          - attach: { component: burning, for: this.burns_for, with: { by: event.by } }
          - return_if: this.feeds <= 0
          - set: { this.charred: true }
          - emit: { event: kindled, to: world, with: { at: self, vigour: this.feeds, by: event.by } }

  burning:
    about: It is on fire, for as long as there is air.
    settings:
      damage: { default: 10, about: In a second. }
    state:
      by: agent
    on:
      burn:
        every: 250ms
        do:
          - if: { when: airless(self), then: [{ emit: doused }, return] }
          - effect: { burst: { color: "#ff9d3a", count: 3 }, flash: "#ff7a2e" }
          - emit: { event: damage, with: { amount: this.damage / 4, kind: fire, source: this.by } }
      doused:
        do:
          - detach: burning

  incendiary:
    about: Going off sets the floor alight.
    settings:
      vigour: 3
    on:
      detonated:
        runs_before: explosive
        do:
          - each:
              in: spots(self, 1.2)
              do:
                - emit: { event: kindled, to: world, with: { at: it, vigour: this.vigour - 1, by: event.by } }

  unstable:
    about: Goes off a moment after it is wrecked.
    on:
      died:
        do:
          - emit: { event: detonated, after: 150ms, with: { by: event.source } }

  douses:
    about: Puts out the fires ahead of its user, and leaves a puff of foam that cannot be seen through.
    on:
      activated:
        do:
          - let: { middle: "ray(event.by, event.by.position.facing, 2)" }
          - each:
              near: middle
              within: 2.6
              where: has(it, 'blaze') or has(it, 'burning')
              do:
                - emit: { event: doused, to: it }
          - effect: { at: middle, sound: hiss, burst: { color: "#ffffff", count: 24 } }
          - spawn: { agent: foam, at: cell(middle) }

agents:
  fire:
    name: Fire
    about: One cell of it.
    components:
      blaze: {}
      hazard: {}
      lamp: { color: "#ff7a2e", reach: 3.5, brightness: 0.5, flicker: 0.2 }
      look:
        parts:
          embers: { size: [0.8, 0.8, 0.08], color: "#d1341b", glow: true, pulse: 1.3 }
          flame: { size: [0.5, 0.5, 0.45], at: [0, 0, 0.05], color: "#ff7a1e", glow: true, spin: 160, bob: 0.1, fade: 0.25 }
          heart: { size: [0.26, 0.26, 0.5], at: [0.08, -0.06, 0.25], color: "#ffd24a", glow: true, spin: -260, bob: 0.22 }
          lick: { size: [0.14, 0.14, 0.2], at: [-0.24, 0.22, 0.5], color: "#ff9d3a", glow: true, spin: 320, bob: 0.4 }

  fuel_drum:
    extends: furniture
    name: Fuel drum
    about: A bullet or two, or a flame, sets it off.
    components:
      health: { max: 30 }
      flammable: { burns_for: 4s }
      unstable: {}
      incendiary: {}
      explosive: { damage: 90, radius: 3 }
      look:
        parts:
          drum: { size: [0.7, 0.7, 0.9], color: "#d1342b" }
          hoop: { size: [0.76, 0.76, 0.14], at: [0, 0, 0.5], color: "#ffd24a" }
          cap: { size: [0.3, 0.3, 0.05], at: [0, 0, 0.9], color: "#ffd24a", glow: true, pulse: 0.6 }

  extinguisher:
    extends: gadget
    name: Extinguisher
    about: Puts out fires. Its foam hides you for a moment.
    components:
      gadget: { charges: 5, electronic: false }
      douses: {}
      for_sale: { price: 60 }
      look:
        parts:
          bottle: { size: [0.2, 0.2, 0.42], color: "#e5484d" }
          nozzle: { size: [0.24, 0.08, 0.08], at: [0.1, 0, 0.42], color: "#eef2f8" }

  foam:
    extends: smoke
    about: What an extinguisher leaves.
    components:
      fleeting: { lasts: 3s }

hud:
  burning:
    slot: center
    order: 4
    when: has(self, 'burning')
    text: On fire. Get clear of the flames.
    color: "#ff9d3a"

sounds:
  kindle:
    caption: Fire catches
    zzfx: [0.35, 0.2, 120, 0.05, 0.12, 0.35, 4, 1, 2, 0, 0, 0, 0, 5]
  hiss:
    caption: Hissing
    zzfx: [0.4, 0, 1400, 0.02, 0.3, 0.3, 4, 1, 0, 0, 0, 0, 0, 20]
