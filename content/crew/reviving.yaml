events:
  helped_up:
    about: Send it to one who is `revivable`, to revive them.
    fields:
      by: agent
  revived:
    about: Sent to one who was down, and has been helped up.
    fields:
      by: agent

  injected:
    about: Sent to what `revives_holder`, when it is time.

functions:
  known_as:
    about: What the crew calls an agent. That is its player's name, if it has a player.
    takes: { who: agent }
    gives: "player_name(who) == '' ? definition(who).name : player_name(who)"
  can_be_helped_up:
    about: Whether anyone is on their feet who could revive an agent.
    takes: { who: agent }
    gives: any(players(), alive(it) and not hostile(who, it)) or any(all_with('revives_crew'), alive(it))
  hope_of_revival:
    about: What a player who is down is told about getting back up.
    takes: { who: agent }
    cases:
      - { when: "any(carried(who), has(it, 'revives_holder'))", says: Your injector is working. }
      - { when: can_be_helped_up(who), says: A crewmate can revive you. }
      - { says: Nobody is left to revive you. }
  name_of_damage:
    about: What players call a kind of damage.
    takes: { kind: text }
    cases:
      - { when: kind == 'fire', says: fire }
      - { when: kind == 'blast', says: blast }
      - { when: kind == 'suffocation', says: suffocation }
      - { when: kind == 'projectile', says: a bullet }
      - { when: kind == 'blunt', says: a blow }
      - { when: kind == 'bite', says: a bite }
      - { says: "${kind}" }
  name_of_attacker:
    about: Who felled a victim, given the source and the name of the last damage.
    takes: { victim: agent, source: agent, damage: phrase }
    cases:
      - { when: source != victim, says: "${known_as(source)}" }
      - { when: damage == 'blast', says: your own blast }
      - { says: your own hand }

components:
  revives_crew:
    about: No player commands it, but it comes to help up players who are down, so they are told that help may come.

  revives_holder:
    about: Gets whoever carries it back up a moment after they go down, winded but with three seconds of `deflection`, and is used up.
    on:
      died:
        scope: holder
        do:
          - emit: { event: injected, after: 1500ms }
      injected:
        when: has(holder(self), 'health') and not alive(holder(self))
        do:
          - let: { who: holder(self) }
          - set: { who.health.dead: false, who.health.current: who.health.max }
          - attach: { component: deflection, to: who, for: 3s, with: { arc: 360, scatter: 0 } }
          - attach: { component: body, to: who, for: 10s, with: { sprint: definition(who).body.walk } }
          - effect: { sound: heal, burst: "#6fe6a0", text: Back up. That was your only one., color: "#6fe6a0" }
          - emit: { event: revived, to: who, with: { by: who } }
          - destroy: self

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
          - set: { this.felled_by: "${name_of_damage(event.kind)}" }
      died:
        do:
          - effect: { sound: downed, burst: { color: "#dfe8ff", count: 18 }, shake: 0.6 }
          - return_if: event.source == none or this.felled_by == 'fire'
          - set: { this.felled_by: "${name_of_attacker(self, event.source, this.felled_by)}" }
      stranded:
        about: One who is left behind on their feet was felled by nothing.
        when: alive(self)
        do:
          - set: { this.felled_by: "" }
      helped_up:
        when: self.health.dead
        do:
          - set:
              self.health.dead: false
              self.health.current: self.health.max * this.restores
          - effect: { sound: heal, burst: "#6fe6a0", text: Back up, color: "#6fe6a0" }
          - emit: { event: revived, with: { by: event.by } }
    interactions:
      revive:
        label: Revive
        purpose: revive
        hold: this.takes
        when: self.health.dead and not hostile(self, user)
        do:
          - emit: { event: helped_up, with: { by: user } }

agents:
  auto_injector:
    extends: item
    name: Auto-injector
    about: Gets you back up once, by itself. It is for those who work alone.
    components:
      item: { cells: 0, quick: false }
      revives_holder: {}
      explained: {}
      look:
        parts:
          tube: { size: [0.34, 0.1, 0.1], color: "#6fe6a0", glow: true }
          cap: { size: [0.1, 0.14, 0.14], at: [-0.18, 0, -0.02], color: "#eef2f8" }

hud:
  downed:
    slot: center
    when: has(self, 'revivable') and not alive(self)
    text: You are down. ${hope_of_revival(self)}
    color: "#ff8a7a"
  felled_by:
    slot: center
    order: 1
    when: has(self, 'revivable') and not alive(self) and self.revivable.felled_by != ''
    text: "Felled by: ${self.revivable.felled_by}"
    color: "#9fb4d8"

sounds:
  downed:
    caption: Someone goes down
    zzfx: [0.9, 0, 260, 0.01, 0.2, 0.5, 2, 1, -3, 0, -60, 0.12, 0, 0.3]
