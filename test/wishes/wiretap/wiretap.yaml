components:
  tappable:
    state:
      ready_at: -1 # When the recording ends.
      taken: false
    interactions:
      plant:
        label: Plant the bug
        hold: 2s
        when: this.ready_at < 0
        do:
          - set:
              this.ready_at: time + 20s
      collect:
        label: Take the tape
        when: this.ready_at >= 0 and time >= this.ready_at and not this.taken
        do:
          - set:
              this.taken: true
agents:
  relay:
    name: Relay
    components:
      tappable:
      look:
        parts:
          mast:
            size: [0.4, 0.4, 1.3]
            color: "#6fb8ff"
contracts:
  wiretap:
    name: Wiretap
    about: Bug the relay, lie low, and bring back the tape.
    level: courier
    pay: 450
    place:
      relay:
        agent: relay
        room: lab
    goals:
      plant:
        text: Bug the relay
        at: relay
        by: interact
      collect:
        text: Take the tape after 20 s
        order: 1
        at: relay
        by: interact
        done: relay.tappable.taken
patches:
  tables:
    contract_board:
      entries:
        wiretap:
          weight: 1
tests:
  the_tape_takes_time:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - embark: { contract: wiretap, seed: 1 }
      - each: { having: duty, do: [{ destroy: it }] }
      - teleport: { agent: c, to: "goals()[0].at" }
      - play: { as: c, press: interact, for: 2100ms }
      - play: { as: c, press: interact }
      - expect: goals()[0].met and not goals_met()
      - wait: 20s
      - play: { as: c, press: interact }
      - expect: goals_met()
