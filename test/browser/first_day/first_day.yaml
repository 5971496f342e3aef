rooms:
  den:
    map: |
      ########
      #b@...T#
      ##....##
      ##.*..S#
      ###+####
    legend:
      "@": { spot: start }
      b: contract_board
      S: shopkeeper
      T: barkeep

  barge:
    tags: [barge]
    map: |
      ##########
      +@..*...p#
      ##########
    legend:
      "@": { spot: start }
      p: { spot: prize }

levels:
  den:
    extends: hideout
    room: den

  barge:
    extends: dock
    name: Barge
    stays: false
    room: barge
    agents:
      exit: airlock

contracts:
  gold_job:
    name: Fetch the gold
    level: barge
    pay: 100
    place:
      gold: { agent: gold_bar, room: barge }
    goals:
      take: { text: Take the gold, at: gold, by: take }

tables:
  boots:
    entries:
      spring_boots: { weight: 1 }

patches:
  modes:
    campaign:
      level: den
  agents:
    shopkeeper:
      components:
        storekeeper: { table: boots, parts: boots, swing: 0 }
  tables:
    contract_board:
      entries:
        gold_job: { weight: 100 }
