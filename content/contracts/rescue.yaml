components:
  prisoner:
    about: Once freed, it is on its rescuer's side and follows them.
    state:
      freed: false
      rescuer: agent
      way_out: { type: agent, about: Where it must be brought. }
    interactions:
      free:
        label: Cut the cuffs
        hold: 2s
        when: not this.freed and alive(self)
        do:
          - set: { this.freed: true, this.rescuer: user }
          - attach: { component: side, with: { name: "${user.side.name}" } }
          - attach: { component: behaviour, with: { use: following } }
          - spawn: { agent: gap, as: empty_cell }
          - attach: { component: evidence, to: empty_cell, with: { grave: true } }
          - find: { having: exit, as: way_out }
          - set: { this.way_out: way_out }
          - effect: { sound: door_unlock, text: Lead the way }
    on:
      revived:
        when: this.freed
        do:
          - detach: behaviour
          - attach: { component: behaviour, with: { use: following } }

functions:
  is_free:
    about: Whether a prisoner has been freed, and can walk.
    takes: { who: agent }
    gives: who.prisoner.freed and alive(who)
  is_brought_out:
    about: Whether a prisoner is on its feet at the way out.
    takes: { who: agent }
    gives: is_free(who) and who.prisoner.way_out != none and distance(who, who.prisoner.way_out) <= 5

behaviours:
  following:
    about: Keeps close to its rescuer, or if they are down to the nearest of the crew, and goes as quietly as they do.
    start: follow
    states:
      follow:
        do:
          - find:
              in: players()
              where: alive(it)
              best: "(it == self.prisoner.rescuer ? 1000 : 0) - distance(self, it)"
              then:
                - set: { self.body.gait: "${result.body.gait}" }
                - move_to: { to: result, within: 1.9, speed: "distance(self, result) > 4 ? 6 : 4.5" }
          - wait: 200ms
        next:
          again: { to: follow, done: true }

agents:
  captive:
    name: Captive
    about: Unarmed, and guards will shoot at them.
    components:
      health: { max: 100 }
      body: {}
      prisoner: {}
      revivable: {}
      stealthy: {}
      bleeds: {}
      breathing: { holds: 30s }
      flammable: {}
      draggable: {}
      loose: { speed: 2, fits: false }
      look:
        signs:
          wounds:
            when: alive(self) and self.health.current < self.health.max
            bar: self.health.current / self.health.max
            color: "#6fe6a0"
        parts:
          boots: { size: [0.34, 0.42, 0.22], color: "#39445c" }
          overalls: { size: [0.46, 0.54, 0.48], at: [0, 0, 0.22], color: "#eef2f8" }
          head: { size: [0.36, 0.36, 0.32], at: [0.02, 0, 0.7], color: "#e0b08a" }
          hair: { size: [0.38, 0.4, 0.1], at: [-0.02, 0, 1], color: "#5a3a22" }
          cuffs: { size: [0.16, 0.4, 0.12], at: [0.32, 0, 0.4], color: "#ff5a5a", glow: true, when: not self.prisoner.freed }

contracts:
  clerk_job:
    name: Rescue the clerk
    about: Find the key, open the cell, and walk them out.
    level: courier
    pay: 350
    place:
      captive: { agent: captive, room: secure }
    goals:
      free: { text: Get the captive on their feet, at: captive, by: interact, done: is_free(captive) }
      escort:
        text: Bring them to the airlock
        order: 1
        at: captive.prisoner.way_out
        done: is_brought_out(captive)
      bloodless:
        text: Kill nobody
        order: 2
        bonus: 150
        peaceful: true
        failed: { on: died, when: is_killing(target) }

  engineer_job:
    extends: clerk_job
    name: Rescue the engineer
    about: The cell's tracker must be turned off from the bridge first.
    level: freighter
    pay: 700
    place:
      tracker: { agent: clamp_console, room: bridge }
    goals:
      tracker: { text: Turn the tracker off, at: tracker, by: interact, order: -1 }
      bloodless: { bonus: 300 }

  envoy_job:
    extends: engineer_job
    name: Rescue the envoy
    about: A warship's prisoner, who must not be seen to leave.
    level: cruiser
    pay: 1300
    goals:
      bloodless: { bonus: 500 }
      unseen: { text: Stay unseen, order: 3, bonus: 500, failed: { on: challenged, when: has_spotted_crew(target) } }
