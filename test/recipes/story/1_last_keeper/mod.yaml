id: last_keeper
name: The last keeper
version: 1.0.0
about: A short story in a hand-made level, about a beacon that has gone dark.
