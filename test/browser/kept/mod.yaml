id: kept
name: Kept
version: 1.0.0
about: Has the tiny heist saved.
