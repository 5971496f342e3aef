# A need is a component that injects a behaviour when it presses, so it fits on anything that can move.
events:
  mood_weighed:
    about: Sent now and then to one with `morale`. Add to `level` to move it.
    fields:
      level: 0.6

functions:
  is_at_leisure:
    about: Whether someone can be called away by a need.
    takes: { who: agent }
    gives: alive(who) and not has(who, 'engrossed') and not has(who, 'companion') and not has(who, 'wary')
  hunger_label:
    takes: { full: number }
    cases:
      - { when: full < 0.15, says: Starving }
      - { when: full < 0.4, says: Hungry }
      - { says: Fed }

components:
  engrossed:
    about: It is seeing to one need, and no other interrupts that.

  food:
    requires: [goods]
    settings:
      fills: { default: 0.6, about: The share of a stomach. }
      cheers: { default: 0, about: What it adds to morale until the next meal. }

  hungry:
    about: Eats what `food` it can find, and starves without.
    settings:
      lasts: { default: 8m, about: From full to empty. }
      starving: { default: 0.4, about: Damage in a second. }
    state:
      full: { type: number, min: 0, max: 1, start: 0.7 + 0.3 * random() }
      cheer: 0
    details:
      full: { text: "${hunger_label(this.full)}: ${round(100 * this.full)}%" }
    on:
      digest:
        every: 5s
        when: alive(self) and not has(self, 'companion')
        do:
          - set: { this.full: this.full - 5s / this.lasts }
          - if:
              when: this.full == 0
              then:
                - emit: { event: damage, with: { amount: 5 * this.starving, kind: hunger } }
          - return_if: this.full >= 0.4 or not is_at_leisure(self)
          - find:
              having: food
              where: can_be_had(it)
              best: 100 * it.food.cheers - distance(self, it)
              then:
                - inject: { behaviour: eating, with: { dish: result } }
      mood_weighed:
        do:
          - set: { event.level: "event.level + (this.full < 0.25 ? -0.3 : this.cheer)" }

  morale:
    about: From 0 to 1. At 0 it walks and works at half the pace that it does at 1.
    state:
      level: { default: 0.6, min: 0, max: 1 }
    details:
      level: { order: -1, text: "Morale: ${round(100 * this.level)}%" }
    on:
      brood:
        every: 10s
        when: alive(self)
        do:
          - let:
              stuffy: "air_at(self) < 0.8 ? 0.2 : 0"
              uncomfortable: "abs(degrees_at(self) - 22) > 11 ? 0.15 : 0"
          - emit:
              event: mood_weighed
              with: { level: 0.6 - stuffy - uncomfortable }
              then:
                - set: { this.level: this.level + (result.level - this.level) / 4 }

behaviours:
  eating:
    state:
      dish: agent
    start: eat
    states:
      eat:
        grants: { engrossed: {} }
        do:
          - return_if: this.dish == none or not can_be_had(this.dish)
          - destroy: this.dish.goods.claimed_by
          - set: { this.dish.goods.claimed_by: self }
          - emit: { event: began, with: { doing: Going to eat } }
          - move_to: { to: this.dish, within: 1.2, speed: speed_of(self) }
          - return_if: this.dish == none or not is_loose(this.dish) or distance(self, this.dish) >= 2
          - carry: { agent: this.dish, slot: hand }
          - emit: { event: began, with: { doing: Eating } }
          - effect: { sound: munch }
          - wait: 4s
          - return_if: this.dish == none
          - set: { self.hungry.full: self.hungry.full + this.dish.food.fills, self.hungry.cheer: this.dish.food.cheers }
          - destroy: this.dish
        exit:
          - if:
              when: this.dish != none and this.dish.goods.claimed_by == self
              then:
                - set: { this.dish.goods.claimed_by: none }
                - release: "holder(this.dish) == self ? this.dish : none"
        next:
          fed: { done: true }
      fed: { end: true }
