# A flat islet on which the teams start within reach, with robots that fall to one blow.
patches:
  levels:
    isle:
      board:
        scatter: { raise: 1000000000 }
        zones: { cells: 0 }
        heights: |
          0000000
          0111110
          0111110
          0111110
          0000000
        map: |
          .......
          .bbbbb.
          .......
          .rrrrr.
          .......
        legend: { b: { agent: blue_zone, facing: south }, r: { agent: red_zone, facing: north } }
  tables:
    weapons: { entries: { $replace: { rivet_gun: {} } } }
    bodies: { entries: { $replace: { tin_can: {} } } }
    bases: { entries: { $replace: { wheels: {} } } }
  agents:
    rivet_gun: { components: { skill: { power: 500, range: 9, direct: false } } }
  components:
    battle: { settings: { patience: { default: 10m } } }
    skirmish: { settings: { minds: { default: [tactician, idler] } } }
    minded:
      on:
        idler: { event: pondered, when: event.mind == 'idler', do: [{ emit: stood_down }] }
