# The board has one job of each kind. They grow riskier by turns, so there is mostly a choice.
functions:
  risk_offered:
    about: The risk of the job at one place on the board, from 0.
    takes: { place: number }
    gives: min(3, 1 + floor((campaign.logbook.standing + place) / 4))

tables:
  contract_board:
    about: What the board offers. The heaviest is listed first.
    of: contracts
    entries:
      collector_job: { weight: 10, when: in_campaign() and campaign.debt.owed > 0 and campaign.debt.paid >= campaign.debt.last_job_after }
      ledger_job: { weight: 6, when: risk_offered(0) == 1 }
      core_job: { weight: 6, when: risk_offered(0) == 2 }
      relic_job: { weight: 6, when: risk_offered(0) == 3 }
      clerk_job: { weight: 5, when: risk_offered(1) == 1 }
      engineer_job: { weight: 5, when: risk_offered(1) == 2 }
      envoy_job: { weight: 5, when: risk_offered(1) == 3 }
      purser_job: { weight: 4, when: risk_offered(2) == 1 }
      captain_job: { weight: 4, when: risk_offered(2) == 2 }
      admiral_job: { weight: 4, when: risk_offered(2) == 3 }
      drive_job: { weight: 3, when: risk_offered(3) == 1 }
      pumps_job: { weight: 3, when: risk_offered(3) == 2 }
      warship_job: { weight: 3, when: risk_offered(3) == 3 }
      derelict_job: { weight: 1 }
      zone_job: { weight: 0.5 }
      wreck_job: { weight: 2, when: risk_offered(4) == 1 }
      hulk_job: { weight: 2, when: risk_offered(4) == 2 }
      graveyard_job: { weight: 2, when: risk_offered(4) == 3 }
