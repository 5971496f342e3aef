# How word gets round: by radio if a guard has one that works, and otherwise on foot.
events:
  report_wanted:
    about: Sent to a guard that has something to report. Whatever takes that on cancels it.
  radioed:
    about: Sent to a guard with a radio when it has got through.
  reported:
    about: Sent to a guard whose report is made, by radio or by an alarm panel.
  summoned:
    about: Sent to a guard that is called to trouble.
    fields:
      to: point
  sent_running:
    about: Sent to a guard that has chosen an alarm panel.
    fields:
      to: agent
  pressed:
    about: Sent to an alarm panel.
    fields:
      by: agent

components:
  informant:
    about: Its report raises the alarm, and calls the nearest guards with radios, who learn what it remembers.
    requires: [watch]
    settings:
      range: { default: 22, about: Metres within which others answer. }
      calls: { default: 1, min: 0, max: 20, about: "How many come. Few, so that one fight does not empty the ship." }
      rests: { default: 20s, about: From one report to the next. }
    on:
      challenged:
        do:
          - emit: report_wanted
      report_wanted:
        priority: 100
        when: has(self, 'off_air')
        do: [cancel]
      reported:
        do:
          - attach: { component: off_air, for: this.rests }
          - emit: { event: alarm_raised, to: world, with: { source: self } }
          - repeat:
              times: this.calls
              do:
                - find:
                    within: this.range
                    having: radio
                    as: ally
                    where: allied(self, ally) and works(ally) and has(ally, 'duty') and has(ally, 'watch') and not has(ally, 'wary')
                    else: [break]
                - each:
                    in: recall(self, 'intruder')
                    do:
                      - remember: { agent: ally, kind: intruder, of: it.of, at: it.at, strength: it.strength * 0.9 }
                - emit: { event: summoned, to: ally, with: { to: self.watch.lead } }
      summoned:
        do:
          - attach: { component: off_air, for: this.rests }
          - set: { self.watch.lead: event.to }
          - emit: alerted

  off_air:
    about: It has lately made a report, or been called, and will not make one.

  radio:
    about: Makes a report a little after it is wanted. Fell the caller or scramble it first, and nobody knows.
    requires: [informant]
    settings:
      delay: 2s
    state:
      calling: false
    on:
      report_wanted:
        when: works(self)
        do:
          - cancel
          - return_if: this.calling
          - set: { this.calling: true }
          - emit: { event: radioed, after: this.delay }
      radioed:
        do:
          - set: { this.calling: false }
          - if: { when: not works(self), then: [cancel, return] }
          - effect: { sound: radio }
          - emit: reported

  runner:
    about: With no radio that works, it runs for the nearest alarm panel. It does not know which are dead.
    requires: [informant]
    settings:
      range: 25
    on:
      report_wanted:
        priority: -10
        do:
          - find:
              having: alarm_button
              within: this.range
              where: recalls(self, 'dead_panel', it) == 0
              then:
                # It is set off from a change of state, which must finish first.
                - emit: { event: sent_running, after: 25ms, with: { to: result } }
      sent_running:
        when: alive(self) and event.to != none
        do:
          - inject: { behaviour: raising_alarm, with: { panel: event.to } }

  running_for_alarm:
    about: It is on its way to an alarm panel.

  lifeline:
    about: Its death raises the alarm, unless it is scrambled first.
    on:
      died:
        when: not has(self, 'scrambled')
        do:
          - effect: { sound: beep, text: Lifeline, color: "#ff5a5a" }
          - emit: { event: alarm_raised, to: world, with: { source: self } }

behaviours:
  raising_alarm:
    about: Runs to a panel and presses it.
    state: { panel: agent }
    start: run
    states:
      run:
        think: 150ms
        grants: { wary: {}, running_for_alarm: {} }
        do:
          - move_to: { to: this.panel, within: 0.8, speed: 4.8 }
          - wait: 700ms
          - if:
              when: distance(self, this.panel) < 1.5
              then:
                - emit: { event: pressed, to: this.panel, with: { by: self } }
          - if:
              when: not has(self, 'off_air')
              then:
                - remember: { kind: dead_panel, of: this.panel, at: this.panel, strength: 3 }
        next:
          over: { done: true }
      over:
        end: true
        do:
          - emit: { event: alerted, after: 25ms }

sounds:
  radio:
    caption: Radio chatter
    zzfx: [0.4, 0, 1250, 0, 0.16, 0.04, 2, 1, 0, 0, -300, 0.05, 0.08, 1.5, 0, 0.3]
