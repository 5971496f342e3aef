id: raids
name: Raids
version: 1.0.0
about: For the `page` soak. One short heist after another, each on a new ship.
