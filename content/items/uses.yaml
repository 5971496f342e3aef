# What loot does when it is used. Each fits on any item.
components:
  buys:
    about: Used at something that `vends`, it is spent on that.
    on:
      used:
        do:
          - find:
              within: 2
              having: vends
              where: works(it)
              then:
                - spawn: { agent: "${result.vends.agent}", at: event.by }
                - effect: { sound: terminal, text: Thank you }
                - destroy: self
              else:
                - effect: { to: event.by, sound: dry_click, text: Find a vending machine that works }

  vends:
    about: Sells one thing, for whatever `buys`.
    settings:
      agent: { type: { ref: agents }, default: medkit }

  shatters:
    about: Thrown, it goes off where it lands.
    on:
      landed:
        priority: -10
        when: has(event.by, 'inventory')
        do:
          - effect: { sound: glass }
          - emit: { event: detonated, with: { by: event.by } }
          - destroy: self

  charts:
    about: Puts every room on the crew's map.
    on:
      used:
        do:
          - emit: { event: charted, to: event.by }

  flings:
    about: Throws back everyone near its user, and leaves them reeling.
    settings:
      radius: 3.5
    on:
      activated:
        do:
          - effect: { sound: whoosh, burst: { color: "#b8f4ff", count: 30 }, shake: 0.4 }
          - each:
              within: this.radius
              having: body
              where: it != event.by and exposed(self, it)
              do:
                - shove: { agent: it, facing: "bearing(self, it)", metres: 2.5 }
                - emit: { event: stunned, to: it }

  clubs:
    about: Deals a blunt blow to whoever is just ahead of its user.
    settings:
      damage: 30
    on:
      used:
        when: not has(self, 'cycling')
        do:
          - attach: { component: cycling, for: 700ms }
          - effect: { sound: whoosh }
          - find:
              near: ahead(self, event.by.position.facing, 0.8)
              within: 0.9
              having: health
              where: it != event.by and alive(it) and not allied(it, event.by) and exposed(self, it)
              then:
                - effect: { at: result, sound: thud }
                - emit: { event: damage, to: result, with: { amount: this.damage, kind: blunt, source: event.by } }

agents:
  fizzy_drink:
    extends: item
    name: Fizzy drink
    about: Drink it to get back 10 health. It is also good for throwing.
    components:
      item: { quick: false }
      remedy: { heals: 10 }
      explained: {}
      look:
        parts:
          can: { size: [0.16, 0.16, 0.26], color: "#ff6ec7" }
          top: { size: [0.13, 0.13, 0.03], at: [0, 0, 0.26], color: "#eaffff", glow: true }
