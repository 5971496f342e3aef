levels:
  derelict:
    about: A dark wreck with no crew. Its rooms branch, with few ways round.
    name: Derelict
    tier: 2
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
      wreck_keel: { at: keel, count: 2, extra: 1 }
      wreck_hall: { count: 3 }
      wreck_cabin: { count: 5, extra: 2 }
    loops: 1
    spare_doors: 0.15
    fittings:
      haunting: { agent: haunting }
      scrap: { table: scrap, count: 5 }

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
    about: Sets a quota, and points to the nearest loot that is lying about, and that the first of the crew has room for.
    settings:
      share: { default: 0.75, min: 0, max: 1, about: The part of all the loot aboard that makes the quota. }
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
                - let: { spare: "has(result, 'inventory') ? result.inventory.cells - cells_used(result) : 0" }
                - find:
                    near: result
                    having: valuable
                    where: holder(it) == none and has(it, 'item') and it.item.cells <= spare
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
    about: No guards, and it is all lying about. The longer you stay and the more you carry, the more wakes up.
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
