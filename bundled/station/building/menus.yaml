# In `wares`, `self` is the trader. In the other menus, it is the player.
events:
  build_wanted:
    about: Sent to a player to open the build menu.
  consulted:
    about: Sent to a trader or a colonist, to have it open its own menu.
    fields:
      by: agent

inputs:
  build:
    label: Build
    key: H
    event: build_wanted

functions:
  cut_off_by_sale:
    takes: { unit: agent }
    says: "It is the only way to these, which will be cut off: ${unit.module.only_way_to}."
  furniture_on_sale:
    gives: filter(entries('furnishings'), gives(it, 'for_sale'))
  price_color:
    takes: { kind: { ref: agents } }
    gives: "kind.for_sale.price > campaign.wallet.credits ? '#ff8a7a' : '#ffe27a'"
  would_overload:
    about: Whether one more of a kind would draw more power than the station has to spare.
    takes: { kind: { ref: agents } }
    gives: is_founded() and gives(kind, 'draws_power') and world.power_grid.demand + kind.draws_power.units > world.power_grid.supply
  products_of:
    about: What one batch of a producer gives, or a few of the things that it may give.
    takes: { kind: { ref: agents } }
    cases:
      - { when: kind.producer.draws_from != none, gives: "slice(entries(kind.producer.draws_from), 0, 3)" }
      - { gives: "filled(min(4, kind.producer.count), kind.producer.makes)" }

menus:
  building:
    title: The station
    text: >-
      ${is_founded() ? 'Point at anything to see what it is doing.' :
      'Modules bolt on to the east and south of the hideout. A dock, a drill and a refinery earn money while you are out.'}
      You have ${campaign.wallet.credits} credits.
    width: 900
    layout:
      supplies: &supplies
        when: is_founded()
        gap: 24
        row:
          power:
            label: Power ${world.power_grid.demand} of ${world.power_grid.supply}
            bar: world.power_grid.demand / max(1, world.power_grid.supply)
            color: "${world.power_grid.demand > world.power_grid.supply ? '#ff8a7a' : '#7ff0ff'}"
          air:
            label: Air ${world.air_balance.demand} of ${world.air_balance.supply}
            bar: world.air_balance.demand / max(1, world.air_balance.supply)
            color: "${world.air_balance.demand > world.air_balance.supply ? '#ff8a7a' : '#7ff0ff'}"
          bays:
            label: Bays ${size(installed_modules())} of ${size(installed_modules()) + free_bays()}
            bar: size(installed_modules()) / max(1, size(installed_modules()) + free_bays())
            color: "#7ff0ff"
      tasks: { grid: {}, columns: 3 }
      shops: { grid: {}, columns: 2 }
    items:
      place:
        into: tasks
        picture: ${definition(it)}
        order: 1
        in: waiting_modules()
        label: Place ${it}
        value: Choose where
        color: "#6fe6a0"
        do:
          - call: { procedure: start_planning, with: { kind: "${definition(it)}", thing: it } }
      place_anywhere:
        into: tasks
        order: 2
        when: size(waiting_modules()) > 0 and free_bays() > 0
        label: Place wherever there is room
        appeal: 2
        do:
          - each: { in: waiting_modules(), do: [{ call: { procedure: install_anywhere, self: it } }] }
      move:
        into: tasks
        picture: it
        order: 3
        in: filter([selected_property(self)], it != none and (has(it, 'adrift') or not is_stowed(it)))
        label: Move or turn ${it}
        refusals:
          adrift: { when: "has(it, 'adrift')", text: It is adrift. A drone must bring it back first. }
        do:
          - call: { procedure: start_planning, with: { kind: "${definition(it)}", thing: it } }
      sell:
        into: tasks
        order: 4
        in: filter([selected_property(self)], it != none and (has(it, 'adrift') or not is_stowed(it)))
        label: Sell ${it}
        value: +${floor(it.owned.paid / 2)} cr
        color: "#6fe6a0"
        refusals:
          adrift: { when: "has(it, 'adrift')", text: It is adrift. A drone must bring it back first. }
        confirm:
          question: Sell ${it}?
          detail: >-
            ${has(it, 'module') and size(it.module.only_way_to) > 0 ? cut_off_by_sale(it) : ''}
            ${has(it, 'module') ? 'Its furniture and its stock go with it, for nothing.' : 'You get half of what you paid.'}
          decline: Keep it
          accept: Sell it
        do:
          - set: { campaign.wallet.credits: campaign.wallet.credits + floor(it.owned.paid / 2) }
          - effect: { at: it, sound: coins, burst: "#ffe27a" }
          - destroy: it
          - emit: { event: replanned, to: world }
      orders:
        into: tasks
        picture: it
        order: 4
        in: filter([selected_by(self)], has(it, 'named') and alive(it))
        label: Talk to ${name_of(it)}
        do:
          - emit: { event: consulted, to: it, with: { by: self } }
      trade:
        into: shops
        order: 5
        in: all_with('trader')
        label: Order from ${it}
        detail: ${definition(it).about}
        card:
          stock:
            gap: 2
            decorative: true
            grid:
              ware:
                in: it.trader.stock
                width: 52
                gap: 0
                align: center
                column:
                  model: { picture: it, width: 48 }
                  price: { text: "${it.for_sale.price}", size: small, color: "${price_color(it)}" }
        appeal: "any(it.trader.stock, wish_for(it) > 0) ? 1 : 0"
        do:
          - emit: { event: consulted, to: it, with: { by: self } }
      furnish:
        into: shops
        order: 6
        label: Furniture
        detail: Beds, planters, heaters and more, with no wait for delivery.
        card:
          stock: { gap: 0, grid: { ware: { in: furniture_on_sale(), picture: it, width: 44 } } }
        do:
          - open: { menu: furnishing }
      roster:
        into: shops
        order: 7
        when: size(all_with('named')) > 0
        label: Colonists
        value: ${size(all_with('named'))}
        card:
          people: { gap: 0, grid: { one: { in: "slice(all_with('named'), 0, 9)", picture: it, width: 44 } } }
        do:
          - open: { menu: roster }
      coming:
        into: tasks
        picture: it.package.holds
        order: 8
        in: all_with('package')
        label: ${it.package.holds.name}
        value: On its way
        color: "#9fb4d8"

  wares:
    title: ${self}
    text: >-
      ${purse()}
      ${count('package') > 0 ? on_its_way() : 'What you order is dropped outside, and a drone brings it to the desk.'}
    width: 900
    layout:
      supplies: *supplies
      stock: { grid: {}, columns: 4 }
    items:
      full:
        when: is_founded() and free_bays() <= size(waiting_modules()) + count('package')
        label: Every bay is taken, so no module is on offer.
      order:
        into: stock
        in: self.trader.stock
        when: not gives(it, 'module') or not is_founded() or free_bays() > size(waiting_modules()) + count('package')
        refusals:
          credits: { when: it.for_sale.price > campaign.wallet.credits, text: Not enough credits. }
        label: ${it.name}
        value: ${it.for_sale.price} cr
        color: "#ffe27a"
        detail: ${it.about}
        padding: 6
        card:
          spare_room: { column: {}, grow: 1 }
          summary:
            size: small
            row:
              model: { picture: it, width: 56, spin: 30 }
              facts:
                gap: 0
                column:
                  recipe:
                    when: gives(it, 'producer')
                    gap: 0
                    row:
                      need: { in: it.producer.needs, picture: it, width: 22 }
                      arrow: { text: ">", width: 14, align: center }
                      product: { in: products_of(it), picture: it, width: 22 }
                  power:
                    when: power_needed(it) != ''
                    text: ${power_needed(it)}
                    color: "${would_overload(it) ? '#ff8a7a' : '#7ff0ff'}"
                  credits:
                    when: it.for_sale.price <= campaign.wallet.credits
                    text: Leaves ${campaign.wallet.credits - it.for_sale.price} cr.
                    color: "#ffe27a"
        stay: true
        appeal: wish_for(it)
        do:
          - emit: { event: ordered, to: world, with: { what: "${it}" } }
          - effect: { to: user, sound: coins }

  furnishing:
    title: Furniture
    back: building
    text: You have ${campaign.wallet.credits} credits. Each is paid for as it is placed.
    width: 900
    layout:
      stock: { grid: {}, columns: 3 }
    items:
      buy:
        into: stock
        in: furniture_on_sale()
        picture: it
        label: ${it.name}
        detail: ${it.about}
        value: ${it.for_sale.price} cr
        color: ${price_color(it)}
        do:
          - call: { procedure: start_planning, with: { kind: "${it}" } }

  roster:
    title: Colonists
    back: building
    width: 900
    layout:
      people: { grid: {}, columns: 3 }
    items:
      one:
        into: people
        picture: it
        in: filter(all_with('named'), alive(it))
        label: ${name_of(it)}
        value: "${it.status.stalled == '' ? it.status.doing : it.status.stalled}"
        color: "#9fb4d8"
        do:
          - emit: { event: consulted, to: it, with: { by: self } }

patches:
  functions:
    saleable_worth:
      gives: loot_takings(best_loot_share()) + sum(all_with('owned'), floor(it.owned.paid / 2))
