# A round is a behaviour on `world`: muster, then work and meetings in turn, and then the ending.

components:
  voyage:
    about: On `world`. It holds all that there is to know about this round.
    state:
      repairs: 0
      needed: 0
      time_left: { type: duration, start: option('round_time') }
      meeting_ends: duration
      votes: { type: { per_agent: agent }, about: Whom each voter has accused. A vote for nobody is `none`. }
      news: { type: phrase, about: "Why the meeting was called, what it decided, or who won." }
    on:
      count_down:
        every: 1s
        when: phase() == 'work'
        do:
          - set: { this.time_left: this.time_left - 1s }

events:
  bell_rung: { about: Sent to `world` to start the round or to call a meeting. }

functions:
  phase:
    about: The state of the round. It is empty in any other mode.
    gives: "has(world, 'voyage') ? world.behaviour.state : ''"
  in_play:
    about: The list of the players who are still in this round.
    gives: filter(players(), not has(it, 'onlooker'))
  outcome:
    about: How the round has ended, or empty text while it goes on.
    cases:
      - { when: "not any(in_play(), has(it, 'mutineer'))", gives: "'quelled'" }
      - { when: "all(in_play(), has(it, 'mutineer'))", gives: "'seized'" }
      - { when: world.voyage.repairs >= world.voyage.needed, gives: "'repaired'" }
      - { when: world.voyage.time_left <= 0, gives: "'boarded'" }
  ending:
    cases:
      - { when: outcome() == 'quelled', says: The crew wins. No mutineer is left. }
      - { when: outcome() == 'repaired', says: The crew wins. The ship is repaired. }
      - { when: outcome() == 'seized', says: The mutiny wins. Nobody loyal is left. }
      - { says: The mutiny wins. The pirates have caught up. }

behaviours:
  mutiny_round:
    start: muster
    states:
      muster:
        next:
          work: { on: bell_rung, do: [{ call: deal_roles }] }
      work:
        next:
          over: { when: outcome() != '' }
          meeting: { on: bell_rung }
      meeting:
        grants: { input_locked: {} }
        do: [{ call: open_meeting }]
        exit: [{ call: close_meeting }]
        next:
          all_voted: { to: verdict, when: "all(in_play(), contains(world.voyage.votes, it))" }
          out_of_time: { to: verdict, when: time >= world.voyage.meeting_ends }
      verdict:
        grants: { input_locked: {} }
        do: [{ call: count_votes }, { wait: 5s }]
        next:
          work: { done: true }
      over:
        do:
          - set: { world.voyage.news: "${ending()}" }
          - effect: { sound: success }
          - finish: "${outcome()}"
          - wait: 12s
          - travel: drifter

procedures:
  deal_roles:
    about: Chooses one mutineer, or two among seven or more, and gives everyone a repair to do.
    do:
      - let: { mutineers: "size(players()) >= 7 ? 2 : 1" }
      - each:
          in: slice(shuffle(players()), 0, mutineers)
          do:
            - attach: { component: mutineer, to: it }
            - attach: { component: lying_low, to: it, for: 15s }
            - show_dialogue: { to: it, speaker: You are a mutineer, text: "Fell the crew, or stall them until the pirates come.", for: 6s }
      - each:
          in: players()
          where: not has(it, 'mutineer')
          do:
            - show_dialogue: { to: it, speaker: You are loyal, text: "Repair the ship in time, or find out who is against you.", for: 6s }
      - set: { world.voyage.needed: 6 * size(players()) }
      - each:
          in: players()
          do:
            - emit: { event: outfitted, to: it }
            - call: { procedure: assign_task, self: it }
