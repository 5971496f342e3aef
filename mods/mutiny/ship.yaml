modes:
  mutiny:
    name: Mutiny
    about: For three to eight in a room. Repair the ship, and find out who among you means to take it.
    level: drifter
    player: shipmate
    seats: 8
    bots: false
    rules:
      voyage: {}
      behaviour: { use: mutiny_round }
      separate_sight: { by: player }
      heist_rules: { apply: false }
      outfitter: { kit: [pistol], gadget: none }

options:
  fewest: { label: Fewest players, default: 3, min: 2, max: 8, step: 1 }
  round_time: { label: Time to repair the ship, default: 4m, min: 1m, max: 10m, step: 30s }
  meeting_time: { label: Length of a meeting, default: 60s, min: 15s, max: 3m, step: 15s }

rooms:
  mess_deck: { area: true, name: Mess, color: "#8a7350" }
  helm_deck: { area: true, name: Helm, color: "#4a6a9a" }
  engine_deck: { area: true, name: Engines, color: "#9a5a44" }
  garden_deck: { area: true, name: Garden, color: "#4f8a5a" }
  radio_deck: { area: true, name: Radio room, color: "#75589a" }
  cargo_deck: { area: true, name: Hold, color: "#7a7a52" }
  pump_deck: { area: true, name: Pumps, color: "#4a8a8a" }
  cell_deck: { area: true, name: Brig, color: "#555a66" }

levels:
  drifter:
    name: The Drifter
    generator: drawn
    tiles: { space: space, floor: floor, wall: wall }
    agents: { room: room, lamp: lamp }
    door: door
    layout:
      map: |2
               #########################
               #p.p.R.p.p.p#k.k..R..k.k#
               #...........+...........#
        ########..*.....*..#..*.....*..########
        #t.....+...........#...........+.....c#
        #...*..######+###########+######..*...#
        #t.....#.......................#.....c#
        #......#....*....s........*....#......#
        #R.....+...........B...........+.....R#
        #......#.......................#......#
        #t.....#...........*...........#.....c#
        #...*..######+###########+######..*...#
        #t.....+...........#...........+.....c#
        ########..*.....*..#..*.....*..########
               #.ff...ff...+...........#
               #....R......#i.i..R..i.i#
               #########################

                        #######
                        #..*..#
                        #..x..#
                        #######
      legend:
        s: { spot: start }
        x: { agent: trigger, id: brig, needed: false }
        B: { agent: meeting_bell, id: bell }
        R: repair_post
        c: console
        f: freight_container
        i: pipes
        k: server_rack
        p: planter
        t: turbine
      rooms:
        mess: { room: mess_deck, at: [7, 5], to: [31, 11] }
        engines: { room: engine_deck, at: [0, 3], to: [7, 13] }
        helm: { room: helm_deck, at: [31, 3], to: [38, 13] }
        garden: { room: garden_deck, at: [7, 0], to: [19, 5] }
        radio: { room: radio_deck, at: [19, 0], to: [31, 5] }
        hold: { room: cargo_deck, at: [7, 11], to: [19, 16] }
        pumps: { room: pump_deck, at: [19, 11], to: [31, 16] }
        cells: { room: cell_deck, at: [16, 18], to: [22, 21] }
