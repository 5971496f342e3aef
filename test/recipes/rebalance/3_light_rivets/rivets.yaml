patches:
  patch_all:
    every_gun: { except: { $append: [rivet_gun] } }

tests:
  the_guns_of_a_later_mod_change_once:
    agents: { r: revolver, l: long_revolver }
    steps:
      - expect: r.gun.damage == 60 and l.gun.damage == 60

  the_rivet_gun_is_spared:
    agents: { r: rivet_gun }
    steps:
      - expect: r.gun.damage == 10

  a_gun_that_extends_no_gun_changes_too:
    agents:
      zip_gun: { extends: item, components: { gun: { damage: 10 } } }
    steps:
      - expect: zip_gun.gun.damage == 15
