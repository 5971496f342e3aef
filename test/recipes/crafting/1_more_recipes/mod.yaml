id: more_recipes
name: More recipes
version: 1.0.0
about: Adds powder and a breaching charge to Crafting, and changes what three of its recipes cost.
depends: { crafting: ^1.0.0 }
