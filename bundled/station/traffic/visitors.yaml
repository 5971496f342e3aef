events:
  docking_requested:
    about: Sent to a dock. Cancel it to keep the visitor waiting.
    fields:
      by: agent
  docking_granted:
    about: Sent to the visitor.
  docked:
    about: Sent to a visitor that has come alongside.

functions:
  open_docks:
    gives: filter(all_with('mooring'), works(it))
  open_sides:
    about: The list of the directions in which a module has space beside it.
    takes: { unit: agent }
    gives: filter([90, 0, 180, 270], room_at(ahead(unit, it, 4)) == none)
  quay_of:
    about: Where a ship lies at a dock. One that is walled in is docked at from above.
    takes: { unit: agent }
    gives: "size(open_sides(unit)) > 0 ? ahead(unit, open_sides(unit)[0], 4.6) : ahead(unit, 270, 1)"

components:
  traffic:
    about: On `world`. Sends visitors, so many a day for each of the first two docks.
    settings:
      daily: 4
    state:
      left: { type: number, start: this.daily / 2 }
    on:
      shift_began:
        do:
          - let: { most: "this.daily * clamp(size(open_docks()), 1, 2)" }
          - set: { this.left: "min(most, this.left + most / 2)" }
      send:
        # In the catching up they come late, when there is metal to buy.
        every: 15s
        when: this.left >= 1 and size(open_docks()) > 0 and haste_left() < 3m and size(all_with('guest')) <= size(open_docks())
        do:
          - set: { this.left: this.left - 1 }
          - spawn: { agent: "${roll('visitors')}", at: "ahead(open_docks()[0], 180 * random(), 26)", facing: 270 }

  mooring:
    about: Takes one visitor at a time.
    settings:
      contraband: { default: 40, about: What a sale of it brings. }
      fine: { default: 10, about: What being caught costs. }
    state:
      moored: agent
    details:
      moored: { text: "${this.moored == none ? 'Nobody is docked' : 'A visitor is docked'}" }
    on:
      docking_requested:
        priority: -100
        when: works(self) and (this.moored == none or this.moored == event.by)
        do:
          - set: { this.moored: event.by }
          - emit: { event: docking_granted, to: event.by }
      worked:
        when: event.name == 'smuggle'
        do:
          - emit: { event: persuaded, to: event.by, with: { odds: 0.3 }, as: attempt, else: [return] }
          - if:
              when: chance(attempt.odds)
              then:
                - emit: { event: earned, to: world, with: { credits: this.contraband, at: self } }
              else:
                - let: { paid: "min(this.fine, campaign.wallet.credits)" }
                - effect: { sound: door_refuse, text: "Caught: -${paid} cr", color: "#ff8a7a" }
                - call: { procedure: add_takings, with: { credits: -paid } }

  guest:
    about: What a visitor spends, once.
    settings:
      fee: 15
      buys: { default: 2, about: Pieces of metal. }
      markup: { default: 1.2, about: Of their worth. }
      patience: 25s
    state:
      dock: agent
      has_spent: false
    on:
      docked:
        when: not this.has_spent
        do:
          - set: { this.has_spent: true }
          - emit: { event: earned, to: world, with: { credits: this.fee, at: self } }
          - repeat:
              times: this.buys
              do:
                - find: { in: all_of('metal'), as: piece, where: "can_be_had(piece) and not has(holder(piece), 'storage')", else: [break] }
                - emit: { event: earned, to: world, with: { credits: round(piece.valuable.worth * this.markup), at: piece } }
                - destroy: piece
          - emit:
              event: help_wanted
              to: world
              with: { site: this.dock, name: smuggle, trade: smuggling, label: Selling contraband, takes: 3s, urgency: 90 }

behaviours:
  visiting:
    about: Flies in, asks to dock, waits, and then docks and spends, or leaves.
    start: approach
    states:
      approach:
        do:
          - emit: { event: began, with: { doing: Arriving } }
          - find:
              in: open_docks()
              best: "(it.mooring.moored == none ? 100 : 0) - distance(self, it)"
              then:
                - set: { self.guest.dock: result }
                - move_to: { to: "ahead(quay_of(result), bearing(result, self), 4)", within: 0.5 }
        next:
          ask: { done: true }
      ask:
        do:
          - emit: { event: began, with: { doing: Asking to dock } }
          - repeat:
              times: self.guest.patience / 2s
              do:
                - wait: 2s
                - if:
                    when: self.guest.dock != none
                    then:
                      - emit: { event: docking_requested, to: self.guest.dock, with: { by: self } }
        next:
          dock: { on: docking_granted }
          leave: { done: true }
      dock:
        do:
          # One that has fled has lost its place.
          - if:
              when: self.guest.dock != none and self.guest.dock.mooring.moored == self
              then:
                - emit: { event: began, with: { doing: Docking } }
                - move_to: quay_of(self.guest.dock)
                - emit: { event: began, with: { doing: Docked } }
                - effect: { sound: airlock }
                - if:
                    when: self.guest.dock != none
                    then:
                      - emit: docked
                - wait: 18s
        exit:
          - if:
              when: self.guest.dock != none and self.guest.dock.mooring.moored == self
              then:
                - set: { self.guest.dock.mooring.moored: none }
                - call: { procedure: cancel_chore, with: { site: self.guest.dock, name: smuggle } }
        next:
          leave: { done: true, when: self.guest.has_spent }
          approach: { done: true }
      leave:
        do:
          - emit: { event: began, with: { doing: Leaving } }
          - move_to: { to: "ahead(self, 45 + 90 * random(), 25)", within: 4 }
          - effect: { sound: warp, burst: { color: "#b58cff", count: 20 } }
          - destroy: self

tables:
  visitors:
    entries:
      tourist: { weight: 3 }
      prospector: { weight: 2 }

agents:
  prospector:
    extends: ship
    name: Prospector
    about: Has seen raiders before, and does not run from them.
    components:
      side: { name: crew }
      guest: { buys: 3 }
      behaviour: { use: visiting }
      look:
        parts:
          hull: { color: "#b7a07a" }
          wings: { color: "#c2643a" }

  tourist:
    extends: prospector
    name: Tourist
    about: Spends freely, and runs from trouble.
    components:
      guest: { fee: 25, buys: 2 }
      flees: {}
      look:
        parts:
          hull: { color: "#eef2f8" }
          wings: { color: "#4fb6f0" }
