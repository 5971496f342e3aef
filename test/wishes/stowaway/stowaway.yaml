components:
  smuggler:
    state:
      wares:
        type:
          list:
            ref: agents
        default: [medkit, grenade, shotgun]
    interactions:
      trade:
        label: Trade with the stowaway
        do:
          - open:
              menu: stowaway
              to: user
menus:
  stowaway:
    title: One of each, double the price
    items:
      ware:
        in: self.smuggler.wares
        label: ${it.name}
        value: ${it.for_sale.price * 2} cr
        enabled: campaign.wallet.credits >= it.for_sale.price * 2
        do:
          - set:
              campaign.wallet.credits: campaign.wallet.credits - it.for_sale.price * 2
          - spawn:
              agent: ${it}
              at: user
          - remove:
              self.smuggler.wares: ${it}
agents:
  stowaway:
    name: Stowaway
    components:
      smuggler:
      look:
        parts:
          cloak:
            size: [0.5, 0.5, 1]
            color: "#7a5ac8"
patches:
  levels:
    # The larger ships extend the courier.
    courier:
      fittings:
        stowaway:
          agent: stowaway
tests:
  he_is_aboard_and_sells_one_medkit:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - travel: { to: freighter, seed: 1 }
      - let: { s: "all_of('stowaway')[0]" }
      - teleport: { agent: c, to: s }
      - set: { campaign.wallet.credits: 200 }
      - play: { as: c, press: interact }
      - choose: { as: c, label: Medkit }
      - expect: campaign.wallet.credits == 60 and size(s.smuggler.wares) == 2
