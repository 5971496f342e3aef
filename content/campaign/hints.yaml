events:
  hinted:
    about: Tells a player something, unless they have been told it or have just been told something else.
    fields:
      name: text
      text: phrase
  looked_about:
    about: Sent to a `novice` twice a second. Answer it with `hinted`.
    noisy: true

components:
  novice:
    about: Is given each hint once, when it is first needed.
    state:
      told: { type: { list: text } }
      nearest: { type: agent, about: A guard that it can see. }
      hint: { type: phrase, about: The latest. }
    on:
      hinted:
        when: not contains(this.told, event.name) and not has(self, 'reading')
        do:
          - append: { this.told: "${event.name}" }
          - set: { this.hint: "${event.text}" }
          - attach: { component: reading, for: 7s }
          - effect: { to: self, sound: query }
      arrived:
        about: A hint is about the place where it was given.
        do:
          - detach: reading
      look_about:
        every: 500ms
        when: in_campaign() and not has(self, 'browsing')
        do:
          - find: { within: 9, having: duty, as: guard, where: "alive(guard) and sees(self, guard)" }
          - set: { this.nearest: guard }
          - emit: looked_about
      looked_about:
        about: The first of these hints that applies and is new is given, ahead of any mod's.
        priority: 10
        do:
          - let: { on_job: "has(world, 'job')" }
          - if:
              when: not on_job and campaign.debt.day == 1
              then:
                - emit: { event: hinted, with: { name: debt, text: "You owe the Collector. Have the quota after three jobs, or lose everything." } }
          - if:
              when: on_job and count('haunting') == 0
              then:
                - emit: { event: hinted, with: { name: markers, text: "Follow the markers. Guards see what is in their cones." } }
          - if:
              when: on_job and any(all_with('key'), holder(it) != self)
              then:
                - emit: { event: hinted, with: { name: keys, text: "A locked door opens for the keycard of its colour, which is marked too." } }
          - if:
              when: has(this.nearest, 'unguarded_back') and not has(this.nearest, 'wary') and world.alarm.level == 0
              then:
                - emit: { event: hinted, with: { name: sneaking, text: "Sneak to make no sound, and take guards down from behind." } }
          - if:
              when: on_job and time > 25s and count('haunting') == 0 and not in_the_dark(self)
              then:
                - emit: { event: hinted, with: { name: darkness, text: "Darkness hides you. Aim at a lamp to shoot it out." } }
          - if:
              when: on_job and size(loot_of(self)) > 0
              then:
                - emit: { event: hinted, with: { name: loot, text: "Loot sells at the bar, if you get it home." } }
          - if:
              when: alive(self) and self.health.current <= self.health.max / 2 and has_one(self, 'medkit')
              then:
                - emit: { event: hinted, with: { name: healing, text: "You are hurt. Take the medkit in hand, and use it." } }
          - if:
              when: world.alarm.level > 0
              then:
                - emit: { event: hinted, with: { name: alarm, text: "More reports raise the alarm. Hide, or be quick." } }
          - if:
              when: not on_job and size(loot_of(self)) > 0
              then:
                - emit: { event: hinted, with: { name: selling, text: "Sell your loot at the bar, to the left of the board." } }
          - if:
              when: not on_job and campaign.debt.day > 1 and size(loot_of(self)) == 0 and campaign.wallet.credits >= 200
              then:
                - emit: { event: hinted, with: { name: shopping, text: "The shop sells suit parts, which are never lost. Keep enough for the quota." } }
          - if:
              when: not on_job and size(injuries_of(self)) > 0
              then:
                - emit: { event: hinted, with: { name: doctor, text: "An injury heals in a day or two, or the doctor can treat it now." } }
          - if:
              when: count('haunting') > 0 and in_the_dark(self) and room_at(self) != none
              then:
                - emit: { event: hinted, with: { name: haunting, text: "Light your torch, gather scrap, and leave before too much wakes up." } }
          - find:
              within: 5
              having: stairs
              where: sees(self, it)
              then:
                - emit: { event: hinted, with: { name: stairs, text: "Walk onto the stairs to take them. Nothing sees or hears you through a floor." } }

  reading:
    about: A hint is on its player's screen.

hud:
  hint:
    slot: top
    order: 3
    when: has(self, 'reading')
    text: ${self.novice.hint}
    color: "#5affc8"
  # The key that a hint speaks of, as the player has bound it.
  sneak_key: { slot: top, order: 4, when: "is_reading(self, 'sneaking')", key: sneak, text: Hold to sneak, color: "#5affc8" }
  torch_key: { slot: top, order: 4, when: "is_reading(self, 'haunting')", key: use_off_hand, text: Torch, color: "#5affc8" }

functions:
  is_reading:
    about: Whether a hint of this name is on a player's screen.
    takes: { who: agent, name: text }
    gives: has(who, 'reading') and who.novice.told[size(who.novice.told) - 1] == name
