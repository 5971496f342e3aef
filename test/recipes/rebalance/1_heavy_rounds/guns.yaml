patch_all:
  every_gun:
    having: gun
    except: [turret_gun] # Turrets are deadly enough.
    patch:
      components:
        gun: { damage: { $multiply: 1.5 }, reload: { $add: 500ms } }

tests:
  a_gun_with_default_settings_changes:
    agents: { p: pistol }
    steps:
      - expect: p.gun.damage == 37.5 and p.gun.reload == 1600ms

  a_gun_with_its_own_settings_changes_once:
    agents: { r: rifle }
    steps:
      - expect: r.gun.damage == 27 and r.gun.reload == 2s

  turrets_are_left_alone:
    agents: { t: turret_gun }
    steps:
      - expect: t.gun.damage == 20

  a_shot_deals_the_new_damage:
    map: |
      ######
      #c..g#
      ######
    agents: { c: crew, g: guard, p: pistol }
    steps:
      - give: { agent: p, to: c }
      - play: { as: c, aim: g, press: use }
      - expect: { that: g.health.current == 32.5, within: 500ms }
