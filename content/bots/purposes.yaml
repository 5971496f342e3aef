# Items and interactions declare a `purpose`. Each purpose here says which of the bots' tactics it serves, and when.
purposes:
  # These are for items.
  none:
    about: Bots do not use the item.
  attack:
    about: A weapon.
    tactic: attack
    # Nothing flies faster than 400 m/s. A weapon that is not a `gun` is taken to fire as fast as a plain one.
    flight_time: "distance(self, enemy) / (has(it, 'gun') ? clamp(it.gun.speed, 1, 400) : 32)"
  heal:
    about: Bots use it when they are hurt, but put that off for longer while they fight or hurry.
    tactic: use
    order: 10
    when: "health_is_at_most(self, enemy != none or hurrying ? 0.25 : 0.5)"
  defend:
    about: Bots use it when they are hurt and under fire.
    tactic: use
    order: 20
    when: enemy != none and is_alerted(enemy) and health_is_at_most(self, 0.5)

  # These are for interactions.
  other:
    about: Bots do it only for a goal, or for its `appeal`.
  leave:
    about: It takes the crew out of the level, so bots do it only when they make for the `exit`.
  loot:
    about: It opens a container.
    tactic: loot
  take:
    about: Picking an item up has this purpose. Bots keep room for their goals, and want only one of each quick item.
    tactic: loot
    when: has(it, 'item') and not (it.item.quick and has_one(self, definition(it))) and it.item.cells <= cells_to_spare(self)
  revive:
    about: It gets a fallen crewmate back up.
    tactic: assist
  takedown:
    about: It puts an unwary enemy out of action.
    tactic: stalk
  clear:
    about: It removes something that blocks the way.
    tactic: unblock

functions:
  cells_to_spare:
    about: The cells that an agent has free, less those that the items of the open goals would take.
    takes: { who: agent }
    gives: >-
      max(0, who.inventory.cells - cells_used(who)
      - sum(filter(goals(), not it.met and not it.failed and has(it.at, 'item')), it.at.item.cells))
  health_is_at_most:
    about: Whether an agent has health, and no more than this share of its maximum.
    takes: { who: agent, share: number }
    gives: has(who, 'health') and who.health.current <= who.health.max * share
