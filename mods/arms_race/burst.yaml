events:
  shield_burst:
    about: Sent to one whose shield is breaking.

components:
  bursting:
    about: When its shield breaks, every other guard nearby is dazed, whoever's side it is on.
    settings:
      reach: { default: 3, about: Metres. }
    on:
      shield_burst:
        do:
          - effect: { sound: shield_burst, burst: { color: "#bff0ff", count: 45 }, flash: "#6ad8ff", shake: 0.4 }
          - each:
              within: this.reach
              having: dazeable
              where: alive(it) and sees(self, it)
              do:
                - inject: { behaviour: reeling, into: it }

hud:
  arms_race:
    slot: top
    order: 4
    when: size(goals()) > 0 and time > 20s and time < 30s
    text: A shield that breaks dazes the guards around it. So does yours.
    color: "#6ad8ff"

sounds:
  shield_burst:
    zzfx: [0.8, 0.05, 160, 0, 0.06, 0.4, 2, 2, 9, 0, 0, 0, 0, 0.8, 12]
