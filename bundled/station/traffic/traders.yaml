events:
  ordered:
    about: Sent to `world` to pay for something, and have it brought.
    fields:
      what: { type: { ref: agents } }

functions:
  wish_for:
    about: For bots. How much the crew would like to order something, or 0.
    takes: { kind: { ref: agents } }
    gives: >-
      gives(kind, 'wished') and in_campaign() and campaign.debt.day <= kind.wished.until
      and kind.for_sale.price <= spare_credits() and not is_bought(kind) and (kind.wished.after == none or is_bought(kind.wished.after))
      ? kind.wished.appeal : 0
  is_bought:
    takes: { kind: { ref: agents } }
    gives: count(kind) > 0 or any(all_with('package'), it.package.holds == kind)
  power_needed:
    takes: { kind: { ref: agents } }
    cases:
      - when: gives(kind, 'draws_power') and kind.draws_power.units > 0
        says: Draws ${kind.draws_power.units} power.
  on_its_way:
    says: "Last ordered: ${all_of('package')[count('package') - 1].package.holds.name}. On the way: ${count('package')}."
  is_wishing:
    gives: any(all_with('trader'), seller => any(seller.trader.stock, wish_for(it) > 0))

components:
  wished:
    about: Bots order one of it.
    settings:
      appeal: { default: 1, about: The higher the sooner. }
      after: { type: { ref: agents }, about: Only once they have this. }
      until: { default: 7, about: The last day on which it would pay for itself. }

  trader:
    about: Offers its staples, and a few things that are drawn each day.
    settings:
      staples: { type: { list: { ref: agents } } }
      table: { type: { ref: tables } }
      draws: 3
    state:
      stock: { type: { list: { ref: agents } } }
    on:
      spawned:
        do:
          - emit: restocked
      day_began:
        scope: world
        do:
          - emit: restocked
      restocked:
        do:
          - set: { this.stock: this.staples }
          - repeat:
              times: this.draws
              do:
                - find:
                    in: entries(this.table)
                    where: not contains(this.stock, it)
                    best: random()
                    then:
                      - append: { this.stock: "${result}" }
      consulted:
        do:
          - open: { menu: wares, to: event.by }

  post_office:
    about: On `world`. Takes orders, and sends a courier with each.
    on:
      ordered:
        when: at_station() and event.what.for_sale.price <= campaign.wallet.credits
        do:
          - set: { campaign.wallet.credits: campaign.wallet.credits - event.what.for_sale.price }
          - call: found_station
          - spawn: { agent: courier_ship, at: "ahead(world.station.desk, 270, 500)", as: ship }
          - spawn: { agent: package, at: ship, as: parcel }
          - set: { parcel.package.holds: "${event.what}" }
          - carry: { agent: parcel, by: ship, slot: hook }

  package:
    about: Opens when it is delivered. A module stays at the desk, and anything else steps out.
    state:
      holds: { type: { ref: agents } }
    details:
      holds: { text: "Holds: ${this.holds.name}" }
    on:
      delivered:
        do:
          - spawn: { agent: "${this.holds}", at: "ahead(event.to, event.to.position.facing, 1)", as: thing }
          - if:
              when: has(thing, 'module')
              then:
                - set: { thing.owned.paid: this.holds.for_sale.price }
                - carry: { agent: thing, by: event.to, slot: pack }
          - emit:
              event: announced
              to: world
              with: { good: true, text: "${name_of(thing)} has arrived. ${has(thing, 'module') ? 'Place it from the build menu.' : ''}" }
          - destroy: self

behaviours:
  delivering:
    about: Warps in outside the hideout's windows, drops its load and warps out.
    start: warp_in
    states:
      warp_in:
        do:
          - wait: 2s + id(self) % 4 * 500ms
          - let: { drop: "ahead(world.station.desk, 250 + id(self) * 13 % 50, 4.5)" }
          - teleport: { to: "ahead(drop, 350, 13)" }
          - set: { self.position.facing: 170 }
          - effect: { sound: warp, flash: "#b58cff", burst: { color: "#b58cff", count: 40 } }
          - move_to: drop
          - wait: 500ms
          - each:
              in: carried(self)
              do:
                - release: it
                - attach: { component: flight, to: it, with: { thrust: 0, height: 1 } }
          - effect: { sound: clamps }
          # Nothing could fetch the package otherwise.
          - if:
              when: size(filter(all_with('worker'), priority_of(it, 'towing') > 0)) == 0
              then:
                - spawn: drone
                - effect: { text: "A drone, on the house", color: "#ffd37a" }
          - wait: 500ms
          - move_to: { to: "ahead(self, 200, 12)", within: 3 }
          - effect: { sound: warp, flash: "#b58cff", burst: { color: "#b58cff", count: 40 } }
          - destroy: self

tables:
  traders:
    entries:
      ironmonger: { weight: 2 }
      homesteader: { weight: 1 }
  ironmongery:
    entries:
      workshop: { weight: 1 }
      hangar: { weight: 1 }
      depot: { weight: 1 }
      drone: { weight: 1 }
      robot: { weight: 1 }
  homestead_wares:
    entries:
      galley: { weight: 1 }
      medlab: { weight: 1 }
      biotank: { weight: 1 }
      boiler: { weight: 1 }

agents:
  ironmonger:
    name: Bolt and Daughters
    about: Docks, mining, power and guns.
    components:
      trader: { staples: [dock, drill, refinery, solar_array, gun_turret], table: ironmongery, draws: 2 }

  homesteader:
    name: The Homestead Line
    about: Colonists, and what keeps them alive.
    components:
      trader: { staples: [quarters, farm, colonist, life_support], table: homestead_wares, draws: 2 }

  package:
    extends: legible
    name: a package
    components:
      package: {}
      goods: { by: towing, weight: 6, home: station_desk }
      look:
        parts:
          crate: { size: [0.9, 0.9, 0.7], color: "#b7863f" }
          strap: { size: [0.16, 0.94, 0.74], color: "#b58cff", glow: true }

  courier_ship:
    extends: ship
    name: Courier
    components:
      flight: { speed: 10, thrust: 14 }
      status: { doing: Delivering }
      behaviour: { use: delivering }
      look:
        parts:
          wings: { color: "#8a5fd0" }

patches:
  agents:
    world: { components: { post_office: {} } }
