id: pocket_star
name: Pocket star
version: 1.0.0
about: A gadget for every kit. Throw it, and guards and loot fall into it.
