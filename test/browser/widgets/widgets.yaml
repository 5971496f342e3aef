images:
  gem: { file: gem.png }

events:
  tinkered: {}

inputs:
  tinker: { label: Tinker, key: J, event: tinkered }

components:
  desk:
    state: { pressed: -1, flagged: -1, level: 2, on: false, word: { type: text }, burnt: 0 }
    on:
      tinkered: { do: [{ open: { menu: desk } }] }

patches:
  agents:
    crew: { components: { desk: {} } }

menus:
  desk:
    title: Desk
    width: 860
    layout:
      pages:
        tabs:
          board:
            label: Board
            row:
              cells:
                columns: 3
                gap: 4
                grid:
                  cell:
                    in: range(9)
                    button: "${it == self.desk.pressed ? '1' : ''}"
                    color: "#445"
                    background: "${it == self.desk.flagged ? '#f00' : '#456'}"
                    width: 40
                    height: 40
                    do: [{ set: { self.desk.pressed: it } }]
                    secondary: { label: Flag, do: [{ set: { self.desk.flagged: it } }] }
              inputs:
                grow: 1
                column:
                  level: { label: Level, slider: self.desk.level, min: 1, max: 5, do: [{ set: { self.desk.level: value } }] }
                  power: { switch: self.desk.on, do: [{ set: { self.desk.on: value } }] }
                  word: { label: Word, field: self.desk.word, do: [{ set: { self.desk.word: "${value}" } }] }
                  echo: { text: "You wrote ${self.desk.word}", color: "#123", tooltip: An echo. }
          gallery:
            label: Gallery
            column:
              things:
                row:
                  me: { picture: user, width: 120, spin: 60 }
                  gem: { image: gem, width: 48, height: 48, do: [] }
                  hull: { outline: { level: freighter, seed: 3 }, label: A freighter }
                  here: { outline: {}, width: 120 }
                  wheel:
                    width: 120
                    height: 120
                    round: true
                    background: "#fff"
                    angle: self.desk.level * 30
                    ease: 1s
                    stack:
                      mark: { in: range(6), text: "${it}", x: 40 * cos(it * 60), y: 40 * sin(it * 60) }
              shelf: { grid: {} }
    items:
      gun:
        into: shelf
        in: range(3)
        label: Pistol
        picture: pistol
        value: 90 cr
        detail: It is loud.
        refusals:
          poor: { when: it == 2, text: Too dear. }
        card:
          power: { label: Damage, bar: 0.2 + it * 0.3, compared: 0.5 }
        tooltip:
          words: { text: "Against what you hold:" }
          power: { label: Damage, bar: 0.2 + it * 0.3, compared: 0.5 }
        do: []
      burn:
        label: Burn it
        image: gem
        value: Free
        detail: It cannot be undone.
        stay: true
        confirm: { question: Burn the desk?, detail: It is gone for good., decline: Keep it }
        do: [{ set: { self.desk.burnt: 1 } }]

panels:
  pocket:
    screen: inventory
    layout:
      level: { label: Level, bar: user.desk.level / 5 }
  route:
    screen: map
    layout:
      note: { text: "Level ${user.desk.level}", size: small }
      raise: { button: Raise, do: [{ set: { user.desk.level: 5 } }] }
  news:
    screen: title
    layout:
      gem: { image: gem, width: 48 }
      go: { button: One quick heist, starts: heist }

hud:
  gem: { slot: top_right, image: gem }
  portrait:
    slot: top_left
    when: has(self, 'desk')
    layout:
      who:
        row:
          face: { picture: self }
          kit: { picture: medkit }
          level: { text: "Desk level ${self.desk.level}", size: small }
  tag:
    in: all_with('desk')
    over: it
    bar: it.desk.level / 5
    layout:
      gem: { image: gem }
