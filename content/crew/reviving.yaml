events:
  revived:
    about: Sent to one who was down, and has been helped up.
    fields:
      by: agent

components:
  revivable:
    about: Dying only puts it down, and a friend can help it up.
    requires: [health]
    settings:
      takes: 2s
      restores: { default: 0.5, min: 0.01, max: 1, about: The share of its health that it gets back. }
    state:
      felled_by: { type: phrase, about: "Who put it down, so that its player knows why." }
    on:
      damaged:
        do:
          - set: { this.felled_by: "${event.kind}" }
      died:
        do:
          - if:
              when: event.source != none and this.felled_by != 'fire'
              then:
                - set: { this.felled_by: "${event.source}" }
          - effect: { sound: downed, burst: { color: "#dfe8ff", count: 18 }, shake: 0.6 }
    interactions:
      revive:
        label: Revive
        purpose: revive
        hold: this.takes
        when: self.health.dead and not hostile(self, user)
        do:
          - set:
              self.health.dead: false
              self.health.current: self.health.max * this.restores
          - effect: { sound: heal, burst: "#6fe6a0", text: Back up, color: "#6fe6a0" }
          - emit: { event: revived, with: { by: user } }

hud:
  downed:
    slot: center
    when: has(self, 'revivable') and not alive(self)
    text: You are down. A crewmate can revive you.
    color: "#ff8a7a"
  felled_by:
    slot: center
    order: 1
    when: has(self, 'revivable') and not alive(self) and self.revivable.felled_by != ''
    text: "Felled by: ${self.revivable.felled_by}"
    color: "#9fb4d8"

sounds:
  downed:
    zzfx: [0.9, 0, 260, 0.01, 0.2, 0.5, 2, 1, -3, 0, -60, 0.12, 0, 0.3]
