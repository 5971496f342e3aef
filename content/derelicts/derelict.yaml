levels:
  derelict:
    about: A dark wreck with no crew, on two decks. Its rooms branch, with few ways round.
    name: Derelict
    risk: 2
    generator: ship
    tiles: { space: space, floor: floor, wall: rusted_wall }
    hull: { plating: hull, trim: rusted_trim, window: window, thruster: thruster, exhaust: space, beacon: hull }
    agents: { room: room, lamp: dead_lamp, exit: airlock }
    door: hatch
    patrol_point: patrol_point
    rooms:
      wreck_lock: { at: entrance }
      wreck_fore: { at: fore }
      wreck_aft: { at: aft }
      wreck_keel: { at: keel, count: 2 }
      wreck_hall: { count: 2 }
      wreck_cabin: { count: 3, extra: 2 }
    loops: 1
    spare_doors: 0.15
    fittings:
      haunting: { agent: haunting }
      scrap: { table: scrap, count: 3 }
    below:
      level: derelict_bilge
      stairs: { agent: stairs, rail: banister, well: stairwell }
      flights: 2

  derelict_bilge:
    about: The lower deck of a derelict. With no `exit`, its entrance is a room like any other.
    name: Lower deck
    generator: ship
    tiles: { space: space, floor: floor, wall: rusted_wall }
    hull: { plating: hull, trim: space, window: rusted_wall, thruster: space, exhaust: space, beacon: space }
    agents: { room: room, lamp: dead_lamp }
    door: hatch
    patrol_point: patrol_point
    rooms:
      wreck_sump: { at: entrance }
      wreck_keel: { at: keel, count: 3 }
      wreck_hall: { count: 1 }
      wreck_cabin: { count: 1, extra: 1 }
    spare_doors: 0.15

tiles:
  rusted_wall:
    extends: wall
    color: "#7d6f6c"
  rusted_trim:
    extends: hull_trim
    color: "#5e4034"

events:
  scanned:
    about: Has a `scrap_scanner` look again.

components:
  scrap_scanner:
    about: Sets a quota, and points to loot that is lying about, and that the first of the crew has room for.
    settings:
      share: { default: 0.7, min: 0, max: 1, about: The part of all the loot aboard that makes the quota. }
    state:
      lead: agent
      aboard: { default: 0, about: What all the loot here is worth. }
      quota: { default: 1, about: "It falls if loot is lost, so that it can always be met." }
    on:
      arrived:
        scope: world
        when: target == world
        do:
          - emit: scanned
          # What the crew has brought along is no head start.
          - set: { this.quota: crew_haul() + floor((this.aboard - crew_haul()) * this.share / 10) * 10 }
      rescan:
        every: 500ms
        do:
          - emit: scanned
          - set: { this.quota: "min(this.quota, this.aboard)" }
      scanned:
        do:
          - let: { old: this.lead }
          - set: { this.lead: none, this.aboard: 0 }
          - each:
              having: valuable
              where: holder(it) == none or has(holder(it), 'body')
              do:
                - set: { this.aboard: this.aboard + it.valuable.worth }
          - find:
              in: players()
              where: alive(it)
              best: 0
              then:
                - let:
                    first: result
                    spare: "has(result, 'inventory') ? max(0, result.inventory.cells - cells_used(result)) : 0"
                - find:
                    having: valuable
                    where: holder(it) == none and has(it, 'item') and it.item.cells <= spare
                    # The way round a ravine leads past other loot, so it keeps to its choice, but for what is at hand.
                    best: "-distance(first, it) + (distance(first, it) < 5 and sees(first, it) ? 2000 : 0) + (it == old ? 1000 : 0)"
                    then:
                      - set: { this.lead: result }

agents:
  scrap_scanner:
    about: A contract places this anywhere, and gives its `lead` as a goal's `at`.
    components:
      scrap_scanner: {}

contracts:
  derelict_job:
    name: Pick over the derelict
    about: No guards. Gather most of the scrap that lies about. The longer you stay and the more you carry, the more wakes up.
    level: derelict
    pay: 300
    place:
      scanner: { agent: scrap_scanner, room: wreck_lock }
    goals:
      scrap:
        text: "Gather scrap: ${crew_haul()} of ${scanner.scrap_scanner.quota} cr"
        at: scanner.scrap_scanner.lead
        by: take
        done: crew_haul() >= scanner.scrap_scanner.quota
