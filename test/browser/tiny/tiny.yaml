rooms:
  berth:
    map: |
      ######
      +@.*b#
      ######
    legend:
      "@": { spot: start }
      b: contract_board

  skiff:
    tags: [skiff]
    map: |
      ########
      #@.*.ct#
      +.######
      #.######
      #.######
      #p######
      ########
    legend:
      "@": { spot: start }
      c: chip_crate
      p: { spot: prize }
      t: dummy

generators:
  nothing: { do: [{ reject_level: There is no ship. }] }

levels:
  nowhere:
    name: Nowhere
    generator: nothing
    width: 3
    height: 3
    tiles: { space: space, floor: floor, wall: wall }
    agents: { room: room, lamp: lamp }

  berth:
    extends: dock
    room: berth

  skiff:
    extends: dock
    name: Skiff
    stays: false
    room: skiff
    agents:
      exit: airlock

agents:
  chip_crate:
    extends: crate
    components:
      container: { table: chips, draws: 1 }

  dummy:
    name: Dummy
    components:
      health: { max: 10000 }
      body: {}
      look:
        parts:
          post: { size: [0.5, 0.5, 1] }

tables:
  chips:
    entries:
      credit_chip: { weight: 1 }

contracts:
  tiny_job:
    name: "Rob <b>the</b> { $skiff }"
    level: skiff
    pay: 100
    place:
      ledger: { agent: black_ledger, room: skiff }
    goals:
      take: { text: Take the ledger, at: ledger, by: take }

  hopeless_job:
    name: Hopeless
    about: Its generator rejects every attempt.
    level: nowhere

events:
  fumbled: {}

inputs:
  fumble: { label: Fumble, key: H, event: fumbled }

components:
  clumsy:
    state:
      friend: agent
    on:
      fumbled:
        do:
          - log: Oops
          - log: ${this.friend.health.current}

patches:
  agents:
    crew:
      components:
        clumsy: {}
  modes:
    heist:
      level: berth
      saved: false
      order: -1
  tables:
    contract_board:
      entries:
        tiny_job: { weight: 100 }
        hopeless_job: { weight: 0.1 }
