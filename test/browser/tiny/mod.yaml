id: tiny
name: Tiny
version: 1.0.0
about: A heist for browser tests. Every walk ends at a wall, so a key that is let go late does no harm.
