id: holdout
name: Holdout
version: 1.0.0
about: A new mode. Hold a cargo bay against five waves, and shop between them.
