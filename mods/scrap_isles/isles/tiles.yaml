tiles:
  sea: { solid: true, color: "#1763b8" }
  beach: { color: "#f6e2a6", bank: "#dcbd7c" }
  shallows:
    about: Wet sand, which is slow going.
    color: "#9fd9c4"
    bank: "#c9b27a"
    cost: 2
  dirt:
    color: "#c7955c"
    bank: "#8f6038"
    scatter: 1
    parts:
      pebble: { size: [0.1, 0.08, 0.04], at: [0.2, 0.1, 0], color: "#a87a48" }
  lawn:
    color: "#74cc52"
    bank: "#9a6a3c"
    scatter: 1
    parts:
      blade: { size: [0.035, 0.035, 0.15], at: [0.2, 0.1, 0], color: "#4fae3e" }
      left: { size: [0.035, 0.035, 0.1], at: [0.24, 0.15, 0], color: "#5fbc46" }
      stray: { size: [0.035, 0.035, 0.11], at: [-0.2, -0.15, 0], color: "#98e06a" }
  meadow:
    extends: lawn
    color: "#5fbd4f"
    parts:
      bloom: { size: [0.07, 0.07, 0.04], at: [0.2, 0.1, 0.15], color: "#fff2a8" }
  flagstone: { color: "#b4b0bc", bank: "#7c7890" }
  boardwalk: { color: "#c08a52", bank: "#6e4426" }
