components:
  talkative:
    about: Has one thing to say for each quota that has been paid, and a last one for when the debt is gone.
    settings:
      lines: { type: { list: phrase } }
      at_last: phrase

  asks_favour:
    about: Wants one thing brought from a job, and gives another for it.
    settings:
      wants: { type: { ref: agents } }
      gives: { type: { ref: agents } }
      plea: phrase
      thanks: phrase
    state:
      done: false

menus:
  small_talk:
    title: ${self}
    text: >-
      ${campaign.debt.owed == 0 ? self.talkative.at_last
      : self.talkative.lines[min(campaign.debt.paid, size(self.talkative.lines) - 1)]}
    items:
      plea:
        order: 1
        when: has(self, 'asks_favour') and not self.asks_favour.done
        label: "A favour: bring ${self.asks_favour.wants.name}"
        detail: ${self.asks_favour.plea}
        value: "Reward: ${self.asks_favour.gives.name}"
        color: "#b58cff"
      hand_over:
        order: 2
        when: has(self, 'asks_favour') and not self.asks_favour.done and has_one(user, self.asks_favour.wants)
        label: Hand it over
        stay: true
        do:
          - set: { self.asks_favour.done: true }
          - destroy: find_first(carried(user), definition(it) == self.asks_favour.wants)
          - spawn: { agent: "${self.asks_favour.gives}", at: user, as: reward }
          - emit: { event: handed_over, to: reward, with: { to: user } }
          - emit: { event: learned, to: user, with: { points: 60 } }
          - effect: { sound: success }
      thanks:
        order: 2
        when: has(self, 'asks_favour') and self.asks_favour.done
        label: Thank you
        detail: ${self.asks_favour.thanks}
      leave:
        order: 9
        label: Goodbye
        do: []

agents:
  resident:
    about: Extend this for one who lives in the hideout.
    components:
      obstacle: {}
      talkative: {}
      look:
        parts:
          wheels: { size: [0.5, 0.56, 0.2], color: "#2b3044" }
          body: { size: [0.5, 0.6, 0.55], at: [0, 0, 0.2], color: "#aab4c6" }
          head: { size: [0.42, 0.46, 0.32], at: [0.02, 0, 0.8], color: "#dfe8ff", bob: 0.04 }
          eyes: { size: [0.1, 0.34, 0.12], at: [0.22, 0, 0.98], color: "#7ff0ff", glow: true, bob: 0.04 }

  barkeep:
    extends: resident
    name: Tap
    about: A bar robot that buys anything, and asks nothing.
    components:
      buys_loot: {}
      talkative:
        lines:
          - You signed for this station, and the station came with its debts. I came with it too. Bring me loot, and I will turn it into credits.
          - The last crew paid five quotas, and owed more at the end than at the start. I did the sums. It is meant to go that way.
          - The Collector trusts no network. Every debt is in one register, on one ship. I am only making conversation.
          - Sprocket has the ship's course, and it is on the board. Spend what you have first.
        at_last: I have wiped your slate. I have never done that before. It is a very clean slate.
      asks_favour:
        wants: old_brandy
        gives: captains_hat
        plea: I have served recycled water for nine years. Let me pour one real drink.
        thanks: The hat was the last captain's. Doc knows where they went.
      look:
        signs:
          name: { text: Bar, color: "#ffe27a" }
        parts:
          body: { color: "#b03f35" }
          apron: { size: [0.08, 0.44, 0.4], at: [0.26, 0, 0.24], color: "#eef2f8" }

  shopkeeper:
    extends: resident
    name: Sprocket
    about: Sells what fell off other ships.
    components:
      storekeeper: {}
      talkative:
        lines:
          - What you wear stays yours, whatever happens out there. What you carry does not. Buy the helmet.
          - I pick up the Collector's beacon each time that it calls. Two more calls, and I will have a course.
          - One more call. Keep paying, and smile.
          - There. A cruiser, with the register in its vault. I would not go in those boots.
        at_last: No debt? Then you can afford my real prices.
      asks_favour:
        wants: gyroscope
        gives: felt_boots
        plea: My aerial will not hold still, and I am trying to listen to something.
        thanks: Steady as a rock. Ask me about it after the next quota.
      look:
        signs:
          name: { text: Shop, color: "#ffe27a" }
        parts:
          body: { color: "#d8b25a" }
          aerial: { size: [0.06, 0.4, 0.06], at: [-0.1, 0, 1.24], color: "#ffd24a", glow: true, spin: 120 }

  doctor:
    extends: resident
    name: Doc
    about: A surgical unit, long out of warranty.
    components:
      treats: {}
      talkative:
        lines:
          - Go down out there, and you may wake with something broken. It mends in a day or two.
          - I patched up the last crew as well. They missed one quota.
          - Missing a quota does not kill you. You work it off, on the Collector's ships, in a red suit.
          - Some of those guards were my patients. Take them down gently, if you can.
        at_last: The guards' debts were in that register too. Two of them have asked if we need hands.
      asks_favour:
        wants: void_pearl
        gives: iron_lungs
        plea: They are kept in vaults. I want to know what grows them.
        thanks: It is an egg. I have put it somewhere cold.
      look:
        signs:
          name: { text: Doctor, color: "#9fb4d8" }
        parts:
          body: { color: "#eef2f8" }
          cross: { size: [0.26, 0.08, 0.03], at: [0, 0, 1.16], color: "#38e08a", glow: true, bob: 0.04 }
          bar: { size: [0.08, 0.26, 0.03], at: [0, 0, 1.16], color: "#38e08a", glow: true, bob: 0.04 }
