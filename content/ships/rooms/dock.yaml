rooms:
  dock:
    about: The crew's own berth. It has no tags, so no ship is ever given it.
    name: Dock
    color: "#5d7f94"
    lamp: amber_lamp
    map: |
      ###wwwww###
      #.........#
      #.*.....*.#
      +....@....#
      #.........#
      #.........#
      ###########
    legend:
      w: { tile: window }
      "@": { spot: start }

  hold:
    about: A bare hold.
    tags: [secure, bridge, lab, engine]
    map: |
      ###############
      #.............#
      #..*..o.o..*..#
      +.@.........p.#
      #.....o.o.....#
      #.............#
      ###############
    legend:
      o: { tile: pillar }
      p: { spot: prize }
      "@": { spot: start }
