tests:
  a_material_goes_into_the_store:
    map: |
      ####
      #cm#
      ####
    agents: { c: crew, m: metal }
    steps:
      - play: { as: c, press: interact }
      - expect: m == none and in_store('metal') == 4
      - expect_effect: { text: +2 Metal (4) }

  crafting_spends_the_materials:
    map: |
      ####
      #cw#
      ####
    agents: { c: crew, w: workbench }
    steps:
      - play: { as: c, press: interact }
      - choose: { as: c, label: Medkit }
      - expect: has_one(c, 'medkit') and in_store('cloth') == 0 and in_store('metal') == 2
      - expect_effect: { text: "Made: Medkit" }
      - play: { as: c, press: interact }
      - expect: any(menu_lines(c), starts_with(it, 'Medkit | 2 Cloth | You still need 2 Cloth.'))

  ammunition_goes_into_the_pouch:
    map: |
      ####
      #cw#
      ####
    agents: { c: crew, w: workbench }
    steps:
      - play: { as: c, press: interact }
      - choose: { as: c, label: Ammunition }
      - expect: c.ammo_pouch.rounds > 32 and in_store('metal') == 0
      - expect_effect: { text: "Made: Ammunition" }

  the_menu_says_what_is_missing:
    map: |
      ####
      #cw#
      ####
    agents: { c: crew, w: workbench }
    steps:
      - play: { as: c, press: interact }
      - expect: any(menu_lines(c), contains(it, 'You still need 2 Metal, 2 Silicon.'))

  a_full_pack_is_refused:
    map: |
      ####
      #cw#
      ####
    agents:
      c: { extends: crew, components: { inventory: { cells: 0 } } }
      w: workbench
    steps:
      - play: { as: c, press: interact }
      - expect: any(menu_lines(c), starts_with(it, 'Medkit | 2 Cloth | Your pack is full.'))

  a_new_campaign_empties_the_store:
    steps:
      - emit: { event: campaign_restarted, to: campaign }
      - expect: in_store('metal') == 0

  ships_have_materials_lying_about:
    level: freighter
    steps:
      - expect: count('raw_material') >= 3

  the_hideout_has_a_bench:
    level: hideout
    steps:
      - expect: size(all_with('crafting_bench')) > 0

  every_cost_names_a_material:
    steps:
      - expect: all(definitions('recipes'), size(materials_of(it)) == size(it.costs))
