id: stamina
name: Stamina
version: 1.0.0
about: Sprinting drains a bar, and running it dry leaves you winded.
