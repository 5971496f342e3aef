functions:
  in_touch:
    about: Whether two are within earshot, or both have a walkie-talkie that works.
    takes: { one: agent, other: agent }
    gives: distance(one, other) <= 12 or has_walkie(one) and has_walkie(other)

components:
  signaller:
    about: Its chat and pings reach those of the crew that it is in touch with. Guards close by hear it talk.
    state:
      mark: agent
    on:
      said:
        priority: -100
        do:
          - noise: { reach: 3.5, kind: voice }
      told:
        when: not in_touch(self, event.by)
        do:
          - cancel
          - effect: { to: event.by, text: Some of the crew are too far off to hear that, color: "#ffb35a" }
      pinged:
        priority: -100
        do:
          - let: { audience: "filter(players(), in_touch(self, it) and shares_sight(self, it))" }
          - destroy: this.mark
          - spawn: { agent: pointed_place, at: event.at, as: mark }
          - set: { this.mark: mark, mark.marker.only_for: audience }
          - each:
              in: audience
              do:
                - effect: { to: it, sound: ping }
                - effect: { to: it, at: event.at, flash: "#ff9ad5", burst: "#ff9ad5" }

agents:
  pointed_place:
    about: Marks a place that a player has pointed out.
    components:
      marker: { text: Look here, color: "#ff9ad5", leads: true }
      fleeting: { lasts: 6s }

sounds:
  ping:
    zzfx: [0.4, 0, 1320, 0, 0.03, 0.25, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.1]
