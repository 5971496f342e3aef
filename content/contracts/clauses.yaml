# For the optional goals that contracts share.
functions:
  is_killing:
    about: Whether one who has just died was a living enemy, and was not merely knocked out.
    takes: { who: agent }
    gives: has(who, 'mortal') and not who.mortal.knocked_out
  has_spotted_crew:
    about: Whether a guard or a camera is after one of the crew, rather than a decoy.
    takes: { who: agent }
    gives: has(who, 'watch') and has(who.watch.quarry, 'pilot')
