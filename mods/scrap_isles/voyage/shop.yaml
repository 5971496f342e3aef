components:
  sample:
    about: A part that is on show in the shop. Buying makes another.
  chandler:
    about: Keeps one of each part, for the shop to show.
    on:
      spawned:
        do:
          - each:
              in: entries('robot_parts')
              do:
                - spawn: { agent: "${it}", then: [{ attach: { component: sample, to: result } }, { carry: { agent: result } }] }
  shopfront:
    about: A click on or near it opens the shop.
    on:
      picked:
        scope: world
        when: cells_apart(self, event.at) <= 2
        do:
          - open: { menu: chandlery, to: target }

agents:
  shop_hut:
    extends: hut
    components:
      shopfront: {}
      look: { signs: { name: { text: Capstan's shop, color: "#8fd0ff" } } }

functions:
  samples:
    takes: { slot_name: text }
    gives: filter(all_with('sample'), it.robot_part.slot == slot_name)
  customer:
    about: The robot whose parts the shop's are compared with.
    takes: { player: agent }
    gives: "has(subject(player), 'robot') ? subject(player) : party()[0]"
  spares_of:
    takes: { part: agent }
    gives: size(filter(spares(), definition(it) == definition(part)))
  owned:
    takes: { part: agent }
    says: " (${spares_of(part)} spare)"
  some_spares: { says: Choose a spare part to sell it. }
  no_spares: { says: "Spare parts from wrecks and the shop are kept here." }
  resale:
    takes: { part: agent }
    gives: floor(part.robot_part.price / 2)

procedures:
  buy_part:
    about: The calling player buys a copy of a sample. It gives the copy, which is kept as a spare.
    takes: { sample: agent }
    gives: agent
    do:
      - set: { campaign.voyage.scrap: campaign.voyage.scrap - sample.robot_part.price }
      - spawn: { agent: "${definition(sample)}", as: part }
      - carry: { agent: part, by: campaign }
      - effect: { to: self, sound: till }
      - return: part

menus:
  chandlery:
    title: Capstan's shop
    width: 900
    layout:
      customers:
        gap: 4
        row:
          scrap: { text: "You have ${campaign.voyage.scrap} scrap.", color: "#ffe27a", grow: 1 }
          caption: { text: Compare with, size: small, padding: 4 }
          customer:
            in: party()
            button: ${name_of(it)}
            size: small
            lit: it == customer(user)
            do:
              - set: { user.commander.subject: it }
      shelves:
        tabs:
          base_shelf: { label: Bases, grid: {}, columns: 2 }
          body_shelf: { label: Bodies, grid: {}, columns: 3 }
          weapon_shelf: { label: Weapons, grid: {}, columns: 3 }
    items:
      bases: &fitted
        into: base_shelf
        order: 0.5
        let: { part: "fitted_in(customer(user), 'base')" }
        when: part != none
        label: "${name_of(customer(user))} has: ${definition(part).name}. ${skill_stats(part)}"
        size: small
        padding: 4
        span_columns: 2
      bodies: { <<: *fitted, into: body_shelf, order: 1.5, span_columns: 3, let: { part: "fitted_in(customer(user), 'body')" } }
      weapons: { <<: *fitted, into: weapon_shelf, order: 2.5, span_columns: 3, let: { part: "fitted_in(customer(user), 'weapon')" } }
      base: &wares
        into: base_shelf
        order: 1
        in: samples('base')
        let: { part: it, fitted: "fitted_in(customer(user), it.robot_part.slot)" }
        picture: it
        label: "${definition(it).name}${spares_of(it) > 0 ? owned(it) : ''}"
        tooltip: ${skill_stats(it)}
        value: ${it.robot_part.price}
        color: "#ffe27a"
        card:
          figures:
            columns: "part.robot_part.slot == 'base' ? 2 : 1"
            gap: 2
            grid:
              figure:
                in: figures_in([part, fitted])
                let: { amount: "part_figure(part, it)", change: "amount - part_figure(fitted, it)" }
                size: small
                gap: 4
                row:
                  bar:
                    label: ${it.name}
                    bar: amount / it.figure.most
                    compared: (amount - change) / it.figure.most
                    color: ${it.figure.color}
                  amount: { text: "${amount}", width: 26, align: end }
                  change: { text: "${signed(change)}", color: "${change_color(change)}", width: 32 }
        refusals:
          scrap: { when: "campaign.voyage.scrap < it.robot_part.price", text: "Not enough scrap." }
        stay: true
        do:
          - call: { procedure: buy_part, self: user, with: { sample: it } }
        secondary:
          label: Buy it and fit it to ${name_of(customer(user))}
          enabled: campaign.voyage.scrap >= it.robot_part.price and definition(it) != definition(fitted)
          do:
            - call: { procedure: buy_part, self: user, with: { sample: it }, as: bought }
            - call: { procedure: fit_part, self: customer(user), with: { part: bought } }
      body: { <<: *wares, into: body_shelf, order: 2, in: samples('body') }
      weapon: { <<: *wares, into: weapon_shelf, order: 3, in: samples('weapon') }

  hold:
    title: Inventory
    text: "You have ${campaign.voyage.scrap} scrap. ${size(spares()) > 0 ? some_spares() : no_spares()}"
    width: 900
    layout:
      spares: { grid: {}, columns: 3 }
    items:
      spare:
        into: spares
        in: spares()
        picture: it
        label: ${definition(it).name}
        detail: ${part_stats(definition(it))}
        value: Sell for ${resale(it)}
        color: "#ffe27a"
        stay: true
        do:
          - set: { campaign.voyage.scrap: campaign.voyage.scrap + resale(it) }
          - destroy: it
          - effect: { to: user, sound: till }
