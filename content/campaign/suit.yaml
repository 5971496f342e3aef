components:
  wearable:
    about: It is worn in one slot, and what was there goes to the stash, or with no stash to the floor. It is never lost with a job.
    settings:
      slot: { type: text, default: feet }
      grade: { default: 1, about: Bots never swap a part for one of a lower grade. }
    interactions:
      wear:
        label: Wear ${self}
        when: holder(self) == none
        do:
          - emit: { event: handed_over, with: { to: user } }
    on:
      handed_over:
        do:
          # The new part goes on first, so that a wearer who is badly hurt keeps the damage taken through the swap.
          - carry: { agent: self, by: event.to, slot: "${this.slot}" }
          - each:
              in: carried(event.to)
              as: old
              where: slot(old) == this.slot and old != self
              do:
                - release: old
                - find: { having: storage, as: stash, else: [continue] }
                - carry: { agent: old, by: stash, slot: pack }
          - call: { procedure: refit, self: event.to }
          - effect: { sound: wield, burst: "#5affc8" }

functions:
  is_outdone:
    about: Whether someone already wears a part that is as good as another.
    takes: { who: agent, part: agent }
    gives: >-
      has(part, 'wearable')
      and any(carried(who), has(it, 'wearable') and slot(it) == part.wearable.slot and it.wearable.grade >= part.wearable.grade)

agents:
  suit_part:
    about: Extend this for something to wear. Its `look` is drawn on its wearer.
    components:
      wearable: {}
      for_sale: {}
      look: { worn: true }

  spring_boots:
    extends: suit_part
    name: Spring boots
    about: Worn as your boots. You are 15% faster.
    components:
      for_sale: { price: 220, appeal: 4 }
      alters: { speed: 0.15 }
      look:
        parts:
          boots: { size: [0.6, 0.64, 0.16], at: [0.04, 0, 0], color: "#ffb84a" }
          springs: { size: [0.12, 0.68, 0.08], at: [-0.28, 0, 0.1], color: "#fff3d0", glow: true }

  felt_boots:
    extends: suit_part
    name: Felt boots
    about: Worn as your boots. Your steps are heard only within 2 m, even when you run.
    components:
      for_sale: { price: 380 }
      muffles: {}
      look:
        parts:
          boots: { size: [0.6, 0.64, 0.18], at: [0.04, 0, 0], color: "#7f47a6" }

  haulers_pack:
    extends: suit_part
    name: Hauler's pack
    about: A backpack. You carry 6 more cells.
    components:
      wearable: { slot: back }
      for_sale: { price: 260, appeal: 3 }
      alters: { cells: 6 }
      look:
        parts:
          pack: { size: [0.36, 0.6, 0.7], at: [-0.42, 0, 0.26], color: "#a9772f" }
          roll: { size: [0.22, 0.7, 0.18], at: [-0.42, 0, 0.96], color: "#56643f" }

  plated_pack:
    extends: suit_part
    name: Plated pack
    about: A backpack. You have 50 more health, and are 5% slower.
    components:
      wearable: { slot: back, grade: 2 }
      for_sale: { price: 600, appeal: 8 }
      alters: { health: 50, speed: -0.05 }
      look:
        parts:
          pack: { size: [0.28, 0.66, 0.62], at: [-0.38, 0, 0.28], color: "#aab4c6" }
          left_plate: { size: [0.4, 0.16, 0.14], at: [-0.06, -0.34, 0.62], color: "#aab4c6" }
          right_plate: { size: [0.4, 0.16, 0.14], at: [-0.06, 0.34, 0.62], color: "#aab4c6" }

  riot_helmet:
    extends: suit_part
    name: Riot helmet
    about: A helmet. Bullets do 30% less harm.
    components:
      wearable: { slot: head, grade: 2 }
      for_sale: { price: 480, appeal: 9 }
      softens: { by: 0.3 }
      look:
        parts:
          shell: { size: [0.46, 0.54, 0.24], at: [-0.04, 0, 0.88], color: "#39445c" }
          ridge: { size: [0.46, 0.1, 0.08], at: [-0.04, 0, 1.12], color: "#dfe8ff" }

  captains_hat:
    extends: suit_part
    name: Captain's hat
    about: In place of a helmet. You have 2 more charisma, for better prices and bluffs.
    components:
      wearable: { slot: head }
      for_sale: { price: 300 }
      alters: { charisma: 2 }
      look:
        parts:
          brim: { size: [0.62, 0.52, 0.06], at: [0.08, 0, 1.04], color: "#191c28" }
          crown: { size: [0.44, 0.46, 0.14], at: [0, 0, 1.08], color: "#eef2f8" }
          badge: { size: [0.08, 0.14, 0.1], at: [0.22, 0, 1.12], color: "#ffd24a", glow: true }

  deep_lungs:
    extends: suit_part
    name: Deep lungs
    about: Worn as your lungs. You can hold your breath for 40 seconds more.
    components:
      wearable: { slot: chest }
      for_sale: { price: 180 }
      alters: { breath: 40s }
      look:
        parts:
          left: { size: [0.3, 0.12, 0.36], at: [0, -0.35, 0.28], color: "#4fb6f0", glow: true }
          right: { size: [0.3, 0.12, 0.36], at: [0, 0.35, 0.28], color: "#4fb6f0", glow: true }

  iron_lungs:
    extends: deep_lungs
    name: Iron lungs
    about: Worn as your lungs. You have 25 more health, and 20 seconds more breath.
    components:
      wearable: { grade: 2 }
      for_sale: { price: 420, appeal: 7 }
      alters: { breath: 20s, health: 25 }
      look:
        parts:
          left: { color: "#ff9d4a" }
          right: { color: "#ff9d4a" }

tables:
  suit_parts:
    about: What the shop may have to wear.
    entries:
      spring_boots: { weight: 2 }
      felt_boots: { weight: 1 }
      haulers_pack: { weight: 1 }
      plated_pack: { weight: 1 }
      riot_helmet: { weight: 1 }
      captains_hat: { weight: 1 }
      deep_lungs: { weight: 1 }
      iron_lungs: { weight: 1 }
