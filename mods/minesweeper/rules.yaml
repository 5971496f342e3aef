# The game. A cabinet has one board, which everyone at it shares. Cells are numbered row by row, from 0.
sections:
  minefields:
    fields: { name: phrase, columns: 9, rows: 9, mines: 10, prize: 0 }

minefields:
  small: { name: Small, prize: 10 }
  medium: { name: Medium, columns: 16, rows: 16, mines: 40, prize: 30 }
  large: { name: Large, columns: 30, rows: 16, mines: 99, prize: 80 }

components:
  sweeper:
    about: A game of minesweeper.
    state:
      field: { type: { ref: minefields }, default: small }
      phase: { type: { one_of: [ready, playing, won, lost] }, default: ready }
      covers: { type: { list: { one_of: [plate, flag, open] } } }
      near: { type: { list: number }, about: "How many mines touch each cell, or -1 for a mine." }
      began: 0
      took: 0
      paid: { default: 0, about: The prize that this game has won. }
      winner: { type: agent, about: Who may sign the best time that this game has set. }
    interactions:
      play:
        label: Play minesweeper
        do:
          - if: { when: size(this.covers) == 0, then: [{ call: { procedure: new_game, with: { field: "${this.field}" } } }] }
          - open: { menu: minesweeper, to: user }

  sweeper_scores:
    about: The crew's results, by the name of the minefield.
    state:
      best: { type: { map: { record: { name: text, seconds: number } } } }
      next_prize: { type: { map: number }, about: The number of jobs after which it pays again. }

functions:
  around:
    about: A cell, and those that touch it.
    takes: { cell: number, field: { ref: minefields } }
    let:
      x: cell % field.columns
      row: range(cell - min(x, 1), cell + min(field.columns - x, 2))
    gives: filter(concat(map(row, it - field.columns), row, map(row, it + field.columns)), it >= 0 and it < field.columns * field.rows)
  prize_for:
    takes: { field: { ref: minefields } }
    gives: "campaign.logbook.jobs >= campaign.sweeper_scores.next_prize[full_name(field)] ? field.prize : 0"

procedures:
  new_game:
    takes: { field: { ref: minefields } }
    do:
      - set:
          self.sweeper.field: ${field}
          self.sweeper.phase: ready
          self.sweeper.covers: filled(field.columns * field.rows, 'plate')
          self.sweeper.near: filled(field.columns * field.rows, 0)
          self.sweeper.took: 0
          self.sweeper.winner: none

  lay_mines:
    about: Lays them clear of the first cell, so that it always opens a space.
    takes: { first: number }
    do:
      - let:
          field: self.sweeper.field
          cells: range(field.columns * field.rows)
          safe: around(first, field)
          mines: slice(shuffle(filter(cells, not contains(safe, it))), 0, field.mines)
      - each:
          in: flatten(map(mines, around(it, field)))
          do: [{ set: { "self.sweeper.near[it]": "self.sweeper.near[it] + 1" } }]
      - each: { in: mines, do: [{ set: { "self.sweeper.near[it]": -1 } }] }
      - set: { self.sweeper.phase: playing, self.sweeper.began: time }

  dig:
    about: Opens a cell. On a number that has all its flags, it opens the cells around.
    takes: { cell: number, by: agent }
    do:
      - return_if: self.sweeper.covers[cell] == 'flag'
      - if: { when: self.sweeper.phase == 'ready', then: [{ call: { procedure: lay_mines, with: { first: cell } } }] }
      - return_if: self.sweeper.phase != 'playing'
      - let:
          block: around(cell, self.sweeper.field)
          flags: size(filter(block, self.sweeper.covers[it] == 'flag'))
      - var: { queue: "self.sweeper.covers[cell] == 'open' and flags == self.sweeper.near[cell] ? block : [cell]" }
      - while:
          when: size(queue) > 0
          do:
            - let: { next: "queue[0]" }
            - remove_at: { queue: 0 }
            - continue_if: self.sweeper.covers[next] != 'plate'
            - set: { "self.sweeper.covers[next]": open }
            - cases:
                - { when: "self.sweeper.near[next] < 0", do: [{ set: { self.sweeper.phase: lost } }] }
                - { when: "self.sweeper.near[next] == 0", do: [{ set: { queue: "concat(queue, around(next, self.sweeper.field))" } }] }
      - set: { self.sweeper.took: round((time - self.sweeper.began) * 10) / 10 }
      - cases:
          - { when: self.sweeper.phase == 'lost', do: [{ effect: { sound: blast, to: by } }] }
          - when: size(filter(self.sweeper.covers, it != 'open')) == self.sweeper.field.mines
            do: [{ call: { procedure: win, with: { by: by } } }]
          - { do: [{ effect: { sound: terminal, to: by } }] }

  win:
    takes: { by: agent }
    do:
      - let: { key: full_name(self.sweeper.field), best: campaign.sweeper_scores.best }
      - effect: { sound: success, to: by }
      - set:
          self.sweeper.phase: won
          self.sweeper.paid: prize_for(self.sweeper.field)
          campaign.wallet.credits: campaign.wallet.credits + self.sweeper.paid
          campaign.sweeper_scores.next_prize[key]: campaign.logbook.jobs + 1
      - return_if: contains(best, key) and best[key].seconds <= self.sweeper.took
      - set:
          self.sweeper.winner: by
          campaign.sweeper_scores.best[key]: { name: "${player_name(by)}", seconds: self.sweeper.took }
