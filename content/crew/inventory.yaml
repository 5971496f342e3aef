# What the inventory screen shows. A mod adds to it with a panel of its own.
functions:
  worn_in:
    about: What someone wears in a slot, or none.
    takes: { who: agent, place: text }
    let: { found: "filter(carried(who), has(it, 'wearable') and slot(it) == place)" }
    gives: "size(found) > 0 ? found[0] : none"
  wearing_slots:
    about: The list of the slots of a suit, with any other in which someone wears something.
    takes: { who: agent }
    let:
      usual: "['head', 'chest', 'back', 'feet']"
      used: map(filter(carried(who), has(it, 'wearable')), slot(it))
    gives: concat(usual, filter(used, not contains(usual, it)))
  empty_slot_name:
    about: What a suit's slot is called while nothing is worn in it.
    takes: { place: text }
    cases:
      - { when: place == 'head', says: No helmet }
      - { when: place == 'chest', says: Plain lungs }
      - { when: place == 'back', says: No backpack }
      - { says: Plain boots }
  room_taken:
    about: How much of a pack an item takes.
    takes: { thing: agent }
    cases:
      - { when: thing.item.cells == 0, says: Takes no room }
      - { when: thing.item.cells == 1, says: 1 cell }
      - { says: "${thing.item.cells} cells" }

panels:
  worn:
    screen: inventory
    order: -20
    layout:
      suit:
        when: has(user, 'physique')
        row:
          portrait: { picture: user, width: 88, spin: 30 }
          slots:
            grow: 1
            columns: 2
            gap: 4
            size: small
            grid:
              slot:
                in: wearing_slots(user)
                let: { part: "worn_in(user, it)" }
                height: 42
                padding: 4
                background: "${part == none ? '#0b1126' : '#1a2442'}"
                row:
                  icon: { when: part != none, picture: part, width: 34 }
                  name: { when: part != none, text: "${part}", tooltip: "${definition(part).about}" }
                  empty: { when: part == none, text: "${empty_slot_name(it)}", color: "#7f93c0", padding: 6 }

  pack:
    screen: inventory
    order: -10
    layout:
      nothing:
        when: not any(carried(user), has(it, 'item'))
        text: You carry nothing.
      items:
        columns: 2
        gap: 4
        size: small
        grid:
          item:
            in: "sort_by(filter(carried(user), has(it, 'item')), slot(it) == 'off_hand' ? 0 : 1)"
            label: ${it}
            picture: it
            padding: 4
            lit: it == held(user)
            enabled: takes_input(user)
            card:
              notes:
                row:
                  place: { when: it == off_hand(user), text: Off hand, color: "#ffe27a" }
                  details: { when: size(details(it)) > 0, text: "${details(it)}", color: "#5affc8" }
            tooltip:
              about_it: { text: "${definition(it).about}" }
              room: { text: "${room_taken(it)}", color: "#ffe27a" }
              hint: { text: "${it == held(user) ? 'In hand' : 'Press to take in hand'}", color: "#9fb4d8" }
            do:
              - wield: it
            secondary:
              label: Drop
              enabled: takes_input(user)
              do:
                - drop: it
