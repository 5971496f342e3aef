# A module is one agent: the machine in the middle of its room. Installed, it lays that room on the cells of a bay.
# Packed, it carries its furniture with it. Bays are 7 m square, share their walls, and lie east and south of the hideout.
events:
  installed:
    about: Sent to a module that is packed, to lay it in a bay.
    fields:
      at: point
      facing: number
  packed:
    about: Sent to a module to take its room up. Whoever is in it is put back in the hideout.
  replanned:
    about: Sent to `world` when a module or its furniture has come, gone or moved.

functions:
  is_stowed:
    about: Whether a thing is a module that is packed, or is packed with one.
    takes: { thing: agent }
    gives: >-
      has(thing, 'module') and thing.module.room == none or slot(thing) == 'packed'
      or holder(thing) != none and slot(holder(thing)) == 'packed'
  installed_modules:
    gives: filter(all_with('module'), it.module.room != none)
  waiting_modules:
    gives: filter(carried(world.station.desk), has(it, 'module'))
  free_bays:
    gives: size(filter(world.deck_plan.bays, room_at(it) == none)) - count('berth')
  bay_at:
    about: The middle of the bay that a place is in.
    takes: { place: point }
    gives: point(6 * floor((place.x - 0.5) / 6) + 3.5, 6 * floor((place.y - 4.5) / 6) + 7.5)
  across:
    about: The cell that is so many metres from a bay's middle toward one wall, and so many along that wall.
    takes: { middle: point, side: number, metres: number, along: number }
    gives: cell(ahead(ahead(middle, side, metres), side + 90, along))
  is_open_floor:
    takes: { place: point }
    gives: room_at(place) != none and standable(place)
  has_door:
    takes: { middle: point, side: number }
    gives: any(all_with('door'), distance(it, ahead(middle, side, 3)) < 2.1)
  opens_on_hideout:
    takes: { unit: agent }
    gives: any([0, 90, 180, 270], not has(room_at(ahead(unit, it, 4)), 'bay') and has_door(unit, it))
  neighbours_of:
    about: The list of the modules that a module's doors lead to.
    takes: { unit: agent }
    let: { sides: "filter([0, 90, 180, 270], has(room_at(ahead(unit, it, 4)), 'bay') and has_door(unit, it))" }
    gives: map(sides, room_at(ahead(unit, it, 4)).bay.module)
  is_other_room:
    about: Whether a place is in a room that is not this module's own.
    takes: { place: point, unit: agent }
    gives: room_at(place) != none and room_at(place) != unit.module.room
  why_not_bay:
    about: Why a module cannot go in a bay, or empty text if it can.
    takes: { middle: point, unit: agent }
    cases:
      - when: unit.module.plan.width != 7 or unit.module.plan.height != 7
        says: Its plan must be 7 by 7
      - when: any([45, 135, 225, 315], is_other_room(ahead(middle, it, 2.8), unit))
        says: That is built on. Point at an outlined bay, to the east or south
      - when: not contains(world.deck_plan.bays, middle)
        says: The station reaches only so far, east and south of the hideout
      - when: any(all_with('berth'), distance(it, middle) < 1)
        says: That bay is kept for a module that is adrift
      - when: not any([0, 90, 180, 270], can_join(middle, it, unit))
        says: It must touch the station, with room for a door
  can_join:
    takes: { middle: point, side: number, unit: agent }
    gives: any(map([0, 1, -1], across(middle, side, 4, it)), is_other_room(it, unit) and standable(it))

procedures:
  install_anywhere:
    about: Lays the packed module that is `self` in the free bay that is nearest the hideout.
    do:
      - find:
          in: world.deck_plan.bays
          where: why_not_bay(it, self) == ''
          best: -distance(it, world.site.starts[0]) - it.x / 100
          then:
            - emit: { event: installed, with: { at: result, facing: 90 } }
  cut_doors:
    about: Cuts a door in each wall that the module that is `self` shares with another room.
    do:
      - each:
          in: [0, 90, 180, 270]
          as: side
          where: room_at(ahead(self, side, 4)) != none and not has_door(self, side)
          do:
            - find:
                in: [0, 1, -1, 2, -2]
                as: along
                where: is_open_floor(across(self, side, 2, along)) and is_open_floor(across(self, side, 4, along))
                else: [continue]
            - let: { gap: "across(self, side, 3, along)" }
            - set_tile: { at: gap, tile: floor }
            - spawn: { agent: door, at: gap, facing: side }
  reachable_modules:
    about: Gives the modules that can be walked to from the hideout, without passing through the module `avoiding`.
    takes: { avoiding: agent }
    gives: { list: agent }
    do:
      - var: { reached: "filter(installed_modules(), it != avoiding and opens_on_hideout(it))", index: 0 }
      - while:
          when: index < size(reached)
          do:
            - each:
                in: neighbours_of(reached[index])
                where: it != avoiding and not contains(reached, it)
                do:
                  - append: { reached: it }
            - set: { index: index + 1 }
      - return: reached
  find_dependents:
    about: Works out `only_way_to` for the module that the calling player has selected, if they have selected one.
    do:
      - let: { unit: selected_by(self) }
      - return_if: not has(unit, 'module')
      - call: { procedure: reachable_modules, with: { avoiding: unit }, as: reached }
      - set: { unit.module.only_way_to: "filter(installed_modules(), it != unit and it.module.joined and not contains(reached, it))" }
  send_to_hideout:
    takes: { who: agent }
    do:
      - teleport: { agent: who, to: "world.site.starts[id(who) % size(world.site.starts)]" }

components:
  bay:
    about: On the room of a module.
    state:
      module: agent

  owned:
    about: The crew can move it, and sell it for half of what it paid.
    state:
      paid: 0
      bearing: { default: 0, about: "While it is packed: where it stands, and how it faces, as seen from its module." }
      metres: 0
      facing: 0
    details:
      worth: { order: 9, text: "Sells for ${floor(this.paid / 2)} cr" }

  module:
    requires: [obstacle]
    settings:
      plan: { type: { ref: rooms }, about: "A room of 7 by 7, with floor in the middle and in the middle of each wall." }
    state:
      room: { type: agent, about: None while it is packed. }
      furnished: false
      joined: { default: false, about: It can be walked to from the hideout. }
      only_way_to: { type: { list: agent }, about: "The modules that would be cut off without it, as of the last `find_dependents`." }
    on:
      installed:
        when: this.room == none
        do:
          - detach: flight
          - teleport: { to: event.at }
          - set: { self.position.facing: event.facing, self.obstacle.open: false }
          - build_room:
              room: ${this.plan}
              facing: event.facing - 90
              furnished: not this.furnished
              like: hideout
              then:
                - attach: { component: bay, to: result, with: { module: self } }
                - attach: { component: climate, to: result }
                - attach: { component: atmosphere, to: result, with: { refill: 0 } }
                - emit: { event: air_changed, to: result, with: { by: "this.furnished ? 0 : -0.4" } }
                - set: { this.room: result, this.furnished: true, result.room.found: true }
          - each:
              in: carried(self)
              where: slot(it) == 'packed'
              do:
                - teleport: { agent: it, to: "cell(ahead(self, event.facing + it.owned.bearing, it.owned.metres))" }
                - set: { it.position.facing: event.facing + it.owned.facing }
          - each:
              in: occupants(this.room, 'obstacle')
              where: not has(it, 'flight') and not has(it, 'door')
              do:
                - attach: { component: owned, to: it }
          - effect: { sound: clamps, burst: { color: "#7ff0ff", count: 30 }, shake: 0.3 }
          - emit: { event: replanned, to: world }
      packed:
        when: this.room != none
        do:
          - let: { old: this.room }
          - each:
              within: 5
              where: inside(it, old) and not has(it, 'flight') and (holder(it) == none or slot(it) == 'sleeper')
              do:
                - emit: { event: sealed, to: it }
                - if: { when: "has(it, 'door')", then: [{ set_tile: { at: it, tile: wall } }, { destroy: it }] }
                - if: { when: "has(it, 'body') or has(it, 'item')", then: [{ call: { procedure: send_to_hideout, with: { who: it } } }] }
                - continue_if: not has(it, 'owned') or has(it, 'module')
                - set:
                    it.owned.bearing: bearing(self, it) - self.position.facing
                    it.owned.metres: distance(self, it)
                    it.owned.facing: it.position.facing - self.position.facing
                - carry: { agent: it, slot: packed }
          - raze_room: { room: old, like: hideout }
          - set: { this.joined: false, self.obstacle.open: true }
          - emit: { event: replanned, to: world }
      destroyed:
        do:
          - emit: packed
          - each: { in: carried(self), do: [{ destroy: it }] }

  deck_plan:
    about: On `world`. Knows the bays, and which modules are joined to the hideout.
    settings:
      columns: 8
      rows: 5
    state:
      bays:
        type: { list: point }
        start: map(range(this.columns * this.rows), bay_at(point(6 * (it % this.columns) + 3, 6 * floor(it / this.columns) + 7)))
    on:
      replanned:
        do:
          - each: { in: installed_modules(), do: [{ call: { procedure: cut_doors, self: it } }] }
          - call: { procedure: reachable_modules, as: reached }
          - each: { in: installed_modules(), do: [{ set: { it.module.joined: "contains(reached, it)" } }] }
          # Nobody is left where there is no way home.
          - each:
              having: body
              where: has(room_at(it), 'bay') and not room_at(it).bay.module.module.joined
              do:
                - call: { procedure: send_to_hideout, with: { who: it } }
          - call: share_power

agents:
  module:
    about: Extend this, and give it a `plan`, a price and what it does.
    extends: [legible, machine]
    components:
      module: {}
      obstacle: { open: true }
      health: { max: 200 }
      owned: {}
      draws_power: {}
      wears: { down_to: 0.5 }
      upkept: {}
      breaks_off: {}
      for_sale: { price: 200 }
      lamp: { color: "#e6eeff", reach: 6 }
      electric_light: {}
      look:
        signs:
          progress:
            when: has(self, 'producer') and self.producer.working
            bar: self.producer.progress / self.producer.takes
            color: "#6fe6a0"
        parts:
          plinth: { size: [1.1, 1.1, 0.14], color: "#2b3044" }
          power: { size: [1.2, 1.2, 0.05], color: "#5affc8", glow: true, when: self.powered.on }
          pod: { size: [2.6, 2.6, 1.3], at: [0, 0, -0.1], color: "#8088a6", fade: 0.45, when: self.module.room == none }
          pod_floor: { size: [2.8, 2.8, 0.2], at: [0, 0, -0.25], color: "#39425e", when: self.module.room == none }
