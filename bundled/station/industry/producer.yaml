events:
  batch_wanted:
    about: Sent to a producer that is about to start. Cancel it, and send `stalled` to say why.
  finished:
    about: Sent to a producer for each agent that comes out.
    fields:
      what: agent

functions:
  needed_by:
    about: How many of a kind one batch takes.
    takes: { maker: agent, kind: { ref: agents } }
    gives: size(filter(maker.producer.needs, it == kind))
  is_short_of:
    takes: { maker: agent, kind: { ref: agents } }
    gives: size(filter(carried(maker), definition(it) == kind)) < needed_by(maker, kind)
  fodder_for:
    about: The list of what a player has that a producer is short of.
    takes: { maker: agent, who: agent }
    gives: filter(carried(who), is_short_of(maker, definition(it)))

procedures:
  order_input:
    about: Asks for the nearest free goods of a kind to be brought to the calling producer, if it is short of them.
    takes: { kind: { ref: agents } }
    do:
      - return_if: stock_at(self, kind) >= needed_by(self, kind)
      - find: { in: all_of(kind), as: load, where: "has(load, 'goods') and can_be_had(load)", else: [return] }
      - destroy: load.goods.claimed_by
      - emit:
          event: help_wanted
          to: world
          with: { site: self, name: feed, trade: "${load.goods.by}", load: load, label: "Bringing ${load}", urgency: 20 }

components:
  producer:
    about: Asks for its inputs, waits for them and for room, works, and announces that it has `finished`.
    settings:
      needs: { type: { list: { ref: agents } }, about: What a batch takes. Each must have `goods`. }
      makes: { type: { ref: agents }, about: Any agent. }
      draws_from: { type: { ref: tables }, about: "With this, each thing that it makes is drawn from here instead." }
      count: { default: 1, min: 1, max: 20, about: How many to a batch. }
      takes: { default: 20s, min: 1 }
      room: { default: 4, about: It waits while so many of its own lie before it. }
      daily: { default: 0, min: 0, about: "Batches a day, half in each shift. At 0 there is no limit." }
    state:
      working: false
      progress: 0s
      left: { type: number, start: ceil(this.daily / 2), about: Batches that it may still start. }
      made: { type: { list: agent }, about: What lies before it. }
      batches: { default: 0, about: How many it has ever finished. }
    details:
      about:
        text: ${definition(self).about}
      left:
        order: 1
        when: this.daily > 0
        text: "Batches left: ${floor(this.left)} (${this.daily} a day)"
    interactions:
      load:
        label: Put in ${fodder_for(self, user)[0]}
        when: size(fodder_for(self, user)) > 0
        do:
          - carry: { agent: "fodder_for(self, user)[0]", slot: input }
          - effect: { sound: put_down }
    on:
      ask:
        every: 2s
        when: works(self)
        do:
          - each: { in: this.needs, do: [{ call: { procedure: order_input, with: { kind: "${it}" } } }] }
      worked:
        when: event.name == 'feed'
        do:
          - carry: { agent: event.load, slot: input }
      shift_began:
        scope: world
        do:
          - set: { this.left: "min(this.daily, this.left + this.daily / 2)" }
      start:
        every: 1s
        when: works(self) and not this.working
        do:
          - set: { this.made: "filter(this.made, it != none and holder(it) == none and distance(self, it) < 2)" }
          - let: { lacking: "find_first(this.needs, is_short_of(self, it))" }
          - cases:
              - when: this.daily > 0 and this.left < 1
                do: [{ emit: { event: began, with: { doing: Resting until the next shift } } }, return]
              - when: lacking != none
                do: [{ emit: { event: stalled, with: { why: "Needs ${lacking.name}" } } }, return]
              - when: size(this.made) >= this.room
                do: [{ emit: { event: stalled, with: { why: No room for more } } }, return]
          - emit: { event: batch_wanted, else: [return] }
          - set: { this.working: true, this.progress: 0, this.left: "max(0, this.left - 1)" }
          - each:
              in: this.needs
              as: kind
              do:
                - destroy: find_first(carried(self), definition(it) == kind)
      work:
        every: 1s
        when: works(self) and this.working
        do:
          - set: { this.progress: this.progress + 1s }
          - emit: { event: began, with: { doing: "Making ${this.draws_from == none ? this.makes.name : 'gear'}" } }
          - return_if: this.progress < this.takes
          - set: { this.working: false, this.batches: this.batches + 1 }
          - repeat:
              times: this.count
              do:
                - spawn:
                    agent: "${this.draws_from == none ? this.makes : roll(this.draws_from)}"
                    at: ahead(self, self.position.facing + 22 * ((size(this.made) + 1) % 3 - 1), 1.1)
                    as: product
                - append: { this.made: product }
                - effect: { at: product, sound: chime, burst: { color: "#6fe6a0", count: 6 } }
                - emit: { event: finished, with: { what: product } }

  supplies_crew:
    about: What it makes is taken to the crew's stash.
    on:
      finished:
        do:
          - attach: { component: goods, to: event.what, with: { home: storage } }

  capped:
    about: It makes no more while there are so many of what it makes.
    requires: [producer]
    settings:
      most: 10
    on:
      batch_wanted:
        when: count(self.producer.makes) >= this.most
        do:
          - emit: { event: stalled, with: { why: "${this.most} is enough" } }
          - cancel

  needs_beds:
    about: It makes no sleeper for whom there is no bed.
    requires: [producer]
    on:
      batch_wanted:
        when: gives(self.producer.makes, 'sleepy') and size(all_with('sleepy')) >= count('bunk') - count('own_bunk')
        do:
          - emit: { event: stalled, with: { why: Needs a spare bunk } }
          - cancel
