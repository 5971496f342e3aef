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
    state:
      due: { default: 0, about: How many raiders are on their way. }
      due_at: 0s
    on:
      # Nobody could answer a raid in the catching up, so one that the crew walked out on begins again after that.
      day_began:
        do:
          - each:
              having: capturable
              where: alive(it) and it.side.name != 'crew'
              do:
                - set: { this.due: this.due + 1 }
                - destroy: it
      caught_up:
        do:
          - if:
              when: this.due == 0 and size(installed_modules()) >= this.from and chance(this.odds)
              then:
                - set: { this.due: 1 + floor(size(installed_modules()) / 8) }
          - if:
              when: this.due > 0
              then:
                - set: { this.due_at: time + this.warning }
                - emit: { event: announced, with: { text: "Raiders are coming. Turrets will answer, and so can you." } }
                - effect: { sound: klaxon }
      watch_the_sky:
        every: 1s
        when: this.due > 0 and time >= this.due_at and not world.station.catching_up
        do:
          - emit: { event: raided, with: { count: this.due } }
          - set: { this.due: 0 }
      raided:
        do:
          - repeat:
              times: event.count
              do:
                - spawn: { agent: raider, at: "ahead(world.station.desk, 10 + 70 * random(), 60)", as: raider }
                - effect: { at: raider, sound: warp, flash: "#ff5a5a", burst: { color: "#ff5a5a", count: 30 } }

  capturable:
    about: Shot down, it drifts. Towed to a dock, it changes sides, or is broken up if the crew has enough.
    requires: [flight, health, side]
    settings:
      most: 3
    on:
      died:
        priority: -200
        do:
          - each: { in: carried(self), do: [{ release: it }] }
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
                - repeat: { times: 3, do: [{ spawn: { agent: metal, at: "ahead(event.to, 90, 1.1)" } }] }
                - destroy: self
                - return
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
          - attach: { component: marker, with: { text: "${self}" } }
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
      marker: { shape: danger, leads: true, color: "#ff5a5a" }
      behaviour: { use: raiding }
      look:
        load: -1.6
        parts:
          hull: { color: "#3a2530" }
          nose: { color: "#8f2436" }
          canopy: { color: "#ff5a5a", when: alive(self) and self.side.name != 'crew' }
          taken: { size: [0.5, 0.5, 0.14], at: [0.4, 0, 0.45], color: "#5affc8", glow: true, when: self.side.name == 'crew' }
          wings: { color: "#c9303e" }
