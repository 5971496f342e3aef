events:
  extracted:
    about: Sent to each crew member who gets out.
  departed:
    about: Sent to `world` once the crew has gone out by the airlock.

components:
  way_out:
    about: Takes the crew off the ship, once all who can stand are near it.
    settings:
      gathers: { default: 5, about: Metres within which the crew must be. }
      label: { type: phrase, about: "The prompt for leaving, where the crew is not on a ship." }
    state:
      ready: { default: true, about: Nobody who can stand is missing. }
    on:
      muster:
        every: 250ms
        do:
          - set: { this.ready: size(missing_from(self)) == 0 }
    interactions:
      leave:
        label: "${way_out_label(self)}${size(down_away_from(self)) > 0 ? leaving_behind(down_away_from(self)) : ''}"
        purpose: leave
        hold: "nothing_left_to_do() ? 1s : 2s"
        # Giving up should not be the first thing that a new crew is offered.
        when: this.ready and (time > 10s or nothing_left_to_do())
        do:
          - effect: { sound: airlock, flash: "#5affc8" }
          - each:
              in: players()
              where: distance(self, it) <= this.gathers
              do:
                - emit: { event: extracted, to: it }
          - emit: { event: departed, to: world }
      wait:
        label: Wait for the crew (${round(straggler(self))} m away)
        when: not this.ready
        do:
          - effect: { to: user, sound: dry_click, text: Everyone must be here }

functions:
  nothing_left_to_do:
    about: Whether the crew can leave without giving up a job.
    gives: goals_met() or size(goals()) == 0
  way_out_label:
    about: The start of the airlock's prompt.
    takes: { lock: agent }
    cases:
      - { when: not nothing_left_to_do(), says: Abandon the job }
      - { when: lock.way_out.label != '', says: "${lock.way_out.label}" }
      - { when: "has(world, 'sun')", says: Lift off }
      - { says: Leave the ship }
  straggler:
    about: The metres to a player who is still missing from an airlock. If the last has just arrived, they are at the edge of its range.
    takes: { lock: agent }
    gives: "size(missing_from(lock)) > 0 ? distance(lock, missing_from(lock)[0]) : lock.way_out.gathers"
  down_away_from:
    about: The players who are down, and too far from an airlock to be taken along.
    takes: { lock: agent }
    gives: filter(players(), not alive(it) and distance(lock, it) > lock.way_out.gathers)
  leaving_behind:
    about: The end of the airlock's prompt, while leaving would strand some players.
    takes: { stranded: { list: agent } }
    says: ", leaving ${size(stranded) == 1 ? known_as(stranded[0]) : 'those who are down'} behind"
  missing_from:
    about: The players who can stand, and are not yet at an airlock.
    takes: { lock: agent }
    gives: filter(players(), alive(it) and distance(lock, it) > lock.way_out.gathers)

agents:
  airlock:
    name: Airlock
    about: Where the crew comes in, and the only way out.
    components:
      exit: {}
      way_out: {}
      lamp: { color: "#5affc8", reach: 4, brightness: 0.7 }
      look:
        fixed: true
        parts:
          rim: { size: [1.5, 1.5, 0.04], color: "#5affc8", glow: true, pulse: 0.5 }
          hatch: { size: [1.3, 1.3, 0.07], color: "#1d3340" }
          seam: { size: [0.08, 1.3, 0.08], color: "#5affc8", glow: true }

sounds:
  airlock:
    caption: The airlock cycles
    zzfx: [0.7, 0, 140, 0.1, 0.35, 0.5, 4, 1, 1, 0, 0, 0, 0, 6, 0, 0, 0, 0.6]
