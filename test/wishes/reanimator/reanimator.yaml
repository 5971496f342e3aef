behaviours:
  reanimating:
    start: listen
    state:
      patient: agent
    states:
      listen:
        do:
          - find:
              within: 25
              having: duty
              where: not alive(it) and holder(it) == none and has_path(self, it)
              then:
                - set:
                    this.patient: result
          - wait: 1s
        next:
          operate:
            when: this.patient != none
          listen:
            done: true
      operate:
        do:
          - move_to:
              to: this.patient
              within: 1
          - wait: 3s # Time to shoot it, or drag the body away.
          - if:
              when: this.patient != none and distance(self, this.patient) < 1.5
              then:
                - spawn:
                    agent: ${definition(this.patient)}
                    at: this.patient
                - destroy: this.patient
        exit:
          - set:
              this.patient: none
        next:
          listen:
            done: true
agents:
  reanimator:
    extends: creature
    name: Reanimator
    components:
      behaviour:
        use: reanimating
      look:
        parts:
          shell:
            size: [0.5, 0.5, 0.7]
            color: "#7fe0b0"
patches:
  tables:
    guards:
      entries:
        reanimator:
          weight: 2
tests:
  a_fallen_guard_gets_up:
    map: |
      #######
      #r...g#
      #######
    agents: { r: reanimator, g: guard }
    steps:
      - emit: { event: damage, to: g, with: { amount: 500 } }
      - expect: { that: "g == none and alive(all_of('guard')[0])", within: 8s }
