id: base
name: Hulljack
version: 0.1.0
about: The base game. It has no power that a mod lacks.
