# What a hit is likely to do. The preview, the enemy's plans and the hit itself all go by `harm`.
functions:
  bonus_at:
    about: For a hit from so many degrees off the front. A corner counts in the target's favour.
    takes: { degrees: number }
    cases:
      - { when: abs(degrees) > 136, gives: 1.5 }
      - { when: abs(degrees) > 46, gives: 1.25 }
      - { gives: 1 }
  side_bonus:
    takes: { who: agent, from: point }
    gives: "has(who, 'robot') ? bonus_at(turn(who.position.facing, bearing(who, from))) : 1"
  side_hit:
    takes: { who: agent, from: point }
    cases:
      - { when: "side_bonus(who, from) == 1.5", says: Back }
      - { when: "side_bonus(who, from) > 1", says: Flank }
      - { says: Front }
  height_bonus:
    about: A tenth for each step of a quarter metre, up to three either way.
    takes: { who: agent, from: point }
    gives: 1 + clamp(0.4 * (height_at(from) - height_at(who)), -0.3, 0.3)
  frailty:
    takes: { who: agent }
    let:
      bracing: "has(who, 'braced') ? 0.5 : 1"
      burnout: "has(who, 'burnt_out') ? 1.25 : 1"
    gives: (1 - armour_of(who) / 100) * bracing * burnout
  blow_bonus:
    about: A blast has no side, and is half as strong beside where it lands. A punch with nowhere to go hurts more.
    takes: { part: agent, from: point, who: agent, at: point }
    cases:
      - { when: part.skill.splash > 0, gives: "part.skill.range > 0 and cells_apart(who, at) > 0 ? 0.5 : 1" }
      - { when: "part.skill.push > 0 and not can_push(part, from, who)", gives: "1.3 * side_bonus(who, from)" }
      - { gives: "side_bonus(who, from)" }
  harm:
    takes: { part: agent, from: point, who: agent, at: point }
    gives: part.skill.power * might(holder(part)) * blow_bonus(part, from, who, at) * height_bonus(who, from) * frailty(who)
