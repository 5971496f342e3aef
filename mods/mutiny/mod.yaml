id: mutiny
name: Mutiny
version: 1.0.0
about: A mode for three to eight friends in a room. Repair the ship, and vote out the secret mutineers before they strike.
