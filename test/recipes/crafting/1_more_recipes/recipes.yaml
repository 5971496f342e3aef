agents:
  powder:
    extends: raw_material
    name: Powder
    about: Keep it dry.
    components:
      look: { parts: { tin: { size: [0.25, 0.25, 0.3], color: "#d8452f" } } }

recipes:
  breaching_charge: { makes: breaching_charge, costs: { powder: 2, silicon: 1 } }

patches:
  tables:
    materials: { entries: { powder: { weight: 1 } } }
  recipes:
    # Costs merge by key, so a patch names only what changes.
    smoke_bomb: { costs: { metal: $remove, powder: 1 } }
    decoy: { costs: { cloth: { $add: -1 } } }
    grenade: { costs: { $replace: { powder: 1 } } }

tests:
  the_new_material_makes_the_new_recipe:
    map: |
      ####
      #cw#
      ####
    agents: { c: crew, w: workbench, p: powder, board: silicon }
    steps:
      - play: { as: c }
      - give: { agent: p, to: c }
      - give: { agent: board, to: c }
      - play: { as: c, press: interact }
      - choose: { as: c, label: Breaching charge }
      - expect: has_one(c, 'breaching_charge') and in_store('powder') == 0

  the_menu_shows_the_patched_costs:
    map: |
      ####
      #cw#
      ####
    agents: { c: crew, w: workbench }
    steps:
      - play: { as: c, press: interact }
      - expect: any(menu_lines(c), starts_with(it, 'Smoke bomb | 2 Cloth, 1 Powder |'))
      - expect: any(menu_lines(c), starts_with(it, 'Decoy | 1 Cloth, 2 Silicon |'))
      - expect: any(menu_lines(c), starts_with(it, 'Grenade | 1 Powder |'))
