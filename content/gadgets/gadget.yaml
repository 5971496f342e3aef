# A gadget is a way of being set off (`gadget` or `fused` with `one_shot`), and components that hear `activated`.
events:
  activated:
    about: Sent to a gadget to have it act. Cancel it if it cannot, and no charge is spent.
    fields:
      by: agent
      at: { type: point, about: "Where it is aimed, or where it went off." }
  rested:
    about: Sent to a gadget some time after it has been tried.
  refilling:
    about: Sent to whoever brings a gadget to a new place. Raise `charges` to give it more.
    fields:
      charges: number
  hard_pressed:
    about: Sent to a guard that is ducking or fleeing, so that it may use its kit.

components:
  gadget:
    about: Acts when it is used, a few times in each job.
    requires: [item]
    settings:
      charges: { default: 2, min: 1 }
      electronic: { default: true, about: A crash or a jammer stops it. }
      rests: { default: 5s, about: How long bots wait before they use it again. }
    state:
      left: { type: number, start: this.charges, min: 0 }
      charged_in: { type: agent, about: "The `world` where it was last charged, so that leaving and coming back gives no more." }
    details:
      charges:
        text: ${this.left} of ${this.charges} charges
    on:
      used:
        when: not has(self, 'cycling')
        do:
          - attach: { component: cycling, for: 400ms }
          - set: { self.item.ready: false }
          - emit: { event: rested, after: this.rests }
          - if:
              when: this.left == 0 or this.electronic and not works(self)
              then:
                - effect:
                    to: event.by
                    sound: dry_click
                    text: "${this.left == 0 ? 'No charge until the next job' : 'Scrambled'}"
                - return
          - emit: { event: activated, with: { by: event.by, at: aim_of(event.by) }, else: [return] }
          - set: { this.left: this.left - 1 }
      # Bots go by `item.ready`.
      rested:
        do:
          - set: { self.item.ready: this.left > 0 }
      arrived:
        scope: holder
        when: this.charged_in != world
        do:
          - emit: { event: refilling, to: target, with: { charges: this.charges }, as: refill, else: [return] }
          - set: { this.left: refill.charges, this.charged_in: world, self.item.ready: true }

  one_shot:
    about: When it goes off, it acts where it is and is used up.
    on:
      detonated:
        do:
          - emit: { event: activated, with: { by: event.by, at: self } }
          - destroy: self

  reflex:
    about: A guard that carries it uses it when hard pressed.
    on:
      hard_pressed:
        scope: holder
        do:
          - emit: { event: used, with: { by: target } }

  jammer:
    about: Electronic gadgets and walkie-talkies near it fail, unless they are its friends'. So do gadgets that are aimed near it, except one that `crashes`.
    settings:
      radius: 6
    on:
      activated:
        scope: world
        priority: 100
        when: >-
          has(target, 'gadget') and target.gadget.electronic and works(self) and not allied(self, event.by)
          and (distance(self, target) <= this.radius or distance(self, event.at) <= this.radius and not has(target, 'crashes'))
        do:
          - cancel
          - effect: { at: target, sound: radio, text: Jammed, color: "#d79bff" }
          - effect: { flash: "#d79bff" }
      jam_walkies:
        every: 1s
        when: works(self)
        do:
          - each:
              within: this.radius
              having: walkie
              where: not allied(self, holder(it))
              do:
                - attach: { component: scrambled, to: it, for: 1100ms }

agents:
  gadget:
    extends: item
    about: Extend this for a tool with charges, and add what it does.
    components:
      gadget: {}
      battery: {}
      for_sale: { price: 280 }
      explained: {}

  throwable:
    extends: item
    about: Extend this for what is thrown and goes off once, and add what it does.
    components:
      fused: { fuse: 900ms }
      one_shot: {}
      for_sale: { price: 70 }
      explained: {}
      clatters: { loudness: 0 }
      look:
        effects:
          trail: { trail: thrown, when: "has(self, 'flying')" }

tables:
  charged_gadgets:
    about: Gadgets that come back to full charge for each job. Everyone is lent one.
    entries:
      swapper: { weight: 1 }
      sidestep: { weight: 1 }
      turncoat: { weight: 1 }
      crasher: { weight: 1 }
      reflector: { weight: 1 }

  gadgets:
    about: All the tools that turn up in ships.
    entries:
      charged: { weight: 5, table: charged_gadgets }
      smoke_bomb: { weight: 2 }
      decoy: { weight: 2 }
      breaching_charge: { weight: 2 }
      extinguisher: { weight: 1 }
      air_tank: { weight: 1 }
      walkie_talkie: { weight: 1 }
