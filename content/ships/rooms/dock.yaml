rooms:
  dock:
    about: The crew's own berth. It has no tags, so no ship is ever given it.
    name: Dock
    color: "#9a8468"
    lamp: amber_lamp
    map: |
      ###wwwwwww###
      ##h..cbc..h##
      #v.........u#
      w..*.....*..w
      #s....@....l#
      #s.t.......l#
      #s..........+
      ##h.kk.ar.h##
      #############
    legend:
      "@": { spot: start }
      a: { agent: arcade_cabinet, facing: north }
      b: { agent: contract_board, facing: south }
      c: { agent: console, facing: south }
      h: shrub
      k: { agent: workbench, facing: north }
      l: { agent: locker, facing: west }
      r: barrel
      s: { agent: sofa, facing: east }
      t: card_table
      u: { agent: suit_rack, facing: west }
      v: { agent: vending_machine, facing: east }
      w: { tile: window }
