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
      c: { agent: crate, id: chest, name: Chest, needed: false, opens: true, components: { trigger: { radius: 2 } } }
  den: { area: true }
  hut:
    tags: [hut]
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
  buzz: { label: Buzz, key: J, event: buzzed, while_locked: true }

functions:
  twice: { takes: { x: number }, gives: 2 * x }
  grade:
    takes: { x: number }
    let: { half: x / 2 }
    cases: [{ when: half < 1, gives: half }, { when: half < 3, gives: twice(x) }]
  rank_of:
    takes: { x: number }
    type: text
    cases: [{ when: x < 2, gives: low }, { gives: "high ${x}" }]
  kind_for:
    takes: { x: number }
    type: { ref: agents }
    cases: [{ when: x < 1, gives: imp }, { when: x < 3, gives: gnome }]

tables:
  creatures: { entries: { imp: { weight: 2 }, sprite: {}, gnome: {} } }

sounds:
  hum: { zzfx: [1], volume: "option('loudness')", when: "has(self, 'dialogue')" }

record_types:
  score: { fields: { name: text, score: number, who: agent } }

options:
  power: { label: Power, default: 2, min: 1, max: 5 }
  loud: { label: Loud, default: false }
  mood: { label: Mood, one_of: [calm, wild], default: calm, labels: { calm: Calm, wild: Wild } }
  loudness: { label: Loudness, type: number, default: 1, min: 0, max: 1, step: 0.5, scope: player }

sections:
  recipes:
    fields:
      makes: { type: { ref: agents }, required: true }
      costs: { map: number }
      spares: { type: { map: number }, keys: agents }

recipes:
  stew: { makes: imp, costs: { ore: 1 }, spares: { gnome: 2 } }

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
