id: light_rivets
name: Light rivets
version: 1.0.0
about: Keeps Gunsmith's rivet gun out of Heavy rounds.
depends: [heavy_rounds, gunsmith]
