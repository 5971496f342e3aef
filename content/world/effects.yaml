# Visuals that are only shown. The agents and components that use them are in their own files.
emitters:
  smoke:
    about: A thin, dark column that rises from a wreck.
    rate: 6
    lifetime: [1.2s, 1.8s]
    size: [0.16, 0.24]
    speed: [0.6, 0.9]
    rise: [70, 90]
    area: 0.12
    color: ["#23252d", "#565b69"]
    scale: [0.6, 1.6, 2.2]
    fade: [0, 0.35, 1]
  sparks:
    about: Hot streaks that fall and die.
    count: [8, 12]
    lifetime: [250ms, 500ms]
    size: 0.04
    speed: [2.5, 6]
    rise: [0, 55]
    gravity: 12
    stretch: 40ms
    color: ["#fff3c4", "#ff9d3a"]
    glow: true

beams:
  line_of_fire:
    about: Shows where a gun that is winding up will shoot.
    color: "#ff8a78"
    width: 0.035
    length: 20
    dash: 0.35
    gap: 0.25
    speed: 3

trails:
  thrown:
    about: Shows the path of something that has been thrown.
    width: 0.14
    lifetime: 450ms
    color: ["#fff3c4", "#ffb35a"]
    fade: [0.1, 0.6]
    glow: 0.3

decals:
  scorch:
    about: What a blast leaves on the floor. Its size is for a blast with a radius of 1 m, so show it with a `scale`.
    shape: blot
    size: [1, 1.15]
    turn: [0, 360]
    color: "#0c0a0a"
    fade: 0.15
    duration: 3m
    fade_out: 20s

tints:
  hurt:
    about: Red edges that warn a player who is close to going down.
    when: has(self, 'health') and alive(self) and self.health.current <= 0.3 * self.health.max
    strength: 0.6 - self.health.current / max(1, self.health.max)
    color: "#b3121f"
    pulse: 1
