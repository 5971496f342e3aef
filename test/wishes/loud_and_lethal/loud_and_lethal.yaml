patches:
  agents:
    # Other guns extend the pistol, but set their own numbers.
    pistol:
      components:
        gun: &harder
          damage:
            $multiply: 1.5
          loudness:
            $multiply: 1.5
    rifle:
      components:
        gun: *harder
    shotgun:
      components:
        gun: *harder
  components:
    # Change the default, for every remedy.
    remedy:
      settings:
        heals: 40
tests:
  each_gun_is_scaled_once:
    agents:
      p: pistol
      r: rifle
      s: shotgun
    steps:
      - expect: p.gun.damage == 37.5 and r.gun.damage == 27 and s.gun.damage == 19.5
      - expect: p.gun.loudness == 15 and s.gun.loudness == 27
  a_medkit_heals_less:
    agents:
      c: crew
      m: medkit
    steps:
      - set:
          c.health.current: 10
      - give:
          agent: m
          to: c
      - play:
          as: c
          press: use
      - expect: c.health.current == 50
