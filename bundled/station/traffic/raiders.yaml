events:
  raided:
    about: Sent to `world` to have raiders warp in.
    fields:
      count: 1

components:
  raids:
    about: On `world`. A station that is worth it may be raided, once the crew is home to see it.
    settings:
      from: { default: 4, about: Modules. }
      odds: { default: 0.35, about: On any day. }
      warning: 20s
    on:
      shift_began:
        when: haste_left() == 0 and not world.station.catching_up and size(installed_modules()) >= this.from and chance(this.odds)
        do:
          - emit: { event: announced, with: { text: "Raiders are coming. Turrets will answer, and so can you." } }
          - effect: { sound: klaxon }
          - emit: { event: raided, after: this.warning, with: { count: 1 + floor(size(installed_modules()) / 8) } }
      raided:
        do:
          - repeat:
              times: event.count
              do:
                - spawn:
                    agent: raider
                    at: ahead(world.station.desk, 10 + 70 * random(), 60)
                    then:
                      - effect: { at: result, sound: warp, flash: "#ff5a5a", burst: { color: "#ff5a5a", count: 30 } }

  gunner:
    about: Fires bolts over the walls, at its `mark` or else at the nearest hostile.
    settings:
      range: 12
      damage: 10
      period: 1s
    state:
      mark: agent
      holds_fire: false
    on:
      fire:
        every: this.period
        when: works(self) and not this.holds_fire
        do:
          - find:
              in: "this.mark == none ? foes(self, this.range) : [this.mark]"
              where: has(it, 'health') and alive(it) and distance(self, it) <= this.range
              then:
                - let: { foe: result }
                - effect: { sound: zap }
                - spawn:
                    agent: bolt
                    facing: bearing(self, foe)
                    then:
                      - inject: { behaviour: seeking, into: result, with: { foe: foe, by: self, damage: this.damage } }

  capturable:
    about: Shot down, it drifts. Towed to a dock, it changes sides, or is broken up if the crew has enough.
    requires: [flight, health, side]
    settings:
      most: 3
    on:
      died:
        priority: -200
        do:
          - each:
              in: carried(self)
              do:
                - release: it
          - detach: marker
          - set: { self.flight.east: self.flight.east / 10, self.flight.south: self.flight.south / 10 }
          - attach: { component: goods, with: { by: towing, weight: 9, home: mooring } }
          - attach: { component: fleeting, with: { lasts: 2m } }
          - emit: { event: stalled, with: { why: "${size(open_docks()) > 0 ? 'Disabled' : 'Disabled. A dock could capture it'}" } }
          - effect: { sound: wrecked, flash: "#ffb35a", burst: { color: "#ffb35a", count: 30 } }
      delivered:
        do:
          - if:
              when: size(filter(all_with('capturable'), hostile(it, self))) >= this.most
              then:
                - repeat:
                    times: 3
                    do:
                      - spawn: { agent: metal, at: "ahead(event.to, 90, 1.1)" }
                - destroy: self
              else:
                - detach: goods
                - detach: fleeting
                - detach: behaviour
                - set: { self.health.dead: false, self.health.current: self.health.max, self.gunner.mark: none, self.gunner.holds_fire: false }
                - attach: { component: side, with: { name: crew } }
                - attach: { component: behaviour, with: { use: roaming } }
                - emit: { event: began, with: { doing: On guard } }
                - emit: { event: announced, to: world, with: { good: true, text: "A raider has been captured. It guards the station now." } }

behaviours:
  raiding:
    about: Shoots a module loose, and makes off with it.
    state:
      came_from: { type: point, start: self }
    start: attack
    states:
      attack:
        do:
          - attach: { component: marker, with: { shape: danger, leads: true, text: "${self}" } }
          - find:
              in: installed_modules()
              best: it.for_sale.price / 20 - distance(self, it)
              then:
                - set: { self.gunner.mark: result }
                - emit: { event: began, with: { doing: "Attacking ${result}" } }
                - move_to: { to: "ahead(result, bearing(result, self), 1.8)", within: 0.3 }
        next:
          seize: { when: "has(self.gunner.mark, 'adrift')" }
          again: { to: attack, done: true, when: self.gunner.mark == none and size(installed_modules()) > 0 }
          escape: { done: true, when: self.gunner.mark == none }
          bored: { to: escape, after: 90s }
      seize:
        do:
          - let: { prize: self.gunner.mark }
          - set: { self.gunner.holds_fire: true }
          - move_to: { to: prize, within: 0.5 }
          - if:
              when: prize != none and holder(prize) == none and has(prize, 'adrift')
              then:
                - carry: { agent: prize, slot: hook }
        next:
          escape: { done: true }
      escape:
        do:
          - emit: { event: began, with: { doing: "${size(carried(self)) > 0 ? 'Stealing' : 'Leaving'}" } }
          - move_to: { to: "ahead(self, bearing(self, this.came_from), 35)", within: 2, speed: 2.5 }
          - effect: { sound: warp, flash: "#ff5a5a", burst: { color: "#ff5a5a", count: 30 } }
          - each:
              in: carried(self)
              do:
                - destroy: it
          - destroy: self

  seeking:
    about: A bolt's flight.
    state:
      foe: agent
      by: agent
      damage: 0
    start: fly
    states:
      fly:
        do:
          - move_to: { to: this.foe, within: 0.6 }
          - if:
              when: this.foe != none
              then:
                - effect: { burst: { color: "#ffd9a0", count: 4 } }
                - emit: { event: damage, to: this.foe, with: { amount: this.damage, kind: bolt, source: this.by } }
          - destroy: self

  roaming:
    about: Goes from place to place near where it began, on foot or by `flight`.
    state:
      home: { type: point, start: self }
    start: roam
    states:
      roam:
        do:
          - move_to: { to: "ahead(this.home, 360 * random(), 3 + 4 * random())", within: 0.5, speed: 3 }
          - wait: 2s
        next:
          again: { to: roam, done: true }

agents:
  raider:
    extends: ship
    name: Raider
    about: Shoots a module loose, and carries it off.
    components:
      health: { max: 120 }
      side: { name: raiders }
      flight: { speed: 5 }
      gunner: { range: 7 }
      capturable: {}
      behaviour: { use: raiding }
      look:
        load: -1.6
        parts:
          hull: { color: "#3a2530" }
          nose: { color: "#8f2436" }
          canopy: { color: "#ff5a5a", when: alive(self) and self.side.name != 'crew' }
          taken: { size: [0.5, 0.5, 0.14], at: [0.4, 0, 0.45], color: "#5affc8", glow: true, when: self.side.name == 'crew' }
          wings: { color: "#c9303e" }

  bolt:
    components:
      flight: { speed: 24, thrust: 1000, turn: 3600, height: 1.9 }
      look:
        parts:
          streak: { size: [0.8, 0.12, 0.12], color: "#ffe27a", glow: true }
