components:
  terminal:
    about: Hack it for one favour from the ship's computer. It needs power.
    settings:
      takes: 3s
      lasts: { default: 60s, about: How long cameras stay off or turrets stay turned. }
    state:
      cracked: false
      spent: false
    interactions:
      hack:
        label: "${this.cracked ? 'Use the terminal' : 'Hack'}"
        hold: "this.cracked ? 0s : this.takes"
        when: works(self) and not this.spent
        do:
          - set: { this.cracked: true }
          - effect: { to: user, sound: terminal }
          - open: { menu: hacked_terminal, to: user }
    on:
      glitched:
        do:
          - noise: { reach: 6, kind: beep }
          - effect: { sound: terminal }

functions:
  can_obey:
    about: Two players may have one terminal's menu open, and only the first is obeyed.
    takes: { terminal: agent }
    gives: works(terminal) and not terminal.terminal.spent

menus:
  hacked_terminal:
    title: Ship's computer
    text: It will take one order before it locks you out.
    items:
      cameras:
        order: 1
        when: can_obey(self) and count('camera') > 0
        label: Turn the cameras off
        value: ${self.terminal.lasts} s
        do:
          - set: { self.terminal.spent: true }
          - each:
              having: watch
              where: is(it, 'camera')
              do:
                - emit: { event: power_cut, to: it, with: { lasts: self.terminal.lasts } }
      turrets:
        order: 2
        when: can_obey(self) and count('turret') > 0
        label: Turn the turrets on the guards
        value: ${self.terminal.lasts} s
        do:
          - set: { self.terminal.spent: true }
          - each:
              having: turnable
              where: is(it, 'turret')
              do:
                - emit: { event: subverted, to: it, with: { by: user, lasts: self.terminal.lasts } }
      alarm:
        order: 3
        when: can_obey(self) and alarm_level() > 0
        label: Lower the alarm by one level
        do:
          - set: { self.terminal.spent: true }
          - emit: { event: alarm_lowered, to: world }
      plans:
        order: 4
        when: can_obey(self)
        label: Copy the deck plan
        detail: Every room shows on your map.
        do:
          - set: { self.terminal.spent: true }
          - emit: { event: charted, to: user }
      locked:
        when: not can_obey(self)
        label: "${self.terminal.spent ? 'It has taken its one order.' : 'It has stopped working.'}"
      later:
        order: 9
        label: Not yet
        do: []

agents:
  terminal:
    extends: machine
    name: Terminal
    about: A way into the ship's computer.
    components:
      terminal: {}
      small_target: {}
      look:
        fixed: true
        parts:
          mat: { size: [0.9, 0.8, 0.02], color: "#5cf06e", fade: 0.5 } # A near wall may hide all but this.
          stand: { size: [0.26, 0.66, 0.8], at: [-0.37, 0, 0], color: "#2b3044" }
          keys: { size: [0.3, 0.6, 0.06], at: [-0.16, 0, 0.7], color: "#5a6384" }
          frame: { size: [0.16, 0.76, 0.5], at: [-0.42, 0, 0.8], color: "#39445c" }
          screen:
            size: [0.2, 0.62, 0.48]
            at: [-0.39, 0, 0.86]
            color: "#5cf06e"
            glow: true
            pulse: 0.5
            when: works(self) and not self.terminal.spent
