# Harm arrives as the event `damage`, and any component may change it before `health` takes what is left.
# Handlers run from the highest `priority` down: multipliers at 10, armour at 0, this shield at -10, `health` at -100.
events:
  recharging:
    about: Sent to a shield's owner before it gains charge. Change `amount` to make it quicker or slower.
    fields:
      amount: number

components:
  shield:
    about: Soaks up harm, and grows back once its owner has been left alone for a while.
    requires: [health]
    settings:
      capacity: { default: 25, min: 1, about: The harm that it can soak up. }
      delay: { default: 5s, about: From the last hit until it starts to grow back. }
      rate: { default: 10, about: Charge gained in a second. }
    state:
      charge: { type: number, start: this.capacity, min: 0 }
      hit_at: 0s
    on:
      soak:
        event: damage
        priority: -10
        # It stops what is fast. A thrown bottle or a takedown passes through.
        when: alive(self) and event.kind != 'blunt' and event.kind != 'takedown'
        do:
          - let: { soaked: "min(this.charge, event.amount)" }
          - set: { this.hit_at: time, this.charge: this.charge - soaked, event.amount: event.amount - soaked }
          - if:
              when: soaked > 0
              then:
                - effect: { sound: shield_hit, burst: { color: "#6ad8ff", count: 8 }, flash: "#6ad8ff" }
      # A second handler of the same event. Ties go by name, so it runs before `soak`, while there is still charge to lose.
      shatter:
        event: damage
        priority: -10
        when: event.kind != 'blunt' and event.kind != 'takedown' and this.charge > 0 and event.amount >= this.charge
        do:
          - effect: { sound: shield_down, text: Shield down, color: "#6ad8ff" }
      grow:
        every: 100ms
        when: alive(self) and this.charge < this.capacity and time - this.hit_at >= this.delay
        do:
          # This asks for a number: whoever hears the event may change it, and `result` is the answer.
          - emit:
              event: recharging
              with: { amount: this.rate / 10 }
              then:
                - set: { this.charge: "min(this.capacity, this.charge + result.amount)" }
          - if:
              when: this.charge == this.capacity
              then:
                - effect: { sound: shield_up }

patches:
  agents:
    crew:
      components:
        shield: {}
        look:
          parts:
            shield:
              size: [0.5, 0.06, 0.3]
              at: [0, -0.42, 0.35]
              color: "#6ad8ff"
              glow: true
              bob: 0.05
              when: alive(self) and self.shield.charge > 0

hud:
  shield:
    slot: bottom_left
    order: -1 # Just before health, which has 0.
    when: has(self, 'shield')
    text: Shield ${floor(self.shield.charge)}
    bar: self.shield.charge / self.shield.capacity
    color: "#6ad8ff"

sounds:
  shield_hit:
    zzfx: [0.5, 0.1, 900, 0, 0.02, 0.14, 1, 1.5, -12, 0, 0, 0, 0, 0, 25]
  shield_down:
    zzfx: [0.6, 0, 620, 0, 0.08, 0.35, 2, 1, -9, 0, 0, 0, 0, 0.4]
  shield_up:
    zzfx: [0.35, 0, 520, 0.04, 0.08, 0.2, 0, 1, 5]
