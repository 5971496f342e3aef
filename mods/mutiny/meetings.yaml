agents:
  meeting_bell:
    name: Bell
    components:
      calls_meetings: {}
      look:
        fixed: true
        parts:
          stand: { size: [0.8, 0.8, 0.4], color: "#5a4630" }
          rim: { size: [0.55, 0.55, 0.1], at: [0, 0, 0.4], color: "#ffc94a", glow: true }
          dome: { size: [0.36, 0.36, 0.32], at: [0, 0, 0.5], color: "#e0a52e" }

components:
  calls_meetings:
    interactions:
      begin:
        label: Start the round
        when: phase() == 'muster' and players_missing() == 0
        do:
          - emit: { event: bell_rung, to: world }
      ring:
        label: Call a meeting (once a round)
        hold: 1s
        when: phase() == 'work' and not user.shipmate.has_rung
        do:
          - set: { user.shipmate.has_rung: true, world.voyage.news: "${player_name(user)} rang the bell." }
          - emit: { event: bell_rung, to: world }

functions:
  players_missing:
    gives: max(0, option('fewest') - size(players()))
  votes_for:
    about: How many have voted for a player, or for nobody. The votes of those who have left do not count.
    takes: { suspect: agent }
    gives: size(filter(players(), contains(world.voyage.votes, it) and world.voyage.votes[it] == suspect))
  sentence_on:
    takes: { who: agent }
    cases:
      - { when: "has(who, 'mutineer')", says: "${player_name(who)} goes to the brig, and was a mutineer." }
      - { says: "${player_name(who)} goes to the brig, but was loyal." }

menus:
  ballot:
    title: Who goes to the brig?
    items:
      suspect:
        in: in_play()
        label: ${player_name(it)}
        lit: world.voyage.votes[user] == it
        do:
          - set: { "world.voyage.votes[user]": it }
      nobody:
        order: 1
        label: Skip the vote
        lit: contains(world.voyage.votes, user) and world.voyage.votes[user] == none
        do:
          - set: { "world.voyage.votes[user]": none }

procedures:
  open_meeting:
    about: Clears the bodies away, stands the living round the bell, and hands each a ballot.
    do:
      - set: { world.voyage.meeting_ends: time + option('meeting_time') }
      - each: { in: keys(world.voyage.votes), do: [{ remove: { world.voyage.votes: it } }] }
      - effect: { sound: klaxon }
      - each: { having: onlooker, do: [{ call: { procedure: send_to_brig, self: it } }] }
      - each:
          in: in_play()
          do:
            - teleport: { agent: it, to: "ahead(placed('bell'), 45 * it.pilot.seat, 2)" }
            - attach: { component: toolbar, to: it, with: { menu: ballot } }
  close_meeting:
    do:
      - each: { in: in_play(), do: [{ detach: { component: toolbar, from: it } }] }
  count_votes:
    about: A player goes to the brig only with more votes than anyone else, and more than there are for skipping.
    do:
      - let:
          most: max(map(in_play(), votes_for(it)))
          leaders: filter(in_play(), votes_for(it) == most)
      - cases:
          - when: most <= votes_for(none)
            do: [{ set: { world.voyage.news: The crew lets it pass. } }]
          - when: size(leaders) > 1
            do: [{ set: { world.voyage.news: "The vote is tied, so nobody goes to the brig." } }]
          - do:
              - set: { world.voyage.news: "${sentence_on(leaders[0])}" }
              - call: { procedure: send_to_brig, self: "leaders[0]" }
