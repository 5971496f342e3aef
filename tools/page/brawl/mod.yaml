id: brawl
name: Brawl
version: 1.0.0
about: For the `frame` benchmark. A fight in the middle of a cruiser, which neither side can win.
