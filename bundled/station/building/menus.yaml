# In each of these, `self` is the player.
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

menus:
  building:
    title: The station
    text: >-
      ${is_founded() ? 'Point at anything to see what it is doing.' :
      'Modules bolt on to the east and south of the hideout. A dock, a drill and a refinery earn money while you are out.'}
      You have ${campaign.wallet.credits} credits.
    items:
      place:
        order: 1
        in: waiting_modules()
        label: Place ${it}
        detail: ${definition(it).about}
        value: Choose where
        color: "#6fe6a0"
        do:
          - call: { procedure: start_planning, with: { kind: "${definition(it)}", thing: it } }
      place_anywhere:
        order: 2
        when: size(waiting_modules()) > 0 and free_bays() > 0
        label: Place wherever there is room
        appeal: 2
        do:
          - each: { in: waiting_modules(), do: [{ call: { procedure: install_anywhere, self: it } }] }
      move:
        order: 3
        in: filter([selected_property(self)], it != none and (has(it, 'adrift') or not is_stowed(it)))
        label: Move or turn ${it}
        refusals:
          adrift: { when: "has(it, 'adrift')", text: It is adrift. A drone must bring it back first. }
        do:
          - call: { procedure: start_planning, with: { kind: "${definition(it)}", thing: it } }
      sell:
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
        order: 4
        in: filter([selected_by(self)], has(it, 'named') and alive(it))
        label: Talk to ${name_of(it)}
        do:
          - emit: { event: consulted, to: it, with: { by: self } }
      trade:
        order: 5
        in: all_with('trader')
        label: Order from ${it}
        detail: ${definition(it).about}
        appeal: "any(it.trader.stock, wish_for(it) > 0) ? 1 : 0"
        do:
          - emit: { event: consulted, to: it, with: { by: self } }
      furnish:
        order: 6
        label: Furniture
        detail: Beds, planters, heaters and more, with no wait for delivery.
        do:
          - open: { menu: furnishing }
      roster:
        order: 7
        when: size(all_with('named')) > 0
        label: Colonists
        value: ${size(all_with('named'))}
        do:
          - open: { menu: roster }
      coming:
        order: 8
        in: all_with('package')
        label: ${it.package.holds.name}
        value: On its way
        color: "#9fb4d8"

  furnishing:
    title: Furniture
    back: building
    text: You have ${campaign.wallet.credits} credits. Each is paid for as it is placed.
    items:
      buy:
        in: filter(entries('furnishings'), gives(it, 'for_sale'))
        label: ${it.name}
        detail: ${it.about}
        value: ${it.for_sale.price} cr
        color: "#ffe27a"
        do:
          - call: { procedure: start_planning, with: { kind: "${it}" } }

  roster:
    title: Colonists
    back: building
    items:
      one:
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
