# What the cave is made of. A tile costs no agent, so there can be thousands of them.

tiles:
  cave_rock:
    about: The cave's walls.
    solid: true
    opaque: true
    sealed: true
    height: 1.1
    color: "#5e5048"
    scatter: 1
    parts:
      crown: { size: [0.9, 0.8, 0.35], color: "#6f6055" }
  cave_floor:
    about: Packed earth.
    color: "#857261"
  cave_moss:
    about: It is only there for its colour.
    color: "#5d7d62"
    scatter: 1
    parts:
      tuft: { size: [0.3, 0.22, 0.06], color: "#74a077" }
  cave_pool:
    about: It is too deep to wade, but guards can see and shoot across it.
    solid: true
    color: "#17506e"
    glow: true
  stalagmite:
    about: Something to hide behind.
    extends: cave_floor
    solid: true
    opaque: true
    scatter: 0.5
    parts:
      foot: { size: [0.8, 0.8, 0.5], color: "#94826e" }
      waist: { size: [0.5, 0.5, 0.55], at: [0, 0, 0.5], color: "#ab9982" }
      tip: { size: [0.22, 0.22, 0.5], at: [0, 0, 1.05], color: "#c9b9a0" }
  toadstools:
    about: They can be walked through, and not seen through.
    color: "#5d7d62"
    hazy: true
    scatter: 0.8
    parts:
      stem: { size: [0.16, 0.16, 0.75], color: "#d8cfc0" }
      cap: { size: [0.7, 0.7, 0.16], at: [0, 0, 0.75], color: "#9a62b8", sway: 0.03 }
  scree:
    about: Loose stones, which rattle under anyone who is not sneaking.
    color: "#a39c90"
    scatter: 1
    parts:
      stone: { size: [0.3, 0.24, 0.12], at: [0.2, 0.15, 0], color: "#cfc8ba" }
      chip: { size: [0.18, 0.2, 0.08], at: [-0.25, -0.2, 0], color: "#77716a" }

components:
  loose_footing:
    about: A rule of the cave, which makes a player's steps on scree loud.
    settings:
      reach: { default: 9, about: The metres that the rattle carries. }
    on:
      stepped:
        scope: world
        when: event.gait != 'sneak' and has(target, 'pilot') and tile_at(target) == 'scree'
        do:
          - noise: { at: target, source: target, reach: this.reach }
          - effect: { at: target, sound: clatter, burst: { color: "#cfc8ba", count: 4 } }
          - emit: { event: hinted, to: target, with: { name: scree, text: Loose stones rattle. Sneak across them. } }
