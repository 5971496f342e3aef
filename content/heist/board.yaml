components:
  job_board:
    about: Offers every contract in the table `contract_board`, each with a seed of its own.
    state:
      seed: { type: number, about: It is drawn afresh whenever the crew comes home. }
    on:
      arrived:
        scope: world
        when: target == world
        do:
          - set: { this.seed: floor(random() * 90000) + 10000 }
    interactions:
      browse:
        label: "${is_due() ? 'Answer the Collector' : 'Choose a contract'}"
        do:
          - effect: { to: user, sound: terminal }
          - cases:
              - { when: is_lost(), do: [{ open: { menu: tally, to: user } }] }
              - { when: is_due(), do: [{ open: { menu: quota, to: user } }] }
              - { do: [{ open: { menu: contracts, to: user } }] }

functions:
  seed_at:
    about: The seed that a board offers a job with.
    takes: { board: agent, job: { ref: contracts } }
    gives: board.job_board.seed + index_of(entries('contract_board'), job)

menus:
  contracts:
    title: Contracts
    text: >-
      ${any(players(), it != user and has(it, 'browsing'))
      ? 'One of the crew is still busy in a menu. Whichever job you choose, they leave with you at once.'
      : 'Do the job and get back to the airlock. Whatever else you carry out is yours to sell.'}
    items:
      job:
        in: entries('contract_board')
        label: ${it.name}
        detail: "${it.level.name}, risk ${it.level.risk} of 3. ${it.about} Seed ${seed_at(self, it)}."
        value: ${it.pay} cr
        color: "#ffe27a"
        when: not is_due()
        # Bots take the best pay at a risk that suits their suits.
        appeal: "it.pay * (it.level.risk < 3 or it.pay >= 2000 ? 1 : 0.3)"
        do:
          - embark: { contract: "${it}", seed: "seed_at(self, it)" }

agents:
  contract_board:
    name: Contracts
    about: Where the crew picks its next job.
    components:
      obstacle: {}
      job_board: {}
      exit: {}
      lamp: { color: "#ffd37a", reach: 4, brightness: 0.8 }
      look:
        fixed: true
        parts:
          desk: { size: [0.9, 0.96, 0.7], color: "#39445c" }
          screen: { size: [0.7, 0.8, 0.05], at: [0, 0, 0.7], color: "#ffb84a", glow: true }
          first_line: { size: [0.1, 0.6, 0.02], at: [-0.18, 0, 0.75], color: "#4a2f0c" }
          second_line: { size: [0.1, 0.44, 0.02], at: [0, -0.08, 0.75], color: "#4a2f0c" }
          third_line: { size: [0.1, 0.52, 0.02], at: [0.18, -0.04, 0.75], color: "#4a2f0c" }

hud:
  credits:
    slot: top_right
    when: count('contract_board') > 0
    text: ${campaign.wallet.credits} credits
    color: "#ffe27a"
  first_job:
    slot: top
    when: count('contract_board') > 0 and campaign.logbook.jobs == 0
    text: Walk to the board and choose a contract

sounds:
  terminal:
    zzfx: [0.35, 0, 880, 0, 0.04, 0.06, 1, 1, 0, 0, 440, 0.04]
