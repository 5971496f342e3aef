# The hideout and the dock already have a workbench, as some ships do. This puts them all to use.

functions:
  needed:
    about: How many of a material a recipe uses.
    takes: { recipe: { ref: recipes }, kind: { ref: agents } }
    gives: recipe.costs[short_name(kind)]

  materials_of:
    about: The list of the materials that a recipe uses.
    takes: { recipe: { ref: recipes } }
    gives: filter(entries('materials'), needed(recipe, it) > 0)

  counted:
    about: Words such as "2 Cloth".
    takes: { amount: number, kind: { ref: agents } }
    says: ${amount} ${kind.name}

  price_of:
    about: What a recipe costs, as a list of words.
    takes: { recipe: { ref: recipes } }
    gives: map(materials_of(recipe), counted(needed(recipe, it), it))

  shortfall_of:
    about: What the crew still lacks for a recipe, as a list of words.
    takes: { recipe: { ref: recipes } }
    let:
      scarce: filter(materials_of(recipe), in_store(it) < needed(recipe, it))
    gives: map(scarce, counted(needed(recipe, it) - in_store(it), it))

events:
  crafted:
    about: Sent to a player who has made something, so that other mods can react.
    fields: { recipe: { ref: recipes } }

components:
  crafting_bench:
    about: Lets players make the `recipes`.
    interactions:
      craft:
        label: Craft
        do:
          - open: { menu: crafting, to: user }

menus:
  crafting:
    title: Workbench
    text: The crew has ${map(entries('materials'), counted(in_store(it), it))}. Look for more aboard ships.
    items:
      recipe:
        in: sort_by(definitions('recipes'), sum(values(it.costs))) # The cheapest comes first.
        label: ${it.makes.name}
        detail: ${it.makes.about}
        value: ${price_of(it)}
        refusals:
          materials: { when: size(shortfall_of(it)) > 0, text: "You still need ${shortfall_of(it)}." }
          room: { when: "lacks_room_for(user, it.makes)", text: Your pack is full. }
        do:
          - each:
              in: materials_of(it)
              as: kind
              do:
                - set: { "campaign.material_store.stock[short_name(kind)]": "in_store(kind) - needed(it, kind)" }
          - spawn: { agent: "${it.makes}", at: user, as: item }
          - emit: { event: handed_over, to: item, with: { to: user } }
          - effect: { at: user, sound: clang, burst: "#ffd27a", text: "Made: ${it.makes.name}", color: "#ffd27a" }
          - emit: { event: crafted, to: user, with: { recipe: "${it}" } }

patches:
  agents:
    workbench:
      components:
        crafting_bench: {}
        look: { signs: { craft: { text: Crafting, color: "#ffd27a" } } }
