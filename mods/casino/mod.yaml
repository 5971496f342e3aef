id: casino
name: Casino
version: 1.0.0
about: A gaming room with claw machines that work, and a contract to cheat at its dice table.
