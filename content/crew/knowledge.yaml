# This file covers the rooms on the crew's map, and the marker that shows where guards think that one of the crew is.
events:
  charted:
    about: Sent to one of the crew who has got hold of the deck plan.

functions:
  is_marked_for:
    about: Whether the player of `who` is shown an agent's marker.
    takes: { marked: agent, who: agent }
    gives: not marked.marker.hidden and (size(marked.marker.only_for) == 0 or contains(marked.marker.only_for, who))

procedures:
  mark_last_known_place:
    about: Gives a marker where the surest guard last saw the caller, or `none`. It reuses `old` if that is in the right place.
    takes: { old: agent }
    gives: agent
    do:
      - find:
          having: memory
          within: 40
          as: hunter
          where: alive(hunter) and hostile(self, hunter) and recalls(hunter, 'intruder', self) > 0.65
          best: recalls(hunter, 'intruder', self)
          else: [{ return: none }]
      - find:
          in: recall(hunter, 'intruder')
          as: sighting
          where: sighting.of == self and sighting.age > 600ms and alive(self)
          else: [{ return: none }]
      - if: { when: "old != none and distance(old, sighting.at) == 0", then: [{ return: old }] }
      - spawn: { agent: last_known_place, at: sighting.at, as: trace }
      - return: trace

components:
  scout:
    about: Puts the rooms that it is in, or looks into, on the crew's map.
    on:
      arrived:
        when: room_at(self) != none
        do:
          - set: { room_at(self).room.found: true }
      look_round:
        every: 500ms
        when: room_at(self) != none
        do:
          - set: { room_at(self).room.found: true }
          - each:
              in: rooms_open_to(room_at(self))
              where: not it.room.found and sees(self, it)
              do:
                - set: { it.room.found: true }
      charted:
        do:
          - each:
              having: room
              do:
                - set: { it.room.found: true }
          - effect: { to: self, sound: success, text: The whole ship is on your map }

  hunted:
    about: While guards within 40 m are sure that it is aboard but cannot see it, the crew is shown where they think it is.
    state:
      trace: agent
    on:
      follow_the_hunt:
        every: 500ms
        do:
          - call: { procedure: mark_last_known_place, with: { old: this.trace }, as: trace }
          - if: { when: trace != this.trace, then: [{ destroy: this.trace }] }
          - set: { this.trace: trace }
          - return_if: trace == none or not has(world, 'separate_sight')
          - set: { trace.marker.only_for: "filter(players(), shares_sight(self, it))" }
      destroyed:
        do:
          - destroy: this.trace

agents:
  last_known_place:
    about: Where guards think that one of the crew is.
    components:
      marker: { shape: eye, color: "#ffb35a", text: Last seen here }
      look:
        fixed: true
        parts:
          suit: { size: [0.5, 0.58, 0.7], color: "#ffb35a", glow: true, fade: 0.75, when: "is_marked_for(self, viewer)" }
          helmet: { size: [0.44, 0.44, 0.34], at: [0, 0, 0.7], color: "#ffb35a", glow: true, fade: 0.75, when: "is_marked_for(self, viewer)" }
