# Materials take no room in a pack. Picking one up puts it in a store that the whole crew shares.

components:
  material_store:
    about: What the crew has to craft with. It is on `campaign`, so it outlasts a job.
    state:
      stock:
        type: { map: number }
        keys: agents
        default: { metal: 2, cloth: 2 } # This is enough to try the workbench on the first day.
        about: How many of each material, by the short name of its agent.
    on:
      campaign_restarted:
        do:
          - set: { this.stock: {} }

  material:
    about: Goes into the crew's store when a player picks it up.
    settings:
      amount: { default: 2, min: 1, about: How many one pile is worth. }
    details:
      use: { text: for crafting }
    on:
      picked_up:
        when: has(event.by, 'pilot')
        do:
          - let: { kind: definition(self) }
          - set: { "campaign.material_store.stock[short_name(kind)]": in_store(kind) + this.amount }
          - effect: { at: event.by, text: "+${this.amount} ${kind.name} (${in_store(kind)})", color: "#ffd27a" }
          - destroy: self

functions:
  in_store:
    about: How many of a material the crew has.
    takes: { kind: { ref: agents } }
    gives: campaign.material_store.stock[short_name(kind)]

agents:
  raw_material:
    extends: item
    about: Extend this for a new material, and add that to the table `materials`.
    components:
      item: { cells: 0, quick: false }
      material: {}

  metal:
    extends: raw_material
    name: Metal
    about: Offcuts of hull plate.
    components:
      look:
        parts:
          plate: { size: [0.42, 0.3, 0.06], color: "#8b94a6" }
          bar: { size: [0.14, 0.44, 0.08], at: [0.05, 0, 0.06], color: "#d5dcea" }

  cloth:
    extends: raw_material
    name: Cloth
    about: A roll of suit lining.
    components:
      look:
        parts:
          roll: { size: [0.44, 0.2, 0.2], color: "#e8d9b0" }
          strap: { size: [0.08, 0.22, 0.22], color: "#b0563a" }

  silicon:
    extends: raw_material
    name: Silicon
    about: Boards that still work.
    components:
      material: { amount: 1 }
      look:
        parts:
          board: { size: [0.4, 0.3, 0.04], color: "#2f8f55" }
          chip: { size: [0.14, 0.14, 0.05], at: [0, 0, 0.04], color: "#ffe27a", glow: true }

tables:
  materials:
    about: Every material, and how often it turns up.
    entries:
      metal: { weight: 3 }
      cloth: { weight: 2 }
      silicon: { weight: 2 }

patches:
  agents:
    campaign: { components: { material_store: {} } }
  tables:
    crate_loot: { entries: { material: { weight: 3, table: materials } } }
    locker_loot: { entries: { material: { weight: 1, table: materials } } }
  levels:
    # The larger ships extend the courier, so they get these too.
    courier: { fittings: { materials: { table: materials, count: 3 } } }
