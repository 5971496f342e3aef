components:
  signaller:
    about: The whole crew is shown the place that it last pointed out. Guards are not.
    state:
      mark: agent
    on:
      pinged:
        priority: -100
        do:
          - destroy: this.mark
          - spawn:
              agent: pointed_place
              at: event.at
              then:
                - set: { this.mark: result }
          - each:
              in: players()
              do:
                - effect: { to: it, sound: ping }
                - effect: { to: it, at: event.at, flash: "#5affc8", burst: "#5affc8" }

  fleeting:
    about: It goes after a while.
    settings:
      lasts: 5s
    on:
      fade:
        every: this.lasts
        do:
          - destroy: self

agents:
  pointed_place:
    about: Marks a place that a player has pointed out.
    components:
      marker: { text: Here, color: "#5affc8", leads: true }
      fleeting: { lasts: 6s }

sounds:
  ping:
    zzfx: [0.4, 0, 1320, 0, 0.03, 0.25, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.1]
