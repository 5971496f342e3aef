# A line shows in every mode, so each one starts by asking for the phase or for one of this mod's components.

hud:
  too_few:
    slot: top
    when: phase() == 'muster' and players_missing() > 0
    text: Mutiny needs ${option('fewest')} players, and has ${size(players())}. Invite friends to a room under Co-op.
  ready:
    slot: top
    when: phase() == 'muster' and players_missing() == 0
    text: ${size(players())} are aboard. Ring the bell to start the round.

  loyal:
    slot: top_left
    when: phase() == 'work' and not has(self, 'mutineer') and not has(self, 'onlooker')
    text: You are loyal
    color: "#6fe6a0"
  mutineer: { slot: top_left, when: "has(self, 'mutineer')", text: You are a mutineer, color: "#ff5a5a" }
  knife:
    slot: top_left
    order: 1
    small: true
    when: phase() == 'work' and has(self, 'mutineer') and not has(self, 'lying_low') and not has(self, 'onlooker')
    text: Your knife is ready. Get close to someone.
  onlooker: { slot: top_left, order: 1, when: "has(self, 'onlooker')", text: You are watching until the next round }
  repairs:
    slot: top_left
    order: 2
    when: phase() == 'work'
    text: "Repairs: ${world.voyage.repairs} of ${world.voyage.needed}"
    bar: world.voyage.repairs / world.voyage.needed
    color: "#ffd24a"
  pirates: { slot: top_left, order: 3, when: phase() == 'work', text: "Pirates arrive in ${world.voyage.time_left} s" }

  news: { slot: top, when: "contains(['meeting', 'verdict', 'over'], phase())", text: "${world.voyage.news}", color: "#ffe27a" }
  vote_now:
    slot: top
    order: 1
    when: phase() == 'meeting'
    text: Talk it over, and vote for who goes to the brig (${seconds_to(world.voyage.meeting_ends)} s)
  undecided:
    slot: top_left
    order: 2
    small: true
    in: "phase() == 'meeting' ? in_play() : []"
    when: not contains(world.voyage.votes, it)
    text: Waiting for ${player_name(it)}
  tally:
    slot: top
    order: 1
    in: players()
    when: phase() == 'verdict' and votes_for(it) > 0
    text: "Votes for ${player_name(it)}: ${votes_for(it)}"
  skipped: { slot: top, order: 2, when: phase() == 'verdict' and votes_for(none) > 0, text: "Votes to skip: ${votes_for(none)}" }

  unmasked:
    slot: top
    order: 1
    in: all_with('mutineer')
    when: phase() == 'over'
    text: ${player_name(it)} was a mutineer
    color: "#ff5a5a"
  again: { slot: top, order: 2, small: true, when: phase() == 'over', text: A new round starts in a moment. }
