components:
  signaller:
    about: The whole crew hears it point out a place. Guards do not.
    on:
      pinged:
        priority: -100
        do:
          - each:
              in: players()
              do:
                - effect: { to: it, sound: ping }
                - effect: { to: it, at: event.at, text: Here!, color: "#5affc8", flash: "#5affc8", burst: "#5affc8" }

sounds:
  ping:
    zzfx: [0.4, 0, 1320, 0, 0.03, 0.25, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.1]
