# What every generated mod stands on.
rooms:
  yard:
    map: |
      ############
      +@.*i...#.g#
      #..s..#.#..#
      #.....#...c#
      #.###.#.####
      #g..#...s..#
      #...#i.....#
      ############
    legend:
      "@": { spot: start }
      i: imp
      s: sprite
      g: gnome
      c: { agent: crate, id: chest, components: { trigger: { radius: 2 } } }
  den: { area: true }
  hut:
    map: |
      ####
      +..#
      #..#
      ####

levels:
  yard: { extends: dock, room: yard }
  cellar: { extends: dock, room: yard, stays: false }

modes:
  romp: { name: Romp, level: yard, player: crew, saved: true, seats: 12 }

events:
  rang: { fields: { amount: 1, source: agent } }
  buzzed: { extends: rang }
  hummed: { extends: rang }

inputs:
  ring: { label: Ring, key: H, event: rang }
  buzz: { label: Buzz, key: J, event: buzzed }

functions:
  twice: { takes: { x: number }, gives: 2 * x }
  grade:
    takes: { x: number }
    let: { half: x / 2 }
    cases: [{ when: half < 1, gives: half }, { when: half < 3, gives: twice(x) }]

record_types:
  score: { fields: { name: text, score: number, who: agent } }

options:
  power: { label: Power, default: 2, min: 1, max: 5 }
  loud: { label: Loud, default: false }

sections:
  recipes:
    fields: { makes: { ref: agents }, costs: { map: number } }

recipes:
  stew: { makes: imp, costs: { ore: 1 } }

components:
  ration:
    state: { left: 60 }
    on:
      refill:
        every: 250ms
        do:
          - set: { this.left: 60 }

agents:
  thing:
    components:
      health: { max: 12 }
      body: {}
      item: { cells: 1 }
      memory: {}
      hearing: {}

patches:
  agents:
    campaign:
      components:
        ration: {}
