# The screens work out a wheel's angle from the game's clock, and not with `ease`. Every player then sees the same
# angle, even one who opens the menu halfway through a spin.
functions:
  winning_place:
    about: Which of a wheel's places was last drawn, from 0.
    takes: { wheel: agent, places: number }
    gives: floor(wheel.wagering.landing * places)
  resting_angle:
    about: The angle that puts the place at some share of the way round a wheel at the top.
    takes: { share: number, places: number }
    gives: 360 - 360 * floor(share * places) / places
  wheel_angle:
    about: The degrees by which a wheel with so many places is turned now.
    takes: { wheel: agent, places: number }
    let:
      speed: wheel.wagering.speed
      slows_for: max(0.01, wheel.wagering.slows_for)
      start: resting_angle(wheel.wagering.last_landing, places)
      end: resting_angle(wheel.wagering.landing, places)
      at_closing: start + speed * (wheel.wagering.closes_at - wheel.wagering.started_at)
      coast: 360 + turn(at_closing, end) # The degrees that it turns while it slows.
      left: clamp(1 - (time - wheel.wagering.closes_at) / slows_for, 0, 1)
    cases:
      - { when: not wheel.wagering.spinning, gives: end }
      - { when: not wheel.wagering.closed, gives: start + speed * (time - wheel.wagering.started_at) }
      # This power makes it begin to slow from the speed that it had.
      - { gives: "end - coast * pow(left, speed * slows_for / coast)" }
  betting_time_left:
    about: The share that is left of the time in which a wheel takes bets.
    takes: { wheel: agent }
    gives: (wheel.wagering.closes_at - time) / max(0.1, wheel.wagering.closes_at - wheel.wagering.started_at)

menus:
  wheel_game:
    about: Extend this for the menu of a game whose wheel `start_spin` starts.
    extends: table_game
    items:
      countdown:
        into: results
        when: self.wagering.spinning
        label: "${self.wagering.closed ? 'No more bets' : 'Place your bets'}"
        card:
          time_left: { bar: betting_time_left(self), color: "#ffe27a", decorative: true }
