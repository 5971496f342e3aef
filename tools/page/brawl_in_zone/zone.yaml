patches:
  modes:
    brawl:brawl: { rules: { brawl:brawl: { contract: zone_job } } }
  agents:
    last_light: { components: { nightfall: { day: 0s, dusk: 25s } } }
  components:
    brawl:brawl:
      on:
        gather:
          do:
            - find:
                having: stairs
                where: it.position.tier == 0
                then:
                  - find:
                      near: result
                      within: 30
                      having: patrol_point
                      where: room_at(it) == none
                      then:
                        - set: { this.middle: result }
                        - each:
                            in: players()
                            do:
                              - teleport: { agent: it, to: this.middle }
                        # Guards come in at patrol points, which lie far apart here.
                        - repeat:
                            times: 10
                            do:
                              - find:
                                  in: spots(this.middle, 11)
                                  where: distance(it, this.middle) > 9
                                  best: random()
                                  then:
                                    - spawn: { agent: patrol_point, at: result }
