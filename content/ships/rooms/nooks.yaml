# Two cells wide, so no guard starts in one and no key lies in one. Each is a short cut or a place to wait.
rooms:
  crawlway:
    about: A back way between rooms.
    name: Crawlway
    tags: [nook]
    color: "#585f78"
    lamp: orange_lamp
    map: |
      #+++++##
      +..*..i#
      +......+
      #++++++#
    legend:
      i: { agent: pipes, facing: south }

  closet:
    about: Brooms, and sometimes something better.
    name: Closet
    tags: [nook]
    color: "#6e6888"
    lamp: violet_lamp
    map: |
      ##+++#
      #l.*.+
      +...f#
      #+++##
    legend:
      f: { table: floor_loot, chance: 0.6 }
      l: { agent: locker, facing: south }

  air_duct:
    about: Just high enough to stand in.
    name: Air duct
    tags: [nook]
    color: "#4f7280"
    lamp: teal_lamp
    map: |
      #+++++++#
      +...*...+
      +.......+
      #+++++++#
