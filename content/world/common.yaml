# These functions and components are used by many parts of the game.
functions:
  aim_of:
    about: Where a player points, what a guard is after, or else straight ahead.
    takes: { who: agent }
    cases:
      - { when: "has(who, 'pilot')", gives: who.pilot.aim }
      - { when: "has(who, 'watch')", gives: who.watch.lead }
      - { gives: "ahead(who, who.position.facing, 6)" }

  exposed:
    about: Whether nothing that would stop a shot lies between two places. Smoke does not.
    takes: { from: point, to: point }
    gives: distance(ray(from, bearing(from, to), distance(from, to)), to) < 0.75

  risk:
    about: How hard this level is. In a test it is 1.
    gives: "has(world, 'site') ? world.site.level.risk : 1"

  seconds_to:
    about: Whole seconds until a time.
    takes: { limit: duration }
    gives: max(0, ceil(limit - time))

components:
  fleeting:
    about: It goes after a while.
    settings:
      lasts: 5s
    on:
      fade:
        every: this.lasts
        do:
          - destroy: self

  small_target:
    about: Shots pass it by, unless they were aimed right at it.
    on:
      incoming:
        when: distance(event.missile.flying.aim, self) > 0.8
        do: [cancel]
