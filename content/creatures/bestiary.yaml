events:
  bestiary_opened:
    about: Sent to a player who wants to read the bestiary.

inputs:
  bestiary:
    label: Bestiary
    key: N
    listed: false # A new entry says which key it is.
    event: bestiary_opened

components:
  bestiary:
    about: On `campaign`. The creatures that the crew has seen at work.
    state:
      known: { type: { list: { ref: agents } } }

  specimen:
    about: It goes into the bestiary, by its `name` and `about`, when one of the crew sees it `displayed`.
    on:
      displayed:
        when: not contains(campaign.bestiary.known, definition(self)) and any(players(), alive(it) and in_view(it, self))
        do:
          - append: { campaign.bestiary.known: "${definition(self)}" }
          - each:
              in: players()
              do:
                - effect: { to: it, at: it, sound: success }
                - attach: { component: studying, to: it, for: 9s, with: { kind: "${definition(self)}" } }

  studying:
    about: A new entry of the bestiary is on its player's screen.
    state:
      kind: { type: { ref: agents } }

  naturalist:
    about: Its player can read the bestiary.
    on:
      bestiary_opened:
        do:
          - open: { menu: bestiary }

menus:
  bestiary:
    title: Bestiary
    text: See a creature do what it does, and it is written down here.
    items:
      entry:
        in: campaign.bestiary.known
        label: ${it.name}
        detail: ${it.about}
        color: "#b58cff"

hud:
  bestiary_key: { slot: top, order: 5, when: "has(self, 'studying')", key: bestiary, text: New in the bestiary, color: "#b58cff" }
  new_entry:
    slot: top
    order: 4
    when: has(self, 'studying')
    text: "${self.studying.kind.name}: ${self.studying.kind.about}"
    color: "#b58cff"
