functions:
  is_loose:
    about: Whether a thing lies about or is in a store, so that it can be fetched.
    takes: { thing: agent }
    gives: holder(thing) == none or has(holder(thing), 'depot') and not is_stowed(holder(thing))
  can_be_had:
    about: Whether goods can be fetched, and nobody is on their way to. Destroy their `claimed_by` before taking them.
    takes: { thing: agent }
    gives: >-
      is_loose(thing) and (thing.goods.claimed_by == none or has(thing.goods.claimed_by, 'chore')
      and thing.goods.claimed_by.chore.name == 'store' and thing.goods.claimed_by.chore.worker == none)
  stock_at:
    about: How many of a kind an agent has, or is being brought.
    takes: { site: agent, kind: { ref: agents } }
    gives: >-
      size(filter(carried(site), definition(it) == kind))
      + size(filter(chores_at(site), it.chore.load != none and definition(it.chore.load) == kind))
  has_room:
    takes: { site: agent, kind: { ref: agents } }
    gives: >-
      not is_stowed(site) and (not has(site, 'depot') or stock_at(site, kind) < site.depot.each)
      and (not has(site, 'storage') or size(carried(site)) < site.storage.most)

components:
  goods:
    about: Workers can fetch it. While it lies about, it asks to be taken home.
    settings:
      by: { type: { ref: agents }, default: hauling, about: The trade that fetches it. }
      weight: 1
      home: { type: { ref: components }, default: stockroom, about: It belongs with the nearest agent that has this. }
      strays: { default: 0, about: Metres from there that it may lie. }
    state:
      claimed_by: { type: agent, about: "The chore, or the eater, that is coming for it." }
    on:
      ask_for_a_lift:
        every: 3s
        when: holder(self) == none and this.claimed_by == none and this.home != none
        do:
          - let: { kind: definition(self) }
          - find: { in: all_with(this.home), as: store, where: "has_room(store, kind)", else: [return] }
          - return_if: distance(self, store) < this.strays
          - emit:
              event: help_wanted
              to: world
              with: { site: store, name: store, trade: "${this.by}", load: self, label: "Fetching ${self}" }
      picked_up:
        when: has(this.claimed_by, 'chore')
        do:
          - destroy: this.claimed_by

  depot:
    about: Keeps what is brought to it, for anyone to fetch.
    settings:
      each: { default: 12, about: How many of one kind. }
    on:
      worked:
        when: event.name == 'store'
        do:
          - carry: { agent: event.load, slot: pack }

  stockroom:
    about: The home of ore, metal and food.
    requires: [depot]
    details:
      stock:
        text: ${stock_at(self, 'ore')} ore, ${stock_at(self, 'metal')} metal, ${size(filter(carried(self), has(it, 'food')))} food
    interactions:
      browse:
        label: Look in the depot
        when: not is_stowed(self)
        do:
          - effect: { sound: lid }
          - open: { menu: stockroom, to: user }

menus:
  stockroom:
    title: ${self}
    layout:
      shelves: { grid: {}, columns: 4 }
    items:
      take:
        into: shelves
        picture: it
        align: center
        in: filter(entries('stock'), stock_at(self, it) > 0)
        label: ${it.name}
        value: Take one of ${stock_at(self, it)}
        refusals:
          room: { when: "lacks_room_for(user, it)", text: No room in your pack. }
        color: "#6fe6a0"
        stay: true
        do:
          - find:
              in: carried(self)
              as: thing
              where: definition(thing) == it
              then:
                - give: { agent: thing, to: user }

tables:
  stock:
    about: What a depot lists.
    entries:
      metal: { weight: 4 }
      ore: { weight: 3 }
      greens: { weight: 2 }
      meal: { weight: 1 }

agents:
  ware:
    about: Extend this for what workers and players can both carry.
    extends: item
    components:
      item: { quick: false }
      goods: {}

  ore:
    extends: ware
    name: ore
    about: A refinery makes metal of it.
    components:
      goods: { weight: 2 }
      look:
        parts:
          lump: { size: [0.34, 0.3, 0.24], color: "#6b5a52" }
          vein: { size: [0.16, 0.32, 0.1], at: [0.04, 0, 0.18], color: "#ff9d4a", glow: true }

  metal:
    extends: ware
    name: metal
    about: Visitors and the bar buy it, and a workshop makes gear of it.
    components:
      goods: { weight: 2 }
      valuable: { worth: 30 }
      look:
        parts:
          ingot: { size: [0.44, 0.22, 0.14], color: "#c9d6f0" }
          shine: { size: [0.34, 0.12, 0.03], at: [0, 0, 0.14], color: "#eaffff", glow: true }

patches:
  agents:
    stash: { components: { depot: { each: 3 } } }
