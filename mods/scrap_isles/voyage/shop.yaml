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

menus:
  chandlery:
    title: Capstan's shop
    text: You have ${campaign.voyage.scrap} scrap. Fit what you buy under Party.
    items:
      bases: { order: 0.5, label: Bases }
      bodies: { order: 1.5, label: Bodies }
      weapons: { order: 2.5, label: Weapons }
      base: &wares
        order: 1
        in: filter(all_with('sample'), it.robot_part.slot == 'base')
        picture: it
        label: "${definition(it).name}${spares_of(it) > 0 ? owned(it) : ''}"
        detail: ${part_stats(definition(it))}
        value: ${it.robot_part.price}
        color: "#ffe27a"
        refusals:
          scrap: { when: "campaign.voyage.scrap < it.robot_part.price", text: "Not enough scrap." }
        stay: true
        do:
          - set: { campaign.voyage.scrap: campaign.voyage.scrap - it.robot_part.price }
          - spawn: { agent: "${definition(it)}", at: user, then: [{ carry: { agent: result, by: campaign } }] }
          - effect: { to: user, sound: till }
      body: { <<: *wares, order: 2, in: "filter(all_with('sample'), it.robot_part.slot == 'body')" }
      weapon: { <<: *wares, order: 3, in: "filter(all_with('sample'), it.robot_part.slot == 'weapon')" }

  hold:
    title: Inventory
    text: "You have ${campaign.voyage.scrap} scrap. ${size(spares()) > 0 ? some_spares() : no_spares()}"
    items:
      spare:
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
