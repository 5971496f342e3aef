tests:
  the_inventory_shows_what_is_worn_and_wields_and_drops:
    agents:
      c: { extends: freelancer }
      hat: { extends: captains_hat }
      kit: { extends: gold_bar }
    steps:
      - play: { as: c }
      - emit: { event: handed_over, to: hat, with: { to: c } }
      - give: { agent: kit, to: c }
      - expect: "slice(screen_lines(c, 'inventory'), 0, 2) == [\"Captain's hat\", 'Plain lungs']"
      - choose: { as: c, label: Gold bar }
      - expect: held(c) == kit
      - lock_input: c
      - expect: not any(widgets(c, 'item'), it.enabled)
      - unlock_input: c
      - choose: { as: c, label: Gold bar, secondary: true }
      - expect: holder(kit) == none
