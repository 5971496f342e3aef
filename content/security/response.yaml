# What a ship does as its alarm rises. It is all on one machine, so wrecking that stops it.
events:
  lockdown_ended:
    about: Sent to whatever locked the doors down, when its time may be up.

components:
  locks_down:
    about: At its level of alarm, it jams every door that has power, for a while.
    settings:
      level: 2
      lasts: 25s
    state:
      doors: { type: { list: agent } }
      until: 0s
    on:
      alarm_changed:
        scope: world
        do:
          - if:
              when: world.alarm.level < event.from
              then:
                - set: { this.until: time }
                - emit: lockdown_ended
          - return_if: world.alarm.level <= event.from or world.alarm.level < this.level or not works(self)
          - each:
              having: door_motor
              where: works(it)
              do:
                - set: { it.door.jammed: true }
                - append: { this.doors: it }
          - set: { this.until: time + this.lasts }
          - emit: { event: lockdown_ended, after: this.lasts }
          - each:
              in: players()
              do:
                - effect: { to: it, at: it, sound: clamps, text: Lockdown. Doors must be forced., color: "#ff8a7a" }
      lockdown_ended:
        # The timer of an earlier lockdown must not end this one.
        when: time + 10ms >= this.until
        do:
          - each:
              in: this.doors
              do:
                - set: { it.door.jammed: false }
          - set: { this.doors: [] }

  musters:
    about: A ship is better manned against a larger crew. On arrival it adds guards, out of sight.
    settings:
      second: { default: 1, about: "Guards for the second of the crew, for each step of risk. Being able to revive is worth most." }
      others: { default: 0.5, about: "The same, for each after that." }
    on:
      arrived:
        scope: world
        when: target == world and has(world, 'site') and size(players()) > 1
        do:
          - repeat:
              times: round(risk() * (this.second + this.others * (size(players()) - 2)))
              do:
                - find:
                    having: patrol_point
                    where: is_unwatched(it, 14) and has_path(it, world.site.starts[0])
                    best: random()
                    then:
                      - spawn: { agent: "${roll('guards')}", at: result, facing: random() * 360 }

  reinforces:
    about: Each rise to its level of alarm, or past it, brings guards aboard, out of the crew's sight.
    settings:
      level: 2
      table: { type: { ref: tables }, default: reinforcements }
      distance: { default: 12, about: The least metres from any of the crew. }
    on:
      alarm_changed:
        scope: world
        when: world.alarm.level > event.from and world.alarm.level >= this.level and works(self)
        do:
          - repeat:
              times: risk()
              do:
                - find:
                    having: patrol_point
                    as: spot
                    where: is_unwatched(spot, this.distance)
                    best: random() * 10 - distance(spot, world.alarm.lead)
                    else: [break]
                - spawn: { agent: "${roll(this.table)}", at: spot, as: recruit }
                - emit: { event: summoned, to: recruit, with: { to: world.alarm.lead } }

  jump_drive:
    about: At the top level of alarm it counts down, and then the ship leaves with whoever is aboard. It waits while it has no power.
    settings:
      level: 3
      takes: 75s
    on:
      alarm_changed:
        scope: world
        do:
          - if:
              when: world.alarm.level < this.level
              then:
                - detach: { component: countdown, from: world }
              else:
                - attach: { component: countdown, to: world, with: { left: this.takes, drive: self } }

  countdown:
    about: On `world`. When it runs out, the job is lost.
    state:
      left: { type: duration, min: 0 }
      drive: { type: agent, about: It runs only while this works. }
    on:
      count:
        every: 1s
        when: works(this.drive)
        do:
          - set: { this.left: this.left - 1s }
          - if: { when: this.left <= 10s, then: [{ effect: { sound: beep } }] }
          - return_if: this.left > 0
          - effect: { sound: blast, text: The ship has jumped, color: "#ff5a5a", shake: 1 }
          - detach: countdown
          - emit: { event: job_lost, with: { cause: The ship jumped away } }

functions:
  is_unwatched:
    about: Whether a place is out of the sight of all the crew, and not near any.
    takes: { place: point, metres: number }
    gives: not any(players(), distance(it, place) < metres or sees(it, place))

agents:
  alarm_hub:
    extends: machine
    name: Alarm hub
    about: Locks the doors, calls for help and starts the jump drive. Wreck it, and the alarm is only a noise.
    components:
      health: { max: 120 }
      small_target: {}
      musters: {}
      locks_down: {}
      reinforces: {}
      jump_drive: {}
      look:
        fixed: true
        signs:
          name: { text: Alarm hub, color: "#ff8a7a", when: alive(self) }
        parts:
          rack: { size: [0.36, 0.9, 1.3], at: [-0.32, 0, 0], color: "#4a2530" }
          lights: { size: [0.38, 0.7, 0.1], at: [-0.31, 0, 1.24], color: "#ff3a3a", glow: true, pulse: 1, when: works(self) }
          dish: { size: [0.1, 0.5, 0.1], at: [-0.32, 0, 1.4], color: "#dfe8ff", spin: 90, when: works(self) }

tables:
  reinforcements:
    about: Who answers an alarm.
    entries:
      guard: { weight: 2 }
      trooper: { weight: 2 }

hud:
  countdown:
    slot: top
    order: 1
    when: has(world, 'countdown')
    text: "${works(world.countdown.drive) ? 'The ship jumps in' : 'The jump is held at'} ${ceil(world.countdown.left)} s"
    color: "#ffb35a"
