# Only loot can be sold, and nothing is on sale for less than the bar would pay for it, so no round trip makes money.
events:
  haggled:
    about: Sent to a customer. Lower `share` to pay less.
    fields:
      share: { default: 1, about: Of the asking price. }
  appraised:
    about: Sent to one who is selling loot. Raise `share` to get more.
    fields:
      share: { default: 1, about: Of its worth. }
  restocked:
    about: Has a store replace its stock.

functions:
  list_price:
    about: What a thing costs on an ordinary day.
    takes: { thing: agent }
    let:
      price: "has(thing, 'for_sale') ? thing.for_sale.price : 150"
      worth: "has(thing, 'valuable') ? thing.valuable.worth : 0"
    gives: max(price, worth * 3)
  asking:
    about: What a store wants of a customer for something that it has.
    takes: { store: agent, thing: agent, customer: agent }
    gives: ceil(list_price(thing) * store.storekeeper.markup[thing] * store.storekeeper.share[customer])
  offer_for:
    about: What the bar pays someone for a piece of loot.
    takes: { bar: agent, thing: agent, seller: agent }
    gives: loot_price(thing, bar.buys_loot.share[seller])
  loot_price:
    about: What a piece of loot sells for, at a share of its worth.
    takes: { thing: agent, share: number }
    gives: floor(thing.valuable.worth * share)
  loot_share:
    about: The share of its worth that loot sells for, given the `share` of an `appraised` event.
    takes: { appraisal: number }
    gives: clamp(appraisal, 0.5, 1.3)
  loot_to_sell:
    about: The list of the loot that the crew carries or has stashed.
    gives: filter(all_with('valuable'), has(holder(it), 'pilot') or has(holder(it), 'storage'))
  loot_of:
    about: The list of what an agent has that can be sold.
    takes: { who: agent }
    gives: filter(carried(who), has(it, 'valuable'))
  stashed_loot:
    about: The list of the loot in the stash that a bar knows of.
    takes: { bar: agent }
    gives: "loot_of(bar.buys_loot.stash == none ? bar : bar.buys_loot.stash)"
  wants:
    about: For bots. How much one would like to buy something, or 0.
    takes: { who: agent, thing: agent }
    cases:
      - { when: "not has(thing, 'for_sale') or is_outdone(who, thing)", gives: 0 }
      - { when: "size(filter(carried(who), definition(it) == definition(thing))) >= thing.for_sale.enough", gives: 0 }
      - { when: "has(thing, 'item') and cells_used(who) + thing.item.cells > who.inventory.cells - 5", gives: 0 }
      - { gives: thing.for_sale.appeal }
  gun_of:
    about: The gun in someone's hand, or else the first that they carry, or none.
    takes: { who: agent }
    let: { guns: "sort_by(filter(carried(who), has(it, 'gun')), it == held(who) ? 0 : 1)" }
    gives: "size(guns) > 0 ? guns[0] : none"
  shot_share:
    about: The damage of one shot from a gun, as a share of 100.
    takes: { weapon: agent }
    gives: weapon.gun.damage * weapon.gun.pellets / 100
  compared_with:
    takes: { own: agent }
    says: Against your ${own}
  can_buy:
    about: For bots. Whether the crew can spare the asking price.
    takes: { store: agent, thing: agent }
    gives: list_price(thing) * store.storekeeper.markup[thing] <= spare_credits()

procedures:
  buy_loot:
    about: Has the caller, who `buys_loot`, pay for one item and take it away.
    takes: { seller: agent, item: agent }
    do:
      - return_if: not has(self, 'buys_loot') or not has(item, 'valuable')
      - set: { campaign.wallet.credits: "campaign.wallet.credits + offer_for(self, item, seller)" }
      - effect: { sound: coins }
      - destroy: item
  appraise_seller:
    about: Gives the share of its worth that the bar would pay someone for loot.
    takes: { seller: agent }
    gives: number
    do:
      - emit: { event: appraised, to: seller, as: appraisal, else: [{ return: 0 }] }
      - return: loot_share(appraisal.share)

components:
  for_sale:
    about: What a store asks for it.
    settings:
      price: { default: 100, min: 1 }
      appeal: { default: 0, about: "For bots, the higher the sooner. At 0 they never buy it." }
      enough: { default: 1, about: How many a bot wants. }

  storekeeper:
    about: Each day it draws new stock from a table, and a price for each thing.
    settings:
      table: { type: { ref: tables }, default: shop_stock }
      parts: { type: { ref: tables }, default: suit_parts }
      draws: { default: 5, about: From each table. What is drawn twice is stocked once. }
      swing: { default: 0.2, min: 0, max: 0.3, about: The share by which a price may be up or down. }
    state:
      markup: { type: { per_agent: number } }
      share: { type: { per_agent: number }, about: What each customer last haggled it down to. }
      bought: { type: { per_agent: { ref: agents } }, about: What each last bought on this visit. }
    interactions:
      trade:
        label: Shop
        appeal: "any(carried(self), wants(user, it) > 0 and can_buy(self, it)) ? 5 : 0"
        do:
          - emit: { event: haggled, to: user, as: deal, else: [return] }
          - set: { "this.share[user]": "clamp(deal.share, 0.6, 1.5)", "this.bought[user]": "${none}" }
          - effect: { to: user, sound: terminal }
          - open: { menu: store, to: user }
    on:
      day_began:
        scope: world
        do:
          - emit: restocked
      restocked:
        do:
          - each:
              in: carried(self)
              do:
                - destroy: it
          - each:
              in: "[this.table, this.parts]"
              as: shelf
              do:
                - repeat:
                    times: this.draws
                    do:
                      - let: { drawn: roll(shelf) }
                      - continue_if: drawn == none or has_one(self, drawn)
                      - spawn: { agent: "${drawn}", as: ware }
                      - carry: { agent: ware, slot: pack }
                      - set: { "this.markup[ware]": 1 + (random() * 2 - 1) * this.swing }

  buys_loot:
    about: Pays what loot is worth, from a pack or from the stash.
    state:
      share: { type: { per_agent: number }, about: What each seller was last appraised at. }
      stash: agent
    interactions:
      trade:
        label: Sell loot
        appeal: "size(loot_of(user)) > 0 ? 110 : 0"
        do:
          - find: { having: storage, as: stash }
          - set: { this.stash: stash }
          - emit: { event: appraised, to: user, as: appraisal, else: [return] }
          - set: { "this.share[user]": loot_share(appraisal.share) }
          - effect: { to: user, sound: terminal }
          - open: { menu: bar, to: user }

  storage:
    about: Holds items for the whole crew.
    settings:
      most: 30
    interactions:
      browse:
        label: Open the stash
        do:
          - effect: { sound: lid }
          - open: { menu: stash, to: user }

menus:
  store:
    title: ${self}
    text: >-
      ${purse()}
      ${self.storekeeper.bought[user] == none ? 'Stock and prices change each day.' : 'You bought:'}
      ${self.storekeeper.bought[user] == none ? '' : self.storekeeper.bought[user].name}
    width: 900
    layout:
      wares: { grid: {}, gap: 6 }
    items:
      buy:
        into: wares
        order: 1
        in: carried(self)
        refusals:
          credits: { when: "asking(self, it, user) > campaign.wallet.credits", text: Not enough credits. }
          room: { when: "not has(it, 'wearable') and lacks_room_for(user, definition(it))", text: No room in your pack. }
        label: ${it}
        picture: it
        detail: ${definition(it).about}
        value: ${asking(self, it, user)} cr
        color: "#ffe27a"
        tooltip: &comparison
          gun:
            when: has(it, 'gun')
            let: { own: "gun_of(user) == none ? it : gun_of(user)" }
            label: "${own == it ? 'What it does' : compared_with(own)}"
            column:
              damage: { label: Damage, bar: shot_share(it), compared: shot_share(own) }
              rate: { label: Fire rate, bar: 0.08s / it.gun.period, compared: 0.08s / own.gun.period }
              range: { label: Range, bar: it.gun.range / 30, compared: own.gun.range / 30 }
              quiet: { label: Quietness, bar: 1 - it.gun.loudness / 30, compared: 1 - own.gun.loudness / 30 }
          replaced:
            in: "filter(carried(user), has(it, 'wearable'))"
            as: worn
            when: has(it, 'wearable') and slot(worn) == it.wearable.slot
            label: Replaces ${worn}
            picture: worn
            detail: ${definition(worn).about}
          room:
            when: has(it, 'item') and has(user, 'inventory') and it.item.cells > 0 and holder(it) != user
            text: "It takes ${room_taken(it)}. You have room for ${max(0, user.inventory.cells - cells_used(user))}."
        stay: true
        appeal: "can_buy(self, it) ? wants(user, it) : 0"
        do:
          - let: { price: "asking(self, it, user)", ware: definition(it) }
          - emit: { event: handed_over, to: it, with: { to: user } }
          - if:
              # Ammunition is gone as soon as it is handed over.
              when: it == none or holder(it) != self
              then:
                - set: { campaign.wallet.credits: campaign.wallet.credits - price }
                - set: { "self.storekeeper.bought[user]": "${ware}" }
                - effect: { sound: coins }
      talk: &talk
        order: 8
        when: has(self, 'talkative')
        label: Talk
        do:
          - open: { menu: small_talk, to: user }

  bar:
    title: ${self}
    text: ${purse()} Loot is sold here.
    width: 900
    layout:
      nothing:
        when: size(loot_of(user)) + size(stashed_loot(self)) == 0
        text: You have nothing to sell. Bring back loot from a job.
      carried: { label: In your pack, grid: {}, when: size(loot_of(user)) > 0 }
      stored: { label: In the stash, grid: {}, when: size(stashed_loot(self)) > 0 }
    items:
      all:
        into: carried
        order: 0
        when: size(loot_of(user)) > 1
        label: Sell all that you carry
        value: +${sum(loot_of(user), offer_for(self, it, user))} cr
        color: "#6fe6a0"
        stay: true
        do:
          - each:
              in: loot_of(user)
              do:
                - call: { procedure: buy_loot, with: { seller: user, item: it } }
      own:
        into: carried
        order: 1
        in: loot_of(user)
        label: ${it}
        picture: it
        card: &usual_worth
          usual:
            when: offer_for(self, it, user) != it.valuable.worth
            text: Usually ${it.valuable.worth} cr
            size: small
        value: +${offer_for(self, it, user)} cr
        color: "#6fe6a0"
        stay: true
        appeal: 1
        do:
          - call: { procedure: buy_loot, with: { seller: user, item: it } }
      stashed:
        into: stored
        order: 2
        in: stashed_loot(self)
        label: ${it}
        picture: it
        card: *usual_worth
        value: +${offer_for(self, it, user)} cr
        color: "#6fe6a0"
        stay: true
        do:
          - call: { procedure: buy_loot, with: { seller: user, item: it } }
      talk: *talk

  stash:
    title: Stash
    text: What is left here is shared by the crew, and is safe if a job goes wrong.
    width: 900
    layout:
      sides:
        align: stretch
        gap: 20
        size: small
        row:
          stored: { label: "In the stash: ${size(carried(self))} of ${self.storage.most}", grid: {}, columns: 2, gap: 4 }
          carried: { label: "In your pack: ${cells_used(user)} of ${user.inventory.cells} cells", grid: {}, columns: 2, gap: 4 }
    items:
      take:
        into: stored
        order: 1
        in: carried(self)
        label: ${it}
        picture: it
        value: "${has(it, 'wearable') ? 'Wear' : 'Take'}"
        refusals:
          room: { when: "not has(it, 'wearable') and lacks_room_for(user, definition(it))", text: No room in your pack. }
        color: "#6fe6a0"
        tooltip: *comparison
        stay: true
        do:
          - emit: { event: handed_over, to: it, with: { to: user } }
      put:
        into: carried
        order: 2
        in: filter(carried(user), has(it, 'item'))
        refusals:
          room: { when: size(carried(self)) >= self.storage.most, text: The stash is full. }
        label: ${it}
        picture: it
        value: Put in
        color: "#9fb4d8"
        stay: true
        do:
          - carry: { agent: it, slot: pack }
          - effect: { sound: put_down }

sounds:
  coins:
    zzfx: [0.4, 0.05, 1320, 0, 0.04, 0.18, 1, 1.6, 0, 0, 440, 0.05]
