# A style is one way for bots to play. `sim --bot NAME` takes any of them.
bots:
  standard:
    about: The tuning that every style starts from. Patch it to change all bots, or extend it to add a style.
    stance: avoid
    holds_fire: false
    charges: is_alerted(it) and distance(self, it) < 12
    hurries: false
    may_drop: it.item.cells > 0 and not has(it, 'key') and not is_a_goal(it)
    # A goal with no position may only need time to pass.
    may_leave: all(goals(), it.met or it.failed or it.optional or it.at != none)
    makes_choices: true
    picks_jobs: true
    optional_goals: true
    min_appeal: 1
    # Bots have a person's reaction time and aim, so that what they can win says something about what people can.
    reaction: 350ms
    aim_error: 9
    strafe: 700ms
    alarming_suspicion: 0.6
    memory: 3s
    menace_memory: 10s # A menace cannot be fought, so it is still around long after it was last seen.
    earshot: 6 # Walking can be heard from a little less than this distance.
    cone_margin: 0.8
    cone_margin_angle: 12
    stalk_within: 7
    patience: 10s
    loot_within: 5
    loot_patience: 8s
    follow_distance: 2.2

  sneak:
    extends: standard
    about: Keeps out of cones, and takes guards down from behind.

  fight:
    extends: standard
    about: Shoots on sight.
    stance: attack

  rush:
    extends: standard
    about: Sprints to the goals that the contract needs, and takes no notice of guards.
    stance: ignore
    optional_goals: false
    loot_within: 0

  follow:
    extends: standard
    about: A person's crewmate, which keeps close, stays quiet and leaves the choices to the person.
    # It does not spoil a person's bonus for a peaceful run, until one of the crew is down.
    holds_fire: all(players(), alive(it))
    hurries: distance(self, it) > 3.3 and is_at_an_exit(it) and goals_met()
    picks_jobs: false # That is left to a person, even while the person is down or away.
    min_appeal: 100
    loot_within: 0

  substitute:
    extends: follow
    about: Plays for a person who is disconnected, and makes no choices on their behalf.
    makes_choices: false

functions:
  is_alerted:
    about: Whether an enemy is fully suspicious, which one that has no `sight` always is.
    takes: { who: agent }
    gives: not has(who, 'sight') or who.sight.suspicion == 1
  is_a_goal:
    about: Whether one of this level's goals is `at` an agent.
    takes: { thing: agent }
    gives: any(goals(), it.at == thing)
  is_at_an_exit:
    about: Whether an agent stands by an `exit`.
    takes: { who: agent }
    gives: any(all_with('exit'), has(it, 'position') and distance(it, who) < 2.2)
