id: kept
name: Kept
version: 1.0.0
about: Has the tiny heist saved again, as the real one is.
after: [tiny]
