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

functions:
  loot_aboard:
    about: What all the loot that is lying about or being carried is worth.
    gives: sum(filter(all_with('valuable'), holder(it) == none or has(holder(it), 'body')), it.valuable.worth)
  next_scrap:
    about: The loot to fetch next, of that which the first player who can stand has room for.
    takes: { last_choice: agent }
    let:
      seeker: find_first(players(), alive(it))
      spare: "has(seeker, 'inventory') ? max(0, seeker.inventory.cells - cells_used(seeker)) : 0"
      lying: filter(all_with('valuable'), holder(it) == none and has(it, 'item') and it.item.cells <= spare)
    gives: "seeker == none ? none : max_by(lying, appeal_of_scrap(it, seeker, last_choice))"
  appeal_of_scrap:
    about: Scrap that is at hand comes first. The last choice comes next, because the way round a ravine leads past other loot.
    takes: { scrap: agent, seeker: agent, last_choice: agent }
    let:
      at_hand: "distance(seeker, scrap) < 5 and sees(seeker, scrap) ? 2000 : 0"
      chosen: "scrap == last_choice ? 1000 : 0"
    gives: at_hand + chosen - distance(seeker, scrap)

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
          - set: { this.aboard: loot_aboard(), this.lead: next_scrap(this.lead) }
          # What the crew has brought along is no head start.
          - set: { this.quota: crew_haul() + floor((this.aboard - crew_haul()) * this.share / 10) * 10 }
      rescan:
        every: 500ms
        do:
          - set: { this.aboard: loot_aboard(), this.lead: next_scrap(this.lead) }
          - set: { this.quota: "min(this.quota, this.aboard)" }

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
