# yaml-language-server: $schema=.hulljack/content.schema.json
# The puffer waddles after any crew that it sees, swells up, and pops.
# Under `hulljack dev`, change a number or a colour and save: the running game follows.

agents:
  # An agent is a set of components. All but `pops` come with the game.
  puffer:
    name: Puffer
    about: It only wants a hug.
    components:
      health: { max: 20 }
      body: { radius: 0.3, walk: 1.8 }
      side: { name: ship }
      behaviour: { use: puffer }
      pops: { damage: 35 }
      look:
        # Boxes, in metres: forwards, sideways and up.
        parts:
          belly: { size: [0.5, 0.5, 0.45], color: "#7ddc4a" }
          left_eye: { size: [0.12, 0.12, 0.16], at: [0.2, -0.14, 0.45], color: "#ffffff", glow: true }
          right_eye: { size: [0.12, 0.12, 0.16], at: [0.2, 0.14, 0.45], color: "#ffffff", glow: true }
          bulge: { size: [0.9, 0.9, 0.44], color: "#ffb02e", glow: true, when: self.behaviour.state == 'swell' }

components:
  # This fits on anything: try `pops: {}` on the guard, under `patches`.
  pops:
    about: Bursts when it dies, and hurts everyone near it.
    settings:
      damage: { default: 20, min: 0, about: Dealt to each one in reach. }
      reach: { default: 2.5, min: 0, about: In metres. }
    on:
      died:
        do:
          - effect: { sound: puffer_pop, burst: { color: "#7ddc4a", count: 30 }, shake: 0.3 }
          - noise: { reach: 8 }
          - each:
              within: this.reach
              having: health
              where: sees(self, it)
              do:
                - emit: { event: damage, to: it, with: { amount: this.damage, kind: blast, source: self } }
          - destroy: self

behaviours:
  # A behaviour is in one state at a time. `next` says when it moves to another.
  puffer:
    state: { friend: agent }
    start: doze
    states:
      doze:
        do:
          - find:
              within: 7
              having: health
              where: is(it, 'crew') and alive(it) and sees(self, it)
              then:
                - set: { this.friend: result }
          - wait: 500ms
        next:
          waddle: { when: this.friend != none }
          doze: { done: true }
      waddle:
        do:
          - effect: { text: "Hug?", color: "#7ddc4a" }
          - move_to: { to: this.friend, within: 1.2 }
        exit:
          - set: { this.friend: none }
        next:
          swell: { when: "this.friend != none and distance(self, this.friend) < 1.5" }
          doze: { after: 6s }
      swell:
        do:
          - effect: { sound: puffer_squeak }
          - wait: 1s
          - emit: { event: damage, with: { amount: self.health.max, source: self } }

sounds:
  # Numbers for the ZzFX synthesiser. The third is the pitch.
  puffer_squeak:
    zzfx: [0.5, 0.05, 330, 0.05, 0.6, 0.2, 1, 1, 3]
  puffer_pop:
    zzfx: [1, 0.1, 180, 0, 0.03, 0.25, 4, 1.5, -6]

# A patch changes what the game, or another mod, defines.
patches:
  tables:
    # A ship's watch is drawn from this table, in which a plain guard weighs 6.
    guards:
      entries:
        puffer: { weight: 6 }
