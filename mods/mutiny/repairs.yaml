# Everyone has one repair to do at a time. A mutineer's work counts too, so the total gives nobody away.

agents:
  repair_post:
    name: Repair post
    components:
      repairable: {}
      look:
        fixed: true
        parts:
          cabinet: { size: [0.5, 0.8, 0.8], color: "#39445c" }
          panel: { size: [0.4, 0.6, 0.08], at: [0, 0, 0.8], color: "#ffd24a", glow: true, pulse: 0.5 }
  task_pointer:
    components:
      marker: { color: "#ffd24a", leads: true, text: Repair }

components:
  repairable:
    interactions:
      repair:
        label: Repair
        hold: 5s
        when: phase() == 'work' and user.shipmate.task == self
        do:
          - set: { world.voyage.repairs: world.voyage.repairs + 1 }
          - effect: { sound: terminal, burst: "#ffd24a" }
          - call: { procedure: assign_task, self: user }

procedures:
  assign_task:
    about: Sends `self` to another repair post, with a marker that only its player sees.
    do:
      - find: { having: repairable, as: post, where: post != self.shipmate.task, best: random() }
      - destroy: self.shipmate.pointer
      - spawn: { agent: task_pointer, at: post, as: pointer }
      - set: { self.shipmate.task: post, self.shipmate.pointer: pointer, pointer.marker.only_for: "[self]" }
