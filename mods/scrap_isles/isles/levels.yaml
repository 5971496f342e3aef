levels:
  isle:
    name: Nameless isle
    generator: board
    board:
      width: 17
      height: 17
      hills: 1.5
      smoothing: 3
      water: sea
      ground:
        beach: beach
        lawn: { tile: lawn, from: 0.5 }
        dirt: { tile: dirt, from: 0.5, share: 0.16 }
        meadow: { tile: meadow, from: 1.25 }
      scatter:
        raise: 7
        things:
          palm: { agent: palm, weight: 4 }
          boulder: { agent: boulder, weight: 1.5 }
          long_rock: { agent: long_rock, weight: 3 }
          hut: { agent: hut, weight: 1 }
          barrel: { agent: powder_barrel, weight: 2 }
      zones: { agents: [blue_zone, red_zone], cells: 10 }

  driftwood_key:
    extends: isle
    name: Driftwood Key
    board: { width: 14, height: 14, hills: 1, zones: { cells: 8 } }

  barrel_bay:
    extends: isle
    name: Barrel Bay
    board:
      hills: 1
      scatter: { raise: 4, things: { barrel: { weight: 12 } } }

  gull_rock:
    extends: isle
    name: Gull Rock
    board:
      hills: 3
      ground: { stone: { tile: flagstone, from: 1.75 } }
      scatter: { things: { palm: { weight: 1 } } }

  smugglers_cove:
    extends: isle
    name: Smugglers' Cove
    board:
      ground: { shallows: { tile: shallows, share: 0.5 } }
      scatter: { things: { hut: { weight: 4 } } }

  drawn_isle:
    about: What the islands that are drawn by hand share.
    extends: isle
    board:
      scatter: $remove
      zones: { cells: 0 }
      legend:
        b: { agent: blue_zone, facing: east }
        r: { agent: red_zone, facing: west }
        R: { agent: red_zone, facing: west, tile: flagstone }
        p: palm
        o: boulder
        h: { agent: hut, facing: south }
        x: powder_barrel
        L: { agent: beacon_tower, tile: flagstone }
        W: { agent: battlement, tile: flagstone }
        "=": { tile: boardwalk }
        _: { tile: flagstone }
        "~": { tile: shallows }
      map: |
        .....
        .b.r.
        .....
      heights: |
        00000
        01110
        00000

  lighthouse:
    extends: drawn_isle
    name: The Lighthouse
    board:
      heights: |
        0000000000000000
        0000000000011100
        0011100000123210
        0112211002245420
        0122322222356531
        0123321002357641
        0122210001356531
        0112211111245420
        0011221111123210
        0001110001112100
        0000000000011000
        0000000000000000
      map: |
        ................
        ................
        ...p........p...
        .bb.........rr..
        .bb...===.x..rr.
        .bb.o.......Lrr.
        .bb..........rr.
        ...h..~~~..o....
        ......~~~.......
        ....p.....p.....
        ................
        ................

  fort_rust:
    extends: drawn_isle
    name: Fort Rust
    board:
      heights: |
        0000000000000000
        0000011112221000
        0001122235555500
        0011222345555510
        0112222335555510
        0122232225566510
        0122333345566510
        0122332345566510
        0112222225555510
        0011222345555510
        0001122235555500
        0000111112221000
        0000000000000000
      map: |
        ................
        ......p.........
        .........W_W_W..
        ...h.....___x_..
        .bb......W__RR..
        .bb..o...W__RR..
        .bb......___RR..
        .bb...x..___RR..
        .bb......W____..
        ...p.....___x_..
        .........W_W_W..
        .......p........
        ................

  anchor_atoll:
    extends: drawn_isle
    name: Anchor Atoll
    board:
      heights: |
        00000000000000000
        00000112221100000
        00011223332211000
        00122211111233100
        01222100000134410
        01221001110024520
        01222222322224530
        01222222322224530
        01221001110024520
        01222100000134410
        00122211111233100
        00011223332211000
        00000112221100000
        00000000000000000
      map: |
        .................
        ......p..........
        .........x..p....
        ...o..~~~~~......
        .bb..........rr..
        .bb..........RRo.
        .b...===x===.RR..
        .b...===.===.RR..
        .bb..........RRo.
        .bb..........rr..
        ...p..~~~~~......
        .......x....h....
        ..........p......
        .................
