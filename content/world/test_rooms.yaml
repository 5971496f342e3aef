# A test's map has light and air everywhere. These give it rooms, which have only what their lamps and doors allow.
agents:
  west_room:
    extends: room
    about: For tests. It covers the first 7 columns and 5 rows of a map.
    components:
      room: { width: 7, height: 5 }

  east_room:
    extends: room
    about: For tests. It covers 7 more columns, and shares the 7th.
    components:
      room: { x: 6, width: 8, height: 5 }

  whole_room:
    extends: room
    about: For tests. It covers any map up to 30 m square.
    components:
      room: { width: 30, height: 30 }

  sturdy_crew:
    extends: crew
    about: For tests. It can stand under fire.
    components:
      health: { max: 10000 }

  posted_guard:
    extends: guard
    about: For tests. It never leaves its post by itself.
    components:
      duty: { roams: 0 }
