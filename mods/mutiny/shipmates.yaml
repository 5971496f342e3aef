agents:
  shipmate:
    extends: crew
    name: Shipmate
    components:
      shipmate: {}
      sight: { range: 11 }
      revivable: $remove
      draggable: $remove
      signaller: $remove # `shipmate` has its own rule for chat.
      look:
        signs:
          role: { text: Mutineer, color: "#ff5a5a", when: "has(self, 'mutineer') and (has(viewer, 'mutineer') or phase() == 'over')" }

components:
  mutineer: { about: It is secretly against the crew. }
  lying_low: { about: A mutineer cannot stab while it has this. }
  onlooker: { about: "It is dead, in the brig or late, so its player watches until the next round." }

  shipmate:
    about: A player in a round of Mutiny.
    state:
      task: { type: agent, about: The repair post that it is to work at next. }
      pointer: { type: agent, about: The marker over that post. }
      has_rung: false
    interactions:
      stab:
        label: Stab ${player_name(self)}
        hold: 400ms
        when: phase() == 'work' and alive(self) and not has(self, 'mutineer') and has(user, 'mutineer') and not has(user, 'lying_low')
        do:
          - attach: { component: lying_low, to: user, for: 25s }
          - emit: { event: damage, with: { amount: 1000, kind: wound, source: user } }
      report:
        label: Report ${player_name(self)}'s body
        when: phase() == 'work' and not alive(self)
        do:
          - set: { world.voyage.news: "${player_name(user)} found ${player_name(self)} dead." }
          - emit: { event: bell_rung, to: world }
    on:
      joined:
        do:
          # With a side each, anyone can shoot anyone.
          - attach: { component: side, with: { name: "player ${id(self)}" } }
          - if: { when: "not contains(['', 'muster'], phase())", then: [{ call: send_to_brig }] }
      arrived:
        about: Each round is played on a fresh ship, and starts with a clean slate.
        do:
          - detach: mutineer
          - detach: onlooker
          - detach: toolbar
          - release_camera: self
          - unlock_input: self
          - set: { this.has_rung: false }
      damage:
        priority: 100
        when: phase() != 'work' or has(self, 'onlooker')
        do: [cancel]
      died:
        do: [{ call: sit_out }]
      destroyed:
        do: [{ destroy: this.pointer }]
      told:
        priority: 100
        when: not can_hear(self, event.by)
        do: [cancel]

functions:
  can_hear:
    about: Onlookers hear everyone, but tell no tales. The others must be within earshot during work.
    takes: { listener: agent, speaker: agent }
    cases:
      - { when: "has(listener, 'onlooker') or phase() == 'over'", gives: true }
      - { when: "has(speaker, 'onlooker')", gives: false }
      - { gives: "phase() != 'work' or distance(listener, speaker) <= 12" }

procedures:
  sit_out:
    about: Takes `self` out of the round, and lets its player watch the others.
    do:
      - attach: onlooker
      - destroy: self.shipmate.pointer
      - lock_input: self
      - attach: { component: toolbar, with: { menu: watch } }
  send_to_brig:
    do:
      - teleport: { to: placed('brig') }
      - point_camera: { to: self, at: placed('bell'), reveal: 11 }
      - call: sit_out

menus:
  watch:
    title: Watch
    items:
      player:
        in: in_play()
        label: Watch ${player_name(it)}
        do:
          - point_camera: { to: user, follow: it, reveal: 11 }
