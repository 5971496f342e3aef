images:
  plate: { file: art/plate.png }
  flag: { file: art/flag.png }
  mine: { file: art/mine.png }

functions:
  face_of:
    about: What a player sees of a cell.
    takes: { cover: text, near: number, phase: text }
    type: text
    cases:
      - { when: near < 0 and phase == 'won', gives: flag }
      - { when: near < 0 and phase == 'lost' and cover != 'flag', gives: mine }
      - { gives: "${cover}" }
  cell_paint:
    about: The colour behind a cell. The mine that went off is red.
    takes: { face: text, cover: text }
    type: text
    cases:
      - { when: face != 'mine', gives: "#1b2447" }
      - { when: cover == 'open', gives: "#ff5a5a" }
      - { gives: "#cdd5e8" }
  cell_words:
    about: What a screen reader says for a cell.
    takes: { face: text, near: number }
    cases:
      - { when: face == 'plate', says: Covered }
      - { when: face == 'flag', says: Flag }
      - { when: face == 'mine', says: Mine }
      - { says: "${near} near" }

menus:
  minesweeper:
    title: Minesweeper
    width: 920
    layout:
      sign:
        let: { key: full_name(self.sweeper.field), best: "campaign.sweeper_scores.best[key]" }
        when: self.sweeper.winner == user and best.seconds == self.sweeper.took
        label: A best time! Your name
        field: ${best.name}
        max_length: 12
        do:
          - return_if: trim(value) == ''
          - set: { "campaign.sweeper_scores.best[key].name": "${trim(value)}" }
      game:
        let:
          field: self.sweeper.field
          phase: self.sweeper.phase
          best: campaign.sweeper_scores.best[full_name(field)]
          side: "field.rows > 9 ? 23 : 36"
          inks: "['#fff', '#8fc2ff', '#6fe68a', '#ff8a7a', '#d0a3ff', '#ffb35a', '#5ae6e6', '#fff', '#bbb']"
        row:
          board:
            grow: 1
            align: center
            columns: field.columns
            gap: 0
            grid:
              cell:
                in: range(size(self.sweeper.covers))
                as: cell
                let:
                  near: self.sweeper.near[cell]
                  cover: self.sweeper.covers[cell]
                  face: face_of(cover, near, phase)
                alt: "${cell_words(face, near)}, row ${floor(cell / field.columns) + 1}, column ${cell % field.columns + 1}"
                width: side
                height: side
                padding: 0
                background: "${cell_paint(face, cover)}"
                stack:
                  icon: { when: face != 'open', image: "${face}", width: side, height: side }
                  number: { when: face == 'open' and near > 0, text: "${near}", color: "${inks[near]}" }
                do: [{ call: { procedure: dig, with: { cell: cell, by: user } } }]
                secondary:
                  label: Flag
                  enabled: cover != 'open' and (phase == 'ready' or phase == 'playing')
                  do: [{ set: { "self.sweeper.covers[cell]": "${cover == 'flag' ? 'plate' : 'flag'}" } }]
          controls:
            width: 136
            size: small
            column:
              mines: { text: "Mines: ${phase == 'won' ? 0 : field.mines - size(filter(self.sweeper.covers, it == 'flag'))}", size: normal }
              timer: { text: "Time: ${phase == 'playing' ? floor(time - self.sweeper.began) : self.sweeper.took} s", size: normal }
              new:
                in: sort_by(definitions('minefields'), it.mines)
                button: ${it.name}
                alt: New game, ${it.name}
                lit: it == field
                do: [{ call: { procedure: new_game, with: { field: "${it}" } } }]
              prize: { when: prize_for(field) > 0, text: "Prize: ${field.prize} cr", color: "#ffd24a" }
              best: { when: best.name != '', text: "Best: ${best.seconds} s, ${best.name}" }
              result:
                announced: true
                column:
                  lost: { when: phase == 'lost', text: Boom! Pick a size to try again., color: "#ff8a7a" }
                  won: { when: phase == 'won', text: Cleared!, color: "#5affc8" }
                  paid: { when: phase == 'won' and self.sweeper.paid > 0, text: "You win ${self.sweeper.paid} cr.", color: "#ffd24a" }
