# A mod that depends on this one can add to `recipes`, and patch what is here.

sections:
  recipes:
    about: What a workbench can make.
    fields:
      makes: { type: { ref: agents }, required: true, about: The item that the player gets. }
      costs: { type: { map: number }, keys: agents, about: How many of each material it uses. }

recipes:
  medkit: { makes: medkit, costs: { cloth: 2 } }
  ammo_box: { makes: ammo_box, costs: { metal: 2 } }
  smoke_bomb: { makes: smoke_bomb, costs: { cloth: 2, metal: 1 } }
  grenade: { makes: grenade, costs: { metal: 3, silicon: 1 } }
  decoy: { makes: decoy, costs: { cloth: 2, silicon: 2 } }
  muffled_pistol: { makes: muffled_pistol, costs: { metal: 4, cloth: 2, silicon: 2 } }

agents:
  # No crate or shop has this, so it is worth saving up for.
  muffled_pistol:
    extends: pistol
    name: Muffled pistol
    about: Nobody hears it from more than three metres away.
    components:
      gun: { loudness: 3, sound: muffled_shot }
      look:
        parts:
          muffler: { size: [0.3, 0.17, 0.17], at: [0.42, 0, 0.1], color: "#e8d9b0" }

sounds:
  muffled_shot: { zzfx: [0.4, 0.1, 160, 0, 0.01, 0.07, 4, 1.5] }
