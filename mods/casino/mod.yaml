id: casino
name: Casino
version: 1.0.0
about: A gaming room with slot machines that work, and a contract to cheat at its wheel.
