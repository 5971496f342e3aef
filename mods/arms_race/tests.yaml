tests:
  the_patches_reach_both_packs:
    agents: { c: crew, g: guard, t: trooper, s: spotter }
    steps:
      - expect: c.shield.capacity == 50 and g.shield.capacity == 25 and g.health.max == 50
      - expect: has(t, 'shield') and t.health.max == 90 and not has(s, 'shield')
      - emit: { event: joined, to: c }
      - expect: count('grenade') == 0 and count('medkit') == 1

  a_breaking_shield_dazes_guards_within_three_metres:
    map: |
      ########
      #g.n..f#
      ########
    agents: { g: guard, n: guard, f: guard }
    steps:
      - emit: { event: damage, to: g, with: { amount: 20, kind: projectile } }
      - expect: g.shield.charge == 5 and not has(n, 'dazed')
      - emit: { event: damage, to: g, with: { amount: 20, kind: projectile } }
      - expect: g.health.current == 35 and has(n, 'dazed') and not has(f, 'dazed') and not has(g, 'dazed')

  a_job_has_more_guards_and_pays_more:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - embark: { contract: ledger_job, seed: 7 }
      - expect: count('guard') == 6 and world.job.contract.pay == 450
