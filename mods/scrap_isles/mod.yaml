id: scrap_isles
name: Scrap Isles
version: 1.0.0
about: A game of its own. Lead five scrap robots from island to island, in battles of turns.
