# The map of the islands is a board too. Here the sea is open and the land is solid, so the boat's walk is a sail.
tiles:
  open_sea: { extends: sea, solid: false }
  far_beach: { extends: beach, solid: true }
  far_lawn: { extends: lawn, solid: true }
  far_crag: { extends: flagstone, solid: true }

levels:
  chart:
    name: The Scrap Isles
    generator: board
    board:
      water: open_sea
      ground:
        beach: far_beach
        lawn: { tile: far_lawn, from: 0.5 }
        crag: { tile: far_crag, from: 1 }
      heights: |
        000000000000000000000000
        000000000000000000000000
        000000000011000000000000
        000001100122100110000000
        000012210011001231000000
        000001100000001331000000
        000000000000000110000000
        000000000110000000000000
        001100001231000000000000
        012210001241000121000000
        001100000110001353100000
        000000000000001242100000
        000000121000000111000000
        000001341000000000000000
        000000110000110000000000
        012100000001221000000000
        012210000000110000000000
        001100000000000000000000
        000000000000000000000000
        000000000000000000000000
        000000000000000000000000
        000000000000000000000000
        000000000000000000000000
        000000000000000000000000
      map: |
        ........................
        ........................
        ........................
        ..........h.............
        .....xp.........p.......
        ...............W........
        ........................
        ........................
        .........p..............
        ..p.......L.............
        ...............o........
        ........................
        ........................
        .......o................
        ........................
        ..p.........po..........
        ..S..B..................
        ........................
        ........................
        ........................
        ........................
        ........................
        ........................
        ........................
      legend:
        B: { agent: boat, facing: north }
        p: palm
        o: boulder
        h: { agent: hut, facing: south }
        S: { agent: shop_hut, facing: south }
        x: powder_barrel
        L: beacon_tower
        W: battlement

events:
  hailed:
    about: Sent to the boat to sail to a port, and show it to a player.
    fields: { port: agent, by: agent }

agents:
  boat:
    name: Your boat
    components:
      piece: {}
      boat: {}
      chandler: {}
      behaviour: { use: boat }
      look:
        parts:
          hull: { size: [0.8, 0.46, 0.22], at: [-0.05, 0, -0.08], bob: 0.05, color: "#96663c" }
          bow: { size: [0.33, 0.33, 0.22], at: [0.25, -0.25, -0.08], turn: 45, bob: 0.05, color: "#96663c" }
          deck: { size: [0.7, 0.36, 0.03], at: [-0.03, 0, 0.13], bob: 0.05, color: "#d9a868" }
          mast: { size: [0.06, 0.06, 1], at: [0, 0, 0.14], bob: 0.05, color: "#5e3c22" }
          sail: { size: [0.04, 0.66, 0.6], at: [0.08, 0, 0.4], tilt: -8, bob: 0.05, color: "#f2eee4" }
          pennant: { size: [0.3, 0.03, 0.14], at: [-0.16, 0, 1.02], bob: 0.05, color: "#3f9bff" }

components:
  boat:
    state: { port: agent, by: agent }
    on:
      spawned:
        do:
          - each:
              in: entries('ports')
              do:
                - spawn: { agent: "${it}", at: cell(it.port.at) }
          # It lies off the port that it has come from.
          - find:
              having: port
              where: has(campaign, 'voyage') and definition(it) == campaign.voyage.port
              then:
                - teleport: { to: "moorings(result)[0]" }
      arrived:
        scope: world
        when: has(target, 'commander')
        do:
          - set: { target.position.facing: 0 }
      picked:
        scope: world
        do:
          - find:
              having: port
              where: "cells_apart(it, event.at) <= (height_at(event.at) > 0 ? 4 : 2)"
              best: -distance(it, event.at)
              then:
                - emit: { event: hailed, with: { port: result, by: target } }
      hailed:
        when: self.behaviour.state == 'moored'
        do:
          - set: { this.port: event.port, this.by: event.by }

behaviours:
  boat:
    start: moored
    states:
      moored:
        next:
          sailing: { on: hailed }
      sailing:
        do:
          - find:
              in: moorings(self.boat.port)
              best: -walk_cost(self, self, it)
              then:
                - each:
                    in: walk_route(self, result)
                    do:
                      - glide: { to: it, speed: 9 }
          - if:
              when: self.boat.by != none
              then:
                - set: { self.boat.by.commander.subject: self.boat.port }
                - open: { menu: port, to: self.boat.by }
        next:
          moored: { done: true }

functions:
  moorings:
    takes: { port: agent }
    gives: filter(cells_within(port, 2), not tile_at(it).solid)
  is_freed:
    takes: { port: { ref: agents } }
    gives: has(campaign, 'voyage') and contains(campaign.voyage.freed, port)
  is_open:
    takes: { port: { ref: agents } }
    gives: all(port.port.after, is_freed(it))
  next_ports:
    gives: filter(all_with('port'), is_open(definition(it)) and not is_freed(definition(it)))
  port_of:
    takes: { player: agent }
    gives: definition(player.commander.subject)
  sail_on: { says: Click an island to sail there. }
  all_free: { says: Every island is free. The Scrap Isles are yours. }
  greeting:
    takes: { port: { ref: agents } }
    cases:
      - { when: is_freed(port), says: The pirates still come back for scrap. You could use the practice. }
      - { when: is_open(port), says: "${port.port.hail}" }
      - says: Too well guarded, for now. Free ${find_first(port.port.after, not is_freed(it)).name} first.

highlights:
  next_ports:
    when: is_afloat()
    in: next_ports()
    color: "#ffd23c"
    strong: true

hud:
  scrap:
    slot: top_left
    when: is_afloat()
    text: ${campaign.voyage.scrap} scrap
    color: "#ffe27a"
  sail:
    slot: top
    when: is_afloat()
    text: "${size(next_ports()) > 0 ? sail_on() : all_free()}"

menus:
  port:
    title: ${port_of(user).name}
    text: ${greeting(port_of(user))}
    items:
      pirates:
        label: Pirates
        value: ${size(port_of(user).port.pirates)}, of level ${port_of(user).port.level}
      reward:
        when: not is_freed(port_of(user))
        label: Reward
        value: ${port_of(user).port.reward} scrap
        color: "#ffe27a"
      land:
        order: 1
        when: is_open(port_of(user))
        label: Land and fight
        appeal: 1
        do:
          - set: { campaign.voyage.port: "${port_of(user)}" }
          - travel: ${port_of(user).port.isle}

patches:
  menus:
    commands:
      items:
        sail:
          in: slice(next_ports(), 0, 1)
          label: Sail on
          key: 1
          detail: ${definition(it).name}
          appeal: 1
          do:
            - emit: { event: hailed, to: "all_with('boat')[0]", with: { port: it, by: user } }
