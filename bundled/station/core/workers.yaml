# A drone and a colonist work alike. They differ in their trades, and in whether `move_to` walks or flies.
events:
  chore_dropped:
    about: Sent to a worker that is to give up its chore, or has finished it.
  idled:
    about: Sent to a worker that has found nothing to do.

functions:
  trade_of:
    about: A worker's own agent for a trade, or none.
    takes: { who: agent, kind: { ref: agents } }
    gives: find_first(carried(who), is(it, kind))
  priority_of:
    takes: { who: agent, kind: { ref: agents } }
    let: { own: "trade_of(who, kind)" }
    gives: "own == none ? 0 : own.trade.priority"
  weight_of:
    takes: { thing: agent }
    gives: "has(thing, 'goods') ? thing.goods.weight : 0"
  can_take:
    takes: { who: agent, task: agent }
    gives: >-
      task.chore.worker == none and time >= task.chore.shunned_until and priority_of(who, task.chore.trade) > 0
      and (task.chore.load == none or is_loose(task.chore.load) and weight_of(task.chore.load) <= who.worker.strength)
  pace_of:
    about: How fast someone goes and works, as a share of the usual.
    takes: { who: agent }
    gives: "has(who, 'morale') ? 0.6 + 0.6 * who.morale.level : 1"
  speed_of:
    takes: { who: agent }
    cases:
      - { when: "has(who, 'flight')", gives: pace_of(who) * who.flight.speed }
      - { when: "has(who, 'body')", gives: pace_of(who) * who.body.walk }
      - { gives: pace_of(who) * 3 }
  reach_of:
    about: How near it comes to its work. What flies can hover right over it.
    takes: { who: agent }
    gives: "has(who, 'flight') ? 0.4 : 1.2"

procedures:
  approach_work:
    about: Moves the calling worker to its chore's load or site. If there is no way, the worker drops the chore.
    takes: { task: agent, goal: agent }
    do:
      - move_to:
          to: goal
          within: reach_of(self)
          speed: speed_of(self)
          else:
            - set: { task.chore.shunned_until: time + 20s }
            - emit: { event: stalled, to: task.chore.site, with: { why: Cannot be reached } }
            - emit: chore_dropped

components:
  trade:
    about: One kind of work, which its worker carries as the crew carry perks.
    state:
      priority: { default: 2, min: 0, max: 3, about: At 0 it is never done. }
      skill: { default: 0, min: 0, max: 10, about: Each point makes the work a tenth faster. }

  worker:
    about: Takes on chores, if it runs the behaviour `working`.
    settings:
      trades: { type: { list: { ref: agents } } }
      strength: { default: 2, about: The greatest weight that it can carry. }
      learns: { default: 0, about: The skill that each chore brings. }
    state:
      chore: agent
    details:
      chore:
        order: -6
        when: this.chore != none
        text: "For: ${name_of(this.chore.chore.site)}"
    on:
      spawned:
        do:
          - each:
              in: this.trades
              do:
                - spawn: { agent: "${it}", as: own }
                - carry: { agent: own, slot: trade }
      destroyed:
        do:
          - each: { in: carried(self), having: trade, do: [{ destroy: it }] }

  roost:
    about: Workers that fly wait round it.

behaviours:
  working:
    about: Takes the most pressing chore that it can do, and otherwise passes the time.
    start: choose
    states:
      choose:
        do:
          - find:
              having: chore
              where: holder(self) == none and can_take(self, it)
              # A step of priority is worth a minute's wait, so nothing is put off for ever.
              best: 60 * priority_of(self, it.chore.trade) + it.chore.urgency + time - it.chore.since - distance(self, it)
              then:
                - set: { result.chore.worker: self, self.worker.chore: result }
        next:
          work: { done: true, when: self.worker.chore != none }
          idle: { done: true }

      work:
        think: 1s
        do:
          - let: { task: self.worker.chore }
          - return_if: task == none
          - let: { load: task.chore.load, trade: "trade_of(self, task.chore.trade)" }
          - emit: { event: began, with: { doing: "${task.chore.label}" } }
          - if:
              when: load != none
              then:
                - call: { procedure: approach_work, with: { task: task, goal: load } }
                - if: { when: not is_loose(load), then: [{ emit: chore_dropped }] }
                - carry: { agent: load, slot: "${has(self, 'flight') ? 'hook' : 'hand'}" }
          - call: { procedure: approach_work, with: { task: task, goal: task.chore.site } }
          - wait: task.chore.takes / pace_of(self) / (1 + trade.trade.skill / 10)
          - set: { trade.trade.skill: trade.trade.skill + self.worker.learns }
          - release: load
          - call: { procedure: complete_chore, self: task, with: { by: self } }
        exit:
          - let: { task: self.worker.chore }
          - each: { in: carried(self), where: slot(it) == 'hook' or slot(it) == 'hand', do: [{ release: it }] }
          - if: { when: task != none, then: [{ set: { task.chore.worker: none, self.worker.chore: none } }] }
        next:
          dropped: { to: choose, on: chore_dropped }
          choose: { done: true }

      idle:
        think: 1s
        do:
          - emit: { event: began, with: { doing: "${has(self, 'flight') ? '' : 'Idle'}" } }
          - if:
              when: has(self, 'flight')
              then:
                - find:
                    having: roost
                    where: holder(it) == none
                    then:
                      - move_to: { to: "ahead(result, 200 + id(self) * 47 % 140, 2 + id(self) % 3)", within: 0.3 }
              else:
                - wait: 2s + 4s * random()
                - emit: idled
                - find:
                    within: 14
                    having: room
                    best: random()
                    then:
                      - move_to: { to: "ahead(result, 360 * random(), 1.7)", within: 0.6, speed: 1.6 }
          - wait: 4s
        next:
          called: { to: choose, when: "holder(self) == none and any(all_with('chore'), can_take(self, it))" }
          choose: { done: true }

agents:
  hauling:
    name: Hauling
    about: Carries goods to machines and to stores.
    components: { trade: {} }
  farming:
    name: Farming
    about: Sows, waters and harvests.
    components: { trade: { priority: 3 } }
  repairing:
    name: Repairing
    about: Mends what is worn or damaged.
    components: { trade: { priority: 3 } }
  smuggling:
    name: Smuggling
    about: Sells contraband to visitors. Charisma helps.
    components: { trade: {} }
  towing:
    name: Towing
    about: Fetches what is out in space.
    components: { trade: { priority: 3 } }
