events:
  performed:
    about: Sent to a part as its skill lands.
    fields: { by: agent, at: point }
  reached:
    about: Sent to a part for each robot or barrel that its skill lands on.
    fields: { by: agent, who: agent, at: point }
  flung:
    about: Sent to a robot to slide it to a cell.
    fields: { to: point }

components:
  skill:
    about: Something that a part lets its robot do. A mod adds a new effect with a component that hears `reached`.
    settings:
      label: phrase
      about: phrase
      aim: { type: { one_of: [foe, friend, ground, around] }, default: foe }
      cost: 40
      least: { default: 1, about: The fewest cells away that it can be aimed. }
      range: 1
      direct: { default: false, about: It needs a clear line. }
      splash: { default: 0, about: "Cells round where it lands that it reaches too, for half the harm." }
      power: 0
      mends: 0
      charges: 0
      push: { default: 0, about: "1 knocks back a cell, and -1 pulls." }
      missile: { ref: agents }
      sound: { ref: sounds }
    on:
      performed:
        do:
          - if:
              when: this.splash > 0
              then:
                - effect: { at: event.at, sound: boom, burst: { color: "#f2eee4", count: 34 }, shake: 0.4 }
          - each:
              in: reached_by(self, event.at)
              where: alive(it)
              do:
                - emit: { event: reached, with: { by: event.by, who: it, at: event.at } }
      harm:
        event: reached
        priority: 10
        when: this.power > 0
        do:
          - let: { likely: "harm(self, event.by, event.who, event.at)" }
          - if:
              when: this.splash == 0 and side_bonus(event.who, event.by) > 1
              then:
                - effect: { at: event.who, text: "${side_hit(event.who, event.by)}!", color: "#ffe27a", shake: 0.25 }
          - emit:
              event: damage
              to: event.who
              with: { amount: round(likely * (0.9 + 0.2 * random())), kind: skill, source: event.by }
      mend:
        event: reached
        when: this.mends > 0
        do:
          - let: { gain: "mending(self, event.who)" }
          - set: { event.who.health.current: event.who.health.current + gain }
          - effect: { at: event.who, text: "+${gain}", color: "#6fe6a0", burst: "#6fe6a0" }
          - emit: { event: learnt, to: event.by, with: { points: ceil(gain / 2) } }
      charge:
        event: reached
        when: this.charges != 0 and alive(event.who) and has(event.who, 'solar_battery')
        do:
          - effect: { at: event.who, burst: "#ffd23c" }
          - emit: { event: charged, to: event.who, with: { amount: this.charges } }
      push:
        event: reached
        when: this.push != 0 and alive(event.who) and has(event.who, 'robot') and can_push(self, event.by, event.who)
        do:
          - emit: { event: flung, to: event.who, with: { to: "pushed_to(self, event.by, event.who)" } }
  braces:
    on:
      performed:
        do:
          - attach: { component: braced, to: event.by }

functions:
  quarter:
    about: The nearest of east, south, west and north to the way from one place to another.
    takes: { from: point, to: point }
    gives: 90 * round(bearing(from, to) / 90)
  is_vacant:
    takes: { place: point }
    gives: tile_at(place) != none and not tile_at(place).solid and piece_at(place) == none
  blocks_shot:
    takes: { place: point, shooter: agent, over: number }
    gives: height_at(place) > over or (piece_at(place) != none and piece_at(place) != shooter)
  has_line:
    takes: { shooter: agent, from: point, to: point }
    gives: not any(cells_between(from, to), blocks_shot(it, shooter, max(height_at(from), height_at(to)) + 0.5))
  in_range:
    takes: { part: agent, from: point, to: point }
    gives: >
      cells_apart(from, to) >= part.skill.least and cells_apart(from, to) <= part.skill.range
      and (not part.skill.direct or has_line(holder(part), from, to))
  suits:
    about: Whether a skill can be aimed at this robot or barrel.
    takes: { part: agent, who: agent }
    cases:
      - { when: "not has(who, 'hittable') or not alive(who)", gives: false }
      - { when: part.skill.aim == 'around', gives: who == holder(part) }
      - { when: part.skill.aim == 'friend', gives: team_of(who) == team_of(holder(part)) }
      - { when: part.skill.aim == 'foe', gives: team_of(who) != team_of(holder(part)) }
  can_use:
    takes: { part: agent, at: point }
    gives: >
      charge(holder(part)) >= part.skill.cost and in_range(part, holder(part), at)
      and (part.skill.aim == 'ground' ? is_vacant(at) : suits(part, piece_at(at)))
  reached_by:
    about: Its own robot is never harmed.
    takes: { part: agent, at: point }
    gives: filter(standing(), cells_apart(it, at) <= part.skill.splash and (it != holder(part) or part.skill.aim == 'friend'))
  mending:
    takes: { part: agent, who: agent }
    gives: min(round(part.skill.mends * might(holder(part))), who.health.max - who.health.current)
  pushed_to:
    takes: { part: agent, from: point, who: agent }
    gives: cell(ahead(who, quarter(from, who), part.skill.push))
  can_push:
    about: Only to where it could walk back from.
    takes: { part: agent, from: point, who: agent }
    let: { to: "pushed_to(part, from, who)" }
    gives: is_vacant(to) and abs(height_at(to) - height_at(who)) <= who.piece.climb
