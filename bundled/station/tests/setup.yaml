events:
  prebuilt:
    about: For tests. Sent to one with `prebuilder`, at the hideout, to be given these at once and for nothing.
    fields:
      things: { type: { list: { ref: agents } } }

components:
  prebuilder:
    about: For tests. It installs each module in the nearest free bay, and puts anything else by the desk.
    on:
      prebuilt:
        do:
          - call: found_station
          - each:
              in: event.things
              do:
                - spawn: { agent: "${it}", at: "ahead(world.station.desk, 90, 3)", as: thing }
                - if: { when: "has(thing, 'module')", then: [{ call: { procedure: install_anywhere, self: thing } }] }

agents:
  test_builder:
    extends: freelancer
    about: For tests.
    components:
      prebuilder: {}

  test_press:
    extends: legible
    about: For tests. A producer that needs no station.
    components:
      producer: { needs: [ore, ore], makes: metal, takes: 2s, room: 1 }

  settled_colonist:
    extends: colonist
    about: For tests. It is neither hungry nor tired.
    components:
      hungry: { full: 1 }
      sleepy: { rest: 1 }

  tired_colonist:
    extends: settled_colonist
    about: For tests.
    components:
      sleepy: { rest: 0.1, sleeps: 3s }
