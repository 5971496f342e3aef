components:
  nerves:
    about: Stands in for senses. Each think moves `threat` on, along a cycle that starts from where the agent is.
    state:
      threat: { type: number, start: self.position.x }
      fights: 0
    on:
      think:
        do:
          - set: { this.threat: (this.threat * 21 + 7) % 1000 }

behaviours:
  sentry:
    about: The guard's seven states, with conditions, delays and an action on entry, and no walking.
    start: idle
    states:
      idle:
        next:
          suspicious: { when: self.nerves.threat > 950 }
          patrol: { after: 2s }
      patrol:
        next:
          alert: { when: self.nerves.threat > 980 }
          suspicious: { when: self.nerves.threat > 920 }
          idle: { after: 6s }
      suspicious:
        next:
          alert: { when: self.nerves.threat > 880 }
          patrol: { after: 3s }
      alert:
        next:
          engaged: { when: self.nerves.threat > 800 }
          search: { after: 2s }
      search:
        next:
          engaged: { when: self.nerves.threat > 950 }
          patrol: { after: 5s }
      engaged:
        do:
          - set: { self.nerves.fights: self.nerves.fights + 1 }
        next:
          withdraw: { when: self.nerves.threat < 60 }
          search: { when: self.nerves.threat < 150 }
      withdraw:
        next:
          idle: { after: 4s }

agents:
  sentry:
    about: Only a mind.
    components:
      nerves: {}
      behaviour: { use: sentry }
