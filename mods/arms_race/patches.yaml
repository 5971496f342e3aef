# This mod is nearly all patches. `depends` in mod.yaml loads `shields` first and makes its names usable here.
# A plain value overwrites, and two mods that overwrite one value are warned of. An operator works on whatever is
# there, so it combines with other mods, and survives a retuning of the original.
patches:
  components:
    shield:
      settings:
        capacity:
          default: { $multiply: 2 }
      on:
        # A list of actions is a list like any other, so a handler can be added to.
        shatter:
          do:
            $append:
              - emit: shield_burst

  agents:
    # A patch to `guard` reaches all that extend it, other mods' guards too.
    guard:
      components:
        health: { max: { $add: -20 } }
        shield: { capacity: 25 }
        bursting: {}
        look:
          parts:
            shield:
              size: [0.5, 0.06, 0.3]
              at: [0, -0.5, 0.3]
              color: "#6ad8ff"
              glow: true
              when: alive(self) and has(self, 'shield') and self.shield.charge > 0
          signs:
            shield:
              when: alive(self) and has(self, 'shield') and self.shield.charge < self.shield.capacity
              bar: self.shield.charge / self.shield.capacity
              color: "#6ad8ff"

    # A child may take away what its parent was given. A spotter still falls to one shot.
    spotter:
      components:
        shield: $remove

    crew:
      components:
        bursting: {}

    world:
      components:
        outfitter:
          kit: { $without: [grenade] } # They must be found now, and crates hold more of them.

  # Each ship states its own count, so each needs its own patch.
  levels:
    courier: { guards: { count: { $add: 1 } } }
    freighter: { guards: { count: { $add: 2 } } }
    cruiser: { guards: { count: { $add: 3 } } }

  contracts:
    ledger_job: &danger_money { pay: { $multiply: 1.5 } }
    core_job: *danger_money
    relic_job: *danger_money

  tables:
    crate_loot:
      entries:
        grenade: { weight: { $multiply: 2 } }
