id: machines
name: A seven-state machine
version: 1.0.0
about: What the `behaviours` benchmark runs. It has the same machine in xstate.
