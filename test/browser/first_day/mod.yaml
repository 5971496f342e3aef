id: first_day
name: First day
version: 1.0.0
about: A campaign in two tiny rooms, where every walk ends at a wall.
