# The trail is made of agents, so a player sees exactly what a hound can follow.
events:
  scented:
    about: Sent to a hound that is near a footprint.
    fields:
      print: agent

components:
  leaves_prints:
    about: Leaves a footprint at each stride unless it sneaks, on any ship with a hound aboard.
    on:
      stepped:
        when: event.gait != 'sneak' and count('hound') > 0
        do:
          - spawn: { agent: footprint, facing: self.position.facing }

  scent:
    about: Draws the hounds that pass, until it fades.
    on:
      waft:
        every: 500ms
        do:
          - each:
              within: 2.5
              having: watch
              where: is(it, 'hound') and sees(self, it)
              do:
                - emit: { event: scented, to: it, with: { print: self } }
      fade:
        every: 20s
        do:
          - destroy: self

agents:
  footprint:
    components:
      scent: {}
      look:
        parts:
          left: { size: [0.2, 0.09, 0.02], at: [0.15, -0.11, 0], color: "#ffb35a" }
          right: { size: [0.2, 0.09, 0.02], at: [-0.15, 0.11, 0], color: "#ffb35a" }

patches:
  agents:
    crew: { components: { leaves_prints: {} } }

hud:
  hounds_aboard:
    slot: top
    order: 3
    when: count('hound') > 0 and time < 12s
    text: Hounds aboard. Sneak to leave no prints, or throw them something.
    color: "#ffb35a"
