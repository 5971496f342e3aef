id: achievements
name: Achievements
version: 1.0.0
about: Keeps a record of each player's achievements, which other mods can add to. Press K to read it.
