# This file gets the game to the players. The dock and some ships have a cabinet already.
patches:
  agents:
    campaign: { components: { sweeper_scores: {} } }
    arcade_cabinet:
      components:
        sweeper: {}
        look:
          parts:
            screen: { color: "#fff", texture: { image: plate, repeat_every: 0.15 } }
            topper: { size: [0.4, 0.4, 0.06], at: [-0.15, 0, 1.55], texture: flag, glow: true }
  levels:
    hideout: { rules: { cabinet_delivery: {} } }

components:
  cabinet_delivery:
    about: Stands a cabinet beside the contract board, also in a hideout that was saved without one.
    on:
      deliver:
        every: 1s
        when: count('arcade_cabinet') == 0
        do: [{ spawn: { agent: arcade_cabinet, at: "point(6.5, 1.5)", facing: 90 } }]
