levels:
  holdout_bay:
    extends: dock # A level of one room.
    name: Cargo bay
    stays: false # It is built afresh for each game.
    room: holdout_bay

rooms:
  holdout_bay:
    name: Cargo bay
    color: "#6f7a66"
    lamp: amber_lamp
    map: |
      #######wwwwwww#######
      #X.#.............#.X#
      #..#..c.......c..#..#
      #....*....k....*....#
      #...................#
      w..b...oo...oo...b..w
      w......o..@..o......+
      w..c.............c..w
      #.......b.*.b.......#
      #....*.........*....#
      #..#..o.......o..#..#
      #X.#.............#.X#
      #######wwwwwww#######
    legend:
      "@": { spot: start }
      X: breach
      k: { agent: kiosk, facing: south }
      b: barrel
      c: freight_container
      o: { tile: pillar }
      w: { tile: window }

components:
  breach:
    about: Waves come in here.
  shop:
    about: Opens the shop, except during a wave.
    interactions:
      browse:
        label: "${world.waves.outcome == '' ? 'Shop' : 'Play again'}"
        when: has(world, 'waves') and world.waves.left == 0
        do:
          - effect: { to: user, sound: terminal }
          - open: { menu: "${world.waves.outcome == '' ? 'shop' : 'result'}", to: user }

agents:
  breach:
    components:
      breach: {}
      lamp: { color: "#ff3860", reach: 4 }
      look:
        fixed: true
        parts:
          rim: { size: [0.9, 0.9, 0.03], color: "#ff3860", glow: true, pulse: 0.5 }
          hole: { size: [0.7, 0.7, 0.05], color: "#14090c" }

  kiosk:
    extends: vending_machine
    name: Kiosk
    components:
      shop: {}
      look:
        signs:
          open: { when: "has(world, 'waves') and world.waves.left == 0", text: Shop, color: "#ffe27a" }

functions:
  price:
    about: Read from the ware's definition, so that another mod can price its own.
    takes: { ware: { ref: agents } }
    gives: "gives(ware, 'priced') ? ware.priced.scrip : 50"

menus:
  shop:
    title: Kiosk
    text: The crew has ${world.waves.scrip} scrip.
    items:
      # One item becomes a line for each `it`, so whatever another mod adds to `shop_stock` is on sale.
      ware:
        in: entries('shop_stock')
        label: ${it.name}
        detail: ${it.about}
        value: ${price(it)}
        color: "#ffe27a"
        stay: true
        refusals:
          scrip: { when: world.waves.scrip < price(it), text: Not enough scrip. }
          room: { when: "lacks_room_for(user, it)", text: No room in your pack. }
        do:
          - set: { world.waves.scrip: world.waves.scrip - price(it) }
          - spawn:
              agent: ${it}
              at: user
              then:
                - give: { agent: result, to: user }
      ready:
        order: 1
        label: Bring them on
        do:
          - set: { world.waves.next_at: time }
