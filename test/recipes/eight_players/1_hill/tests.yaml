tests:
  eight_split_evenly:
    mode: hill
    contract: hill_match
    options: { winning_score: 5 }
    players: { ann: Ann, bob: Bob, cy: Cy, di: Di, ed: Ed, flo: Flo, gus: Gus, hal: Hal }
    steps:
      - let: { summit: "all_of('hill')[0]" }
      - expect: size(members('amber')) == 4 and size(members('teal')) == 4
      - expect: allied(ann, cy) and shares_sight(ann, cy) and hostile(ann, hal) and not shares_sight(ann, hal)
      - expect: all(members('amber'), it.position.x < 4) and all(members('teal'), it.position.x > 25)
      - expect: size(filter(hud_lines(hal), ends_with(it, 'felled'))) == 8

  a_team_scores_only_while_it_is_alone:
    extends: eight_split_evenly
    steps:
      $append:
        - teleport: { agent: ann, to: summit }
        - teleport: { agent: hal, to: "ahead(summit, 0, 2)" }
        - wait: 1500ms
        - expect: points_of('amber') == 0 and points_of('teal') == 0
        - play: { as: hal, aim: ann, press: use, for: 1s }
        - expect: not alive(ann)
        - expect: { that: campaign.playing.outcome == 'teal', within: 6s }
        - expect: "contains(hud_lines(cy), 'Hal: 5 s, 1 felled') and contains(hud_lines(cy), 'Teal wins')"
        - expect: { that: alive(ann) and ann.position.x < 4, within: 1s }
        - expect: { that: world.hill_rules.winner == none, within: 9s }

  a_newcomer_fills_the_gap:
    extends: eight_split_evenly
    steps:
      $append:
        - leave_game: di
        - join_game: Ivy
        - expect: allied(player_named('Ivy'), bob) and size(members('teal')) == 4
