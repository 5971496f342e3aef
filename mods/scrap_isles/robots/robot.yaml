agents:
  robot:
    about: A head on a base, a body and a weapon. It carries those, and they give it all its stats and its look.
    components:
      robot: {}
      body: {}
      piece: {}
      hittable: {}
      health: {}
      turn_taker: {}
      solar_battery: {}
      orders: {}
      planner: {}
      minded: {}
      veteran: {}
      behaviour: { use: robot }
      look:
        parts:
          face: { size: [0.06, 0.24, 0.13], at: [0.14, 0, 0.8], color: "#1c1c30" }
          eyes: { size: [0.03, 0.18, 0.05], at: [0.17, 0, 0.85], color: "#fffbe0", glow: true, when: alive(self) }
          blue_head: { size: [0.3, 0.32, 0.26], at: [0, 0, 0.73], color: "#3f9bff", when: self.robot.team == 1 }
          blue_belt: { size: [0.46, 0.5, 0.1], at: [0, 0, 0.27], color: "#3f9bff", when: self.robot.team == 1 }
          aerial: { size: [0.04, 0.04, 0.18], at: [-0.06, 0.08, 0.98], color: "#dfe8ff", when: self.robot.team == 1 }
          red_head: { size: [0.3, 0.32, 0.26], at: [0, 0, 0.73], color: "#f2483c", when: self.robot.team == 2 }
          red_belt: { size: [0.46, 0.5, 0.1], at: [0, 0, 0.27], color: "#f2483c", when: self.robot.team == 2 }
          pirate_hat: { size: [0.1, 0.48, 0.14], at: [0.04, 0, 0.98], color: "#4a4266", when: self.robot.team == 2 }
          way: { size: [0.32, 0.32, 0.02], at: [0.2, -0.2, 0], turn: 45, color: "#ffffff", when: alive(self) }
          smoke: { size: [0.26, 0.26, 0.22], at: [-0.1, 0, 1.05], color: "#33303c", fade: 0.35, bob: 0.25, spin: 90, when: "has(self, 'burnt_out')" }
          shell: { size: [0.8, 0.8, 1.05], color: "#9fe8ff", fade: 0.75, when: "has(self, 'braced')" }
        signs:
          turn: { when: whose_turn() == self, text: "${name_of(self)}", color: "#ffe27a" }
          a_charge: { when: alive(self), bar: charge(self) / 100, color: "#ffd23c" }
          blue: { when: alive(self) and self.robot.team == 1, bar: health_share(self), color: "#6fc4ff" }
          red: { when: alive(self) and self.robot.team == 2, bar: health_share(self), color: "#ff7a6a" }

  scrap_heap:
    name: Wreck
    components:
      look:
        parts:
          plate: { size: [0.44, 0.32, 0.04], at: [0, 0, -0.02], turn: 25, color: "#5a5668" }
          cog: { size: [0.16, 0.16, 0.08], at: [0.2, 0.14, -0.02], turn: 60, color: "#b0763c" }
          rod: { size: [0.4, 0.05, 0.05], at: [-0.1, 0.1, 0.03], turn: -40, tilt: 14, color: "#a9a8bd" }

events:
  reckoned:
    about: Sent to a robot when its parts, its level or the packs have changed.
  wrecked:
    about: Sent to a robot a moment after it has fallen.

components:
  hittable:
    about: Skills can be aimed at it.
    requires: [health]
  robot_part:
    about: A robot has one in each slot, and its stats are their sums.
    settings:
      slot: { one_of: [base, body, weapon] }
      health: 0
      speed: { default: 0, about: Charge that it gains in a beat. }
      move: { default: 0, about: Cells that a full battery takes it. }
      climb: 0
      armour: { default: 0, about: The percentage of harm that it stops. }
      price: 30
  robot:
    requires: [health, piece, turn_taker]
    settings:
      parts: { type: { list: { ref: agents } }, about: What it is built with. }
      bounty: { default: 12, about: Scrap for its wreck. }
    state:
      team: 1
      call_sign: { type: phrase, about: "Its name, if that is not its definition's." }
      named: false
      mind: { type: text, default: tactician, about: What plays it while no player does. }
      fielded: { default: true, about: It is one of the five who land. }
    on:
      spawned:
        do:
          - call: { procedure: build_parts, with: { kinds: this.parts } }
      content_changed:
        do:
          - emit: reckoned
      reckoned:
        do:
          - let: { lost: "max(0, self.health.max - self.health.current)" }
          - attach:
              component: health
              with: { max: "max(1, round(sum(parts_of(self), it.robot_part.health) * might(self)))" }
          - set: { self.health.current: "alive(self) ? max(1, self.health.max - lost) : 0" }
          - attach: { component: piece, with: { climb: "sum(parts_of(self), it.robot_part.climb)" } }
      damaged:
        do:
          - effect: { text: "-${event.amount}", color: "#ffffff", sound: clank, burst: { color: "#ffd23c", count: 8 } }
      died:
        do:
          - effect: { sound: wind_down }
          - emit: { event: wrecked, after: 700ms }
      wrecked:
        when: not alive(self)
        do:
          - effect: { sound: clatter_down, burst: { color: "#8f8ea3", count: 26 }, shake: 0.3 }
          - spawn: { agent: scrap_heap }
          - carry: { agent: self, by: world }

procedures:
  fit_part:
    about: Puts a part on `self`. The part that was in its slot goes to `campaign`.
    takes: { part: agent }
    do:
      - each:
          in: parts_of(self)
          where: it.robot_part.slot == part.robot_part.slot
          do:
            - carry: { agent: it, by: campaign }
      - carry: { agent: part }
      - emit: reckoned
  build_parts:
    about: Makes new parts and puts them on `self`.
    takes: { kinds: { list: { ref: agents } } }
    do:
      - each:
          in: kinds
          do:
            - spawn: { agent: "${it}", as: part }
            - call: { procedure: fit_part, with: { part: part } }
  overhaul:
    about: Makes `self` as good as new.
    do:
      - set: { self.health.dead: false, self.health.current: self.health.max, self.orders.deed: wait }
      - detach: { component: burnt_out }
      - detach: { component: braced }
      # A behaviour stops for good at death.
      - detach: { component: behaviour }
      - attach: { component: behaviour, with: { use: robot } }

functions:
  parts_of:
    takes: { who: agent }
    gives: filter(carried(who), has(it, 'robot_part'))
  skills_of:
    about: The parts that give it something to do.
    takes: { who: agent }
    gives: filter(carried(who), has(it, 'skill'))
  weapon_of:
    takes: { who: agent }
    gives: find_first(parts_of(who), it.robot_part.slot == 'weapon')
  speed_of:
    takes: { who: agent }
    gives: max(1, sum(parts_of(who), it.robot_part.speed))
  move_of:
    takes: { who: agent }
    gives: max(1, sum(parts_of(who), it.robot_part.move))
  armour_of:
    takes: { who: agent }
    gives: sum(parts_of(who), it.robot_part.armour)
  health_share:
    takes: { who: agent }
    gives: who.health.current / who.health.max
  name_of:
    takes: { who: agent }
    says: "${has(who, 'robot') and who.robot.named ? who.robot.call_sign : definition(who).name}"
  stats_of:
    takes: { who: agent }
    says: Speed ${speed_of(who)}, move ${move_of(who)}, armour ${armour_of(who)}%
  standing:
    about: All on the island that can be hit.
    gives: filter(all_with('hittable'), alive(it) and holder(it) == none)
  team_of:
    about: 0 for what is not a robot.
    takes: { who: agent }
    gives: "has(who, 'robot') ? who.robot.team : 0"
  squad:
    about: A team's robots that are on their feet.
    takes: { team: number }
    gives: filter(standing(), team_of(it) == team)
  foes_of:
    takes: { who: agent }
    gives: squad(3 - who.robot.team)
