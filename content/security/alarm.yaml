# The alarm only has a level. What a ship does about it is up to its `alarm_hub`.
events:
  alarm_raised:
    about: Sent to `world` whenever someone reports an intruder.
    fields:
      source: agent
  alarm_lowered:
    about: Sent to `world` to take the alarm down one level.
  alarm_changed:
    about: Sent to `world` when the alarm has a new level.
    fields:
      from: { type: number, about: The level that it had. }

functions:
  alarm_level:
    about: The level of the alarm, or 0 in a place that has none.
    gives: "has(world, 'alarm') ? world.alarm.level : 0"

components:
  alarm:
    about: Each fresh report raises it a level, up to 3. Guards are quicker to be sure while it is up.
    settings:
      rises_after: { default: 15s, about: Reports that come sooner than this after a rise are of the same trouble. }
      calms_after: { default: 60s, about: "With no report for this long it falls a level, unless it is at 3." }
    state:
      raised: { default: false, about: It has been up at some time. }
      level: { default: 0, min: 0, max: 3 }
      lead: { type: point, about: Where the trouble was last said to be. }
      risen_at: 0s
      news_at: 0s
    on:
      alarm_raised:
        priority: -100
        do:
          - set: { this.raised: true, this.news_at: time }
          - if:
              when: has(event.source, 'position')
              then:
                - set:
                    this.lead: "has(event.source, 'watch') ? event.source.watch.lead : on_tier(event.source, event.source.position.tier)"
          - if:
              when: this.level == 0 or this.level < 3 and time >= this.risen_at + this.rises_after
              then:
                - set: { this.level: this.level + 1, this.risen_at: time }
                - effect: { sound: klaxon }
                - emit: { event: alarm_changed, with: { from: this.level - 1 } }
      calm:
        every: 1s
        when: this.level > 0 and this.level < 3 and time >= this.news_at + this.calms_after
        do:
          - emit: alarm_lowered
      alarm_lowered:
        priority: -100
        when: this.level > 0
        do:
          - set: { this.level: this.level - 1, this.news_at: time, this.risen_at: time }
          - effect: { sound: all_clear, text: "${this.level == 0 ? 'The alarm is off' : 'The alarm has eased'}", color: "#6fe6a0" }
          - emit: { event: alarm_changed, with: { from: this.level + 1 } }

  alarm_button:
    about: A guard with no radio runs to it. Wreck it or cut its power, and pressing it does nothing.
    interactions:
      cut:
        label: Cut the wires
        hold: 1500ms
        when: alive(self)
        do:
          - emit: { event: damage, with: { amount: self.health.max, kind: takedown, source: user } }
    on:
      pressed:
        when: works(self)
        do:
          - effect: { flash: "#ff3a3a", burst: "#ff5a5a" }
          - emit: { event: reported, to: event.by }
      glitched:
        do:
          - noise: { reach: 8, kind: beep }
          - effect: { sound: beep }

agents:
  alarm_panel:
    extends: machine
    name: Alarm panel
    about: A big red button.
    components:
      health: { max: 40 }
      small_target: {}
      alarm_button: {}
      look:
        fixed: true
        parts:
          mat: { size: [0.9, 0.8, 0.02], color: "#ff5a5a", fade: 0.5 } # A near wall may hide all but this.
          plate: { size: [0.14, 0.56, 0.6], at: [-0.43, 0, 0.6], color: "#eef2f8" }
          button: { size: [0.26, 0.32, 0.34], at: [-0.34, 0, 0.92], color: "#ff3a3a", glow: true, when: works(self) }
          beacon:
            size: [0.4, 0.08, 0.12]
            at: [-0.34, 0, 1.3]
            color: "#ff5a5a"
            glow: true
            spin: 500
            when: works(self) and world.alarm.level > 0

hud:
  alarm:
    slot: top
    when: alarm_level() > 0
    text: ALARM ${world.alarm.level} of 3
    bar: "world.alarm.level < 3 ? 1 - (time - world.alarm.news_at) / world.alarm.calms_after : 1"
    color: "#ff5a5a"

sounds:
  klaxon:
    caption: Alarm sounds
    zzfx: [0.7, 0, 330, 0.05, 1.1, 0.3, 2, 1, 0, 0, 110, 0.2, 0.4, 0, 0, 0, 0, 0.7]
  all_clear:
    caption: All clear
    zzfx: [0.5, 0, 660, 0.02, 0.3, 0.3, 0, 1, 0, 0, -220, 0.15]
  beep:
    caption: Beep
    zzfx: [0.35, 0, 1560, 0, 0.07, 0.02, 1, 1]
