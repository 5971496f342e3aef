modes:
  raids:
    name: Raids
    order: -1
    level: dock
    player: crew
    saved: true
    rules:
      raids: {}

components:
  raids:
    about: Sends the crew out, drops them beside one guard after another, and calls them home.
    state:
      seconds: { default: 0, about: Since they last set out or came home. }
      count: 0
    on:
      clock:
        every: 1s
        do:
          - set: { this.seconds: this.seconds + 1 }
      job_logged:
        do:
          - set: { this.seconds: 0 }
      set_out:
        every: 1s
        when: not has(world, 'job') and this.seconds >= 3
        do:
          - set: { this.seconds: 0, this.count: this.count + 1 }
          - if:
              when: this.count % 3 == 0
              then:
                - embark: { contract: relic_job }
              else:
                - if:
                    when: this.count % 3 == 1
                    then:
                      - embark: { contract: wreck_job }
                    else:
                      - embark: { contract: captain_job }
      drop_in:
        every: 4s
        when: has(world, 'job')
        do:
          - find:
              having: duty
              best: random()
              then:
                - each:
                    in: players()
                    do:
                      - teleport: { agent: it, to: result }
      call_home:
        every: 1s
        when: has(world, 'job') and this.seconds >= 15
        do:
          - emit: { event: departed, to: world }
