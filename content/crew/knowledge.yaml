# What the crew knows of the ship, and of what the ship knows.
events:
  charted:
    about: Sent to one of the crew who has got hold of the deck plan.

functions:
  is_marked_for:
    about: Whether the player of `who` is shown an agent's marker.
    takes: { marked: agent, who: agent }
    gives: size(marked.marker.only_for) == 0 or contains(marked.marker.only_for, who)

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
          - let: { old: this.trace }
          - set: { this.trace: none }
          - find:
              having: memory
              within: 40
              where: alive(it) and hostile(self, it) and recalls(it, 'intruder', self) > 0.65
              best: recalls(it, 'intruder', self)
              then:
                - find:
                    in: recall(result, 'intruder')
                    where: it.of == self and it.age > 600ms and alive(self)
                    then:
                      - if:
                          when: old != none and distance(old, result.at) == 0
                          then:
                            - set: { this.trace: old }
                          else:
                            - spawn:
                                agent: last_known_place
                                at: result.at
                                then:
                                  - set: { this.trace: result }
          - if:
              when: this.trace != none and has(world, 'separate_sight')
              then:
                - set: { this.trace.marker.only_for: "filter(players(), shares_sight(self, it))" }
          - if:
              when: old != this.trace
              then:
                - destroy: old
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
