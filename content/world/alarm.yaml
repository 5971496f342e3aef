events:
  alarm_raised:
    about: Sent to `world` whenever someone reports an intruder.
    fields:
      source: agent

components:
  alarm:
    about: Remembers that the ship knows of the crew. Its guards are quicker to be sure from then on.
    state:
      raised: false
    on:
      alarm_raised:
        priority: -100
        when: not this.raised
        do:
          - set: { this.raised: true }
          - effect: { sound: klaxon, text: The alarm is up, color: "#ff5a5a" }

hud:
  alarm:
    slot: top
    when: has(world, 'alarm') and world.alarm.raised
    text: ALARM
    color: "#ff5a5a"

sounds:
  klaxon:
    zzfx: [0.7, 0, 330, 0.05, 1.1, 0.3, 2, 1, 0, 0, 110, 0.2, 0.4, 0, 0, 0, 0, 0.7]
