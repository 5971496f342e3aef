# The land. A tile's `parts` cost no agent, so a forest is cheap.
tiles:
  open_air:
    about: Over the ravine and round the upper storeys. Sight and shots cross it, and bodies do not.
    solid: true

  bedrock:
    about: All that has not been dug out. With no colour, nothing is drawn.
    solid: true
    opaque: true
    sealed: true

  turf:
    about: Bare land.
    color: "#5d7a45"

  trail:
    about: Trodden earth.
    color: "#9a8260"

  gravel:
    about: The ravine's dry bed.
    color: "#8a8574"

  planks:
    about: The bridge.
    color: "#9a7448"

  parapet:
    about: The side of the bridge.
    solid: true
    color: "#7a5a38"
    lines_up: true
    parts:
      post: { size: [0.2, 0.2, 0.8], color: "#5a4028" }
      rail: { size: [1, 0.14, 0.12], at: [0, 0, 0.68], color: "#b08a58" }

  cliff:
    about: With the 0.8 m side of the land above, it is as high as the ravine is deep.
    extends: bedrock
    height: 3.2
    color: "#86735e"

  crag:
    about: Walls the valley in.
    extends: bedrock
    height: 1.2
    color: "#6a6a66"
    scatter: 1
    parts:
      peak: { size: [1, 0.9, 0.9], color: "#7c7b74" }

  boulder:
    about: Something to hide behind.
    extends: bedrock
    height: 0.9
    color: "#7c7e7a"
    scatter: 1
    parts:
      cap: { size: [0.7, 0.6, 0.3], color: "#92948c" }

  pine:
    about: A trunk stops a body, and nothing else. A wood is too close for the largest creatures.
    extends: turf
    solid: true
    color: "#55683e"
    scatter: 0.8
    parts:
      trunk: { size: [0.42, 0.42, 1.3], color: "#5a4028" }
      low: { size: [1.5, 1.5, 0.45], at: [0, 0, 1.3], color: "#2c5438", sway: 0.03 }
      middle: { size: [1.05, 1.05, 0.5], at: [0, 0, 1.75], color: "#356544", sway: 0.06 }
      top: { size: [0.55, 0.55, 0.55], at: [0, 0, 2.25], color: "#417650", sway: 0.1 }

  birch:
    about: Stands alone.
    extends: turf
    solid: true
    scatter: 0.8
    parts:
      trunk: { size: [0.36, 0.36, 1.5], color: "#d8d4c4" }
      crown: { size: [1.7, 1.5, 0.7], at: [0, 0, 1.5], color: "#b08a34", sway: 0.07 }
      top: { size: [1, 0.9, 0.4], at: [0.15, 0, 2.2], color: "#cca440", sway: 0.11 }

  thicket:
    about: It can be walked through, and not seen through.
    extends: turf
    hazy: true
    scatter: 0.8
    parts:
      bush: { size: [0.85, 0.8, 0.7], color: "#3c5c34", sway: 0.05 }
      sprig: { size: [0.5, 0.45, 0.3], at: [0.1, 0, 0.7], color: "#4e7440", sway: 0.09 }

  long_grass:
    about: It only sways.
    extends: turf
    scatter: 1
    parts:
      blade: { size: [0.06, 0.14, 0.42], at: [0.2, 0.1, 0], color: "#86a050", sway: 0.14 }
      other_blade: { size: [0.14, 0.06, 0.32], at: [-0.18, -0.14, 0], color: "#9aac5a", sway: 0.11 }

  flowers:
    about: The same, in colour.
    extends: turf
    scatter: 1
    parts:
      bloom: { size: [0.15, 0.15, 0.2], color: "#c9a8e0", sway: 0.06 }

  fence:
    about: It stops bodies, and nothing else.
    extends: turf
    solid: true
    lines_up: true
    parts:
      post: { size: [0.16, 0.16, 0.85], color: "#6a5238" }
      low_rail: { size: [1, 0.07, 0.12], at: [0, 0, 0.28], color: "#b5a284" }
      rail: { size: [1, 0.09, 0.12], at: [0, 0, 0.62], color: "#c4b294" }

  wire_fence:
    about: The same, round what was meant to be kept out of.
    extends: fence
    parts:
      post: { size: [0.12, 0.12, 1.3], color: "#4c5058" }
      low_rail: { size: [1, 0.04, 0.05], at: [0, 0, 0.5], color: "#9aa0aa" }
      rail: { size: [1, 0.05, 0.08], at: [0, 0, 1.1], color: "#d8b23a" }

  plaster:
    about: The wall of a house.
    extends: wall
    color: "#c2b59c"

  boards:
    about: The wall of a barn.
    extends: wall
    color: "#8e4a3a"

  concrete:
    about: The wall of the bunker.
    extends: wall
    color: "#8a8c88"

  concrete_kerb:
    about: Beside the bunker's stairs.
    extends: banister
    color: "#a89a4a"

  pane:
    about: A window with air on both sides, so that nothing is gained by breaking it.
    extends: window
    color: "#7fa8b8"

  lander_hull:
    about: The lander's side.
    extends: wall
    color: "#c8d0dc"

  lander_roof:
    about: Its top.
    extends: eaves
    color: "#d87a3a"

  slab:
    about: A flat roof.
    extends: eaves
    color: "#74766f"

  eaves:
    about: The lowest row of a roof. The next three rise to its ridge.
    extends: bedrock
    height: 0.15
    color: "#6a4038"

  slates:
    about: The second row.
    extends: eaves
    height: 0.45
    color: "#76483e"

  high_slates:
    about: The third.
    extends: eaves
    height: 0.75
    color: "#825044"

  ridge:
    about: The top.
    extends: eaves
    height: 1.05
    color: "#8e5a4a"
