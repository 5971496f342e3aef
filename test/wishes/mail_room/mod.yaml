id: mail_room
name: Mail room
version: 1.0.0
about: A room whose chute posts your loot home at once, for half its worth.
