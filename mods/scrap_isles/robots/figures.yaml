# The figures that screens show as bars, for a robot or for one of its parts.
components:
  figure:
    settings:
      most: { default: 10, about: The amount that fills its bar. }
      color: { type: text, default: "#dfe8ff" }

agents:
  health_figure: { name: Health, components: { figure: { most: 120, color: "#6fc4ff" } } }
  speed_figure: { name: Speed, components: { figure: { most: 15, color: "#ffd23c" } } }
  move_figure: { name: Move, components: { figure: { most: 7, color: "#c9a8ff" } } }
  harm_figure: { name: Harm, components: { figure: { most: 30, color: "#ff9a5c" } } }
  range_figure: { name: Range, components: { figure: { most: 6, color: "#ff9a5c" } } }
  armour_figure: { name: Armour, components: { figure: { most: 30, color: "#c9c8da" } } }
  climb_figure: { name: Climb, components: { figure: { most: 1.5, color: "#c9a8ff" } } }

tables:
  figures:
    about: The heaviest is shown first, and the first four are shown for the whole party.
    entries:
      health_figure: { weight: 7 }
      speed_figure: { weight: 6 }
      move_figure: { weight: 5 }
      harm_figure: { weight: 4 }
      range_figure: { weight: 3 }
      armour_figure: { weight: 2 }
      climb_figure: { weight: 1 }

functions:
  part_figure:
    about: What a part adds to one of its robot's figures.
    takes: { part: agent, figure: { ref: agents } }
    cases:
      - { when: part == none, gives: 0 }
      - { when: figure == 'health_figure', gives: part.robot_part.health }
      - { when: figure == 'speed_figure', gives: part.robot_part.speed }
      - { when: figure == 'move_figure', gives: part.robot_part.move }
      - { when: figure == 'armour_figure', gives: part.robot_part.armour }
      - { when: figure == 'climb_figure', gives: part.robot_part.climb }
      - { when: "part.robot_part.slot != 'weapon' or not has(part, 'skill')", gives: 0 }
      - { when: figure == 'harm_figure', gives: part.skill.power }
      - { when: figure == 'range_figure', gives: part.skill.range }
      - { gives: 0 }
  robot_figure:
    takes: { who: agent, figure: { ref: agents } }
    let: { total: "sum(parts_of(who), part_figure(it, figure))" }
    gives: "figure == 'health_figure' or figure == 'harm_figure' ? round(total * might(who)) : total"
  figures_in:
    about: The figures that any of these parts adds to.
    takes: { parts: { list: agent } }
    gives: filter(entries('figures'), figure => any(parts, part_figure(it, figure) != 0))
  signed:
    about: A difference with its sign, or empty text if there is none.
    takes: { change: number }
    cases:
      - { when: change > 0, says: "+${change}" }
      - { when: change < 0, says: "${change}" }
  change_color:
    takes: { change: number }
    gives: "change < 0 ? '#ff8a7a' : '#6fe6a0'"
