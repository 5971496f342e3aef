agents:
  revolver:
    extends: pistol
    name: Revolver
    about: Six slow, heavy shots.
    components:
      gun: { damage: 40, magazine: 6, period: 600ms }

  long_revolver:
    extends: revolver
    name: Long revolver
    about: A revolver that reaches across a hold.
    components:
      gun: { range: 24, spread: 1 }
      look: { parts: { barrel: { size: [0.7, 0.11, 0.12] } } }

  # This one descends from no gun. Having the component is enough.
  rivet_gun:
    extends: item
    name: Rivet gun
    about: A tool that will do in a fight.
    components:
      item: { purpose: attack, range: 5 }
      gun: { damage: 10, magazine: 30, period: 150ms, range: 7 }
      look: { parts: { body: { size: [0.4, 0.16, 0.22], color: "#f2b632" } } }

patches:
  tables:
    crate_loot:
      entries:
        revolver: { weight: 1 }
        long_revolver: { weight: 0.5 }
        rivet_gun: { weight: 1 }
