functions:
  worth_carried:
    about: What an agent's loot is worth, before any perk.
    takes: { who: agent }
    gives: sum(loot_of(who), it.valuable.worth)
  crew_haul:
    about: What the whole crew's loot is worth, before any perk.
    gives: sum(players(), worth_carried(it))
  cost_of:
    about: The unrest that it takes to bring a creature out.
    takes: { kind: { ref: agents } }
    gives: "gives(kind, 'summonable') ? kind.summonable.cost : 20"
  width_of:
    about: The radius of a creature's body.
    takes: { kind: { ref: agents } }
    gives: "gives(kind, 'body') ? kind.body.radius : 0.3"
  distance_to_crew:
    about: The metres from a place to the first of the crew, or 0 if there is no crew.
    takes: { place: point }
    gives: "size(players()) > 0 ? distance(place, players()[0]) : 0"

components:
  summonable:
    about: What a `director` pays to bring it out.
    settings:
      cost: { default: 20, min: 1 }

  on_loan:
    about: A `director` has brought it out, and may take it back.
    state:
      paid: 0

  director:
    about: Gathers unrest with time, with what the crew carries and with the dark, and spends it on creatures, out of sight.
    settings:
      table: { type: { ref: tables }, default: monsters }
      rate: { default: 0.5, min: 0, about: Unrest in a second. }
      greed: { default: 250, min: 1, about: So many credits carried add as much again. }
      distance: { default: 10, about: The least metres from any of the crew. }
      recalls: { default: 60, about: "One of its creatures that is left so many metres behind goes, and its cost comes back." }
    state:
      unrest: { default: 20, about: What it has to spend. }
      next: { type: { ref: agents }, about: What it is saving for. }
    on:
      brood:
        every: 1s
        do:
          - set: { this.unrest: this.unrest + this.rate * (1 + crew_haul() / this.greed + 2 * darkness()) }
          - each:
              having: on_loan
              where: size(players()) > 0 and is_unwatched(it, this.recalls)
              do:
                - set: { this.unrest: this.unrest + it.on_loan.paid }
                - destroy: it
          - if: { when: this.next == none, then: [{ set: { this.next: "${roll(this.table)}" } }] }
          - let: { kind: this.next }
          - return_if: kind == none or this.unrest < cost_of(kind)
          # The next creature is chosen afresh even if this one fits nowhere.
          - set: { this.next: none }
          - find:
              having: patrol_point
              as: spot
              where: is_unwatched(spot, this.distance) and open_ground(spot) > width_of(kind) + 0.1
              # It should be near enough to be met.
              best: random() * 12 - distance_to_crew(spot)
              else: [return]
          - set: { this.unrest: this.unrest - cost_of(kind) }
          - spawn: { agent: "${kind}", at: spot, facing: random() * 360, as: creature }
          - attach: { component: on_loan, to: creature, with: { paid: cost_of(kind) } }
          - each:
              in: players()
              # A creature that is there from the start gives no warning.
              where: time > 5s
              do:
                - effect: { to: it, at: it, sound: groan, shake: 0.25, text: Something stirs, color: "#b58cff" }

agents:
  haunting:
    about: Place this anywhere in a level, and creatures come.
    components:
      director: {}

tables:
  monsters:
    about: What a `director` brings out.
    entries:
      harker: { weight: 3, when: count('harker') < 2 + floor(2 * darkness()) }
      echo: { weight: 3, when: "count('echo') < 1 and (is_night() or not has(world, 'sun'))" }
      magpie: { weight: 3, when: count('magpie') < 1 }
      lummox: { weight: 3, when: count('lummox') < 2 }
      snuffer: { weight: 9, when: is_night() and count('snuffer') < 2 }
      usher: { weight: 3, when: count('usher') < 1 + floor(time / 4m) }

music:
  adrift:
    about: Two notes that do not agree, and long silences.
    when: count('haunting') > 0
    priority: 5
    tempo: 70
    voices:
      drone: { wave: sine, volume: 0.1, soft: 1, notes: A1 - - - - - - - | B1 - - - - - . . }
      above: { wave: sine, volume: 0.025, soft: 1, notes: . . . E5 - - . . | . . . . . F5 - - | . . . . . . . . | . . A5 - - . . . }

sounds:
  groan:
    caption: The hull groans
    zzfx: [0.7, 0.1, 55, 0.4, 0.6, 0.9, 2, 1, -0.3, 0, 0, 0, 0.17, 0.3]
