components:
  injury_prone:
    about: One who goes down on a job may wake up injured, and one who is left there will.
    settings:
      risk: { default: 0.4, min: 0, max: 1, about: For each time that they go down. }
      table: { type: { ref: tables }, default: injuries }
    state:
      hurt: false
    on:
      died:
        when: has(world, 'job') and chance(this.risk)
        do:
          - set: { this.hurt: true }
      stranded:
        when: has(world, 'job')
        do:
          - set: { this.hurt: true }
      started_over:
        do:
          - set: { this.hurt: false }
      day_began:
        scope: world
        priority: -10
        when: this.hurt
        do:
          - set: { this.hurt: false }
          - spawn: { agent: "${roll(this.table)}", as: wound }
          - carry: { agent: wound, slot: injury }
          - set: { wound.injury.days: 1 + floor(random() * 2) }
          - effect: { to: self, text: "${wound}. ${definition(wound).about}", color: "#ff8a7a" }
          - call: refit

  injury:
    about: It heals by itself in a day or two.
    state:
      days: 1
    on:
      day_began:
        scope: world
        do:
          - set: { this.days: this.days - 1 }
          - if: { when: this.days <= 0, then: [{ call: cure }] }

  treats:
    about: Cures injuries, for a fee.
    settings:
      fee: 80
    interactions:
      consult:
        label: See the doctor
        appeal: "size(injuries_of(user)) > 0 and spare_credits() >= this.fee ? 6 : 0"
        do:
          - open: { menu: surgery, to: user }

procedures:
  cure:
    about: Ends the injury that calls it.
    do:
      - let: { patient: holder(self) }
      - destroy: self
      - if: { when: patient != none, then: [{ call: { procedure: refit, self: patient } }] }

functions:
  injuries_of:
    about: The list of someone's injuries.
    takes: { who: agent }
    gives: filter(carried(who), has(it, 'injury'))

menus:
  surgery:
    title: ${self}
    text: "${size(injuries_of(user)) > 0 ? 'Sleep it off, or pay me.' : 'Nothing is wrong with you yet.'}"
    items:
      cure:
        order: 1
        in: injuries_of(user)
        refusals:
          credits: { when: campaign.wallet.credits < self.treats.fee, text: Not enough credits. }
        label: Treat ${it}
        detail: "${definition(it).about} Days left: ${it.injury.days}."
        value: ${self.treats.fee} cr
        color: "#ffe27a"
        stay: true
        appeal: "spare_credits() >= self.treats.fee ? 1 : 0"
        do:
          - set: { campaign.wallet.credits: campaign.wallet.credits - self.treats.fee }
          - call: { procedure: cure, self: it }
          - effect: { sound: heal }
      talk:
        order: 8
        when: has(self, 'talkative')
        label: Talk
        do:
          - open: { menu: small_talk, to: user }

agents:
  sprained_ankle:
    name: Sprained ankle
    about: You are 12% slower.
    components:
      injury: {}
      alters: { speed: -0.12 }
      look:
        worn: true
        parts:
          bandage: { size: [0.44, 0.26, 0.2], at: [0.06, 0.2, 0.04], color: "#ffffff" }

  cracked_ribs:
    name: Cracked ribs
    about: You have 20 less health.
    components:
      injury: {}
      alters: { health: -20 }
      look:
        worn: true
        parts:
          bandage: { size: [0.54, 0.62, 0.14], at: [0, 0, 0.42], color: "#ffffff" }

  black_eye:
    name: Black eye
    about: You have 2 less charisma.
    components:
      injury: {}
      alters: { charisma: -2 }
      look:
        worn: true
        parts:
          patch: { size: [0.1, 0.16, 0.2], at: [0.25, 0.1, 0.88], color: "#191c28" }

tables:
  injuries:
    about: What going down may leave one with.
    entries:
      sprained_ankle: { weight: 1 }
      cracked_ribs: { weight: 1 }
      black_eye: { weight: 1 }

hud:
  injuries:
    slot: bottom_left
    order: 15
    when: size(injuries_of(self)) > 0
    text: ${injuries_of(self)}
    color: "#ff8a7a"
