components:
  climbable:
    about: It gives way like a door to whoever walks into it, but going over can be heard. Paths lead over it.
    requires: [door]
    on:
      opened:
        do:
          - attach: climbed
      closed:
        do:
          - detach: climbed

  climbed:
    about: Somebody is at it.
    on:
      creak:
        every: 125ms
        do:
          - each:
              within: 0.6
              having: body
              do:
                - if:
                    when: not has(it, 'climbing')
                    then:
                      - effect: { sound: whoosh }
                      - noise: { reach: 3, kind: step, source: it }
                - attach: { component: climbing, to: it, for: 250ms }

  climbing:
    about: It is on its way over something.

agents:
  railing:
    name: Railing
    about: Walk into it to climb over.
    components:
      obstacle: { solid: true, gate: true, pace: 0.35 }
      door: { linger: 500ms }
      climbable: {}
      look:
        fixed: true
        parts:
          kerb: { size: [0.7, 1, 0.08], color: "#2b3044" }
          left_post: { size: [0.1, 0.1, 0.62], at: [0, -0.3, 0], color: "#5a6384" }
          right_post: { size: [0.1, 0.1, 0.62], at: [0, 0.3, 0], color: "#5a6384" }
          rail: { size: [0.16, 1, 0.1], at: [0, 0, 0.62], color: "#ffd24a" }
