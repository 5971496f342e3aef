modes:
  campaign:
    name: Campaign
    about: Work off a debt, one job a day, from a hideout.
    order: 0
    level: hideout
    player: freelancer
    saved: true
    summary: Day ${campaign.debt.day}, ${campaign.wallet.credits} cr
    lasts: 180m
    rules:
      campaign_rules: {}
      heist_rules: { finishes: false }
      outfitter: { kit: [pistol, medkit, walkie_talkie, torch], gadget: none }

events:
  day_began:
    about: Sent to `world` on the crew's first morning, and whenever it comes home from a job.
  campaign_ended:
    about: Sent to `campaign` when the debt is paid off, or a quota is missed.
    fields:
      outcome: { one_of: [won, lost] }
  campaign_restarted:
    about: Sent to `campaign` to begin again with nothing.

functions:
  purse:
    about: What the crew has to spend, and what it must keep for the quota.
    says: "You have ${campaign.wallet.credits} credits. ${in_campaign() and campaign.debt.owed > 0 ? quota_due() : ''}"
  quota_due:
    about: The next quota, and its day.
    says: ${campaign.debt.quota} are due on day ${campaign.debt.due_on}.
  in_campaign:
    about: Whether the crew has a debt, or has had one.
    gives: has(campaign, 'debt')
  is_due:
    about: Whether the quota must be paid before another job.
    gives: in_campaign() and campaign.debt.owed > 0 and campaign.debt.day >= campaign.debt.due_on
  is_lost:
    about: Whether a quota has been missed.
    gives: in_campaign() and campaign.debt.outcome == 'lost'
  best_loot_share:
    about: The share of its worth that loot would sell for, if the crew's best seller sold it.
    let: { best: "has(campaign, 'logbook') ? max(map(players(), campaign.logbook.share[it])) : 0" }
    gives: "best > 0 ? best : 1"
  loot_takings:
    about: What the crew's loot would sell for, at a share of its worth.
    takes: { share: number }
    gives: sum(loot_to_sell(), loot_price(it, share))
  saleable_worth:
    about: What the crew could raise by selling all that it can.
    gives: loot_takings(best_loot_share())
  spare_credits:
    about: For bots. What the crew could spend and still be on course for its quota.
    gives: campaign.wallet.credits - campaign.debt.quota * max(0, 1 - (campaign.debt.due_on - campaign.debt.day) / (campaign.debt.days + 2))

procedures:
  pay_quota:
    about: Pays the quota, if it is due and the wallet holds enough. Call it with `campaign` as `self`.
    do:
      - return_if: not is_due() or self.wallet.credits < self.debt.quota
      - set:
          self.wallet.credits: self.wallet.credits - self.debt.quota
          self.debt.owed: max(self.debt.start, round((self.debt.owed - self.debt.quota) * (1 + self.debt.interest)))
          self.debt.quota: round(self.debt.quota * self.debt.rise / 50) * 50
          self.debt.due_on: self.debt.day + self.debt.days
          self.debt.paid: self.debt.paid + 1
      - effect: { sound: success, text: "Quota paid. Next: ${self.debt.quota} cr in ${self.debt.days} days", color: "#6fe6a0" }
      - effect: { text: "Interest has brought the debt to ${self.debt.owed} cr. Paying alone will never clear it.", color: "#ffb35a" }

components:
  campaign_rules:
    about: On `world`. Gives a new crew its debt, and leaves its loot for the bar.
    on:
      spawned:
        when: not in_campaign()
        do:
          - attach: { component: debt, to: campaign }
          - attach: { component: logbook, to: campaign, with: { sells: false } }
          - emit: { event: day_began, after: 25ms }

  debt:
    about: On `campaign`. Each job is a day, a quota falls due every few days and rises, and a last job pays it all.
    requires: [wallet, logbook]
    settings:
      start: { default: 20000, about: What is owed at first. }
      interest: { default: 0.15, about: What it grows by when a quota is paid. }
      first_quota: 1000
      rise: { default: 1.8, about: Each quota is this many times the last. }
      days: { default: 3, min: 1, about: Jobs from one quota to the next. }
      last_job: { type: { ref: contracts }, default: collector_job }
      last_job_after: { default: 3, about: Quotas that must be paid before it is offered. }
    state:
      day: 1
      owed: { type: number, start: this.start, min: 0 }
      quota: { type: number, start: this.first_quota }
      due_on: { type: number, start: 1 + this.days }
      paid: { default: 0, about: How many quotas. }
      won_jobs: 0
      outcome: { type: text, about: "`won`, `lost`, or empty while it goes on." }
      night: { default: false, about: "A job has ended, and the next day begins at home." }
      cleared: { default: false, about: That job was the last one. }
    on:
      job_logged:
        when: has(world, 'job')
        do:
          - set:
              this.night: true
              this.won_jobs: "this.won_jobs + (event.outcome == 'extracted' ? 1 : 0)"
              this.cleared: event.outcome == 'extracted' and world.job.contract == this.last_job
      arrived:
        scope: world
        priority: -100
        when: target == world and this.night
        do:
          - set: { this.night: false, this.day: this.day + 1 }
          - emit: { event: day_began, to: world }
          - return_if: not this.cleared
          - set: { this.owed: 0, this.cleared: false }
          - emit: { event: campaign_ended, with: { outcome: won } }
      campaign_ended:
        when: this.outcome == ''
        do:
          - set: { this.outcome: "${event.outcome}" }
          - finish: { outcome: "${event.outcome}", loot: self.wallet.credits }
          - effect: { sound: "${event.outcome == 'won' ? 'success' : 'failure'}" }
          - each:
              in: players()
              do:
                - open: { menu: tally, to: it }
      campaign_restarted:
        when: is_lost()
        do:
          - set:
              self.wallet.credits: 0
              self.logbook.jobs: 0
              self.logbook.standing: 0
              self.logbook.restarts: self.logbook.restarts + 1
          - each:
              in: players()
              do:
                - detach: { component: browsing, from: it }
                - emit: { event: started_over, to: it }
          - detach: debt
          - travel: { to: "${mode().level}", afresh: true }

  debtor:
    about: One of the crew, who starts over with the campaign even if they were away when it did.
    state:
      restarts: { type: number, start: campaign.logbook.restarts, about: How many of the campaign's it has caught up with. }
    on:
      arrived:
        runs_before: outfitter # Starting over would destroy the new kit.
        when: this.restarts < campaign.logbook.restarts
        do:
          - emit: started_over
      started_over:
        do:
          - set: { this.restarts: campaign.logbook.restarts }
          - emit: { event: rounds_changed, with: { by: -spare_rounds(self) } }

menus:
  quota:
    title: The Collector calls
    text: >-
      "${campaign.debt.quota} credits, today. Then we can talk about tomorrow."
      You have ${campaign.wallet.credits}.
    items:
      pay:
        order: 1
        when: is_due() and campaign.wallet.credits >= campaign.debt.quota
        label: Pay the quota
        value: -${campaign.debt.quota} cr
        color: "#ffe27a"
        appeal: 1
        do:
          - call: { procedure: pay_quota, self: campaign }
      stall:
        order: 2
        label: Not yet
        detail: The bar buys loot, from your pack or the stash.
        do: []
      default:
        order: 3
        when: is_due() and campaign.wallet.credits < campaign.debt.quota
        label: Admit that you cannot pay
        detail: This ends the campaign.
        confirm:
          when: campaign.wallet.credits + saleable_worth() > 0
          question: End the campaign?
          detail: >-
            You are ${campaign.debt.quota - campaign.wallet.credits} cr short, and the crew has things to sell that are worth ${saleable_worth()} cr.
            ${campaign.wallet.credits + saleable_worth() >= campaign.debt.quota ? 'Selling them would pay the quota.' : 'This cannot be undone.'}
          decline: Keep playing
          accept: End the campaign
        appeal: 1
        do:
          - emit: { event: campaign_ended, to: campaign, with: { outcome: lost } }

  tally:
    title: "${is_lost() ? 'Repossessed' : 'Paid in full'}"
    text: >-
      ${is_lost() ? 'The Collector takes the hideout, the suits and the bar stools.'
      : 'The only record of your debt has gone out of the airlock. Tap is pouring.'}
    items:
      days: { order: 1, label: Days, value: "${campaign.debt.day}" }
      jobs: { order: 2, label: Jobs done, value: "${campaign.debt.won_jobs} of ${campaign.logbook.jobs}" }
      quotas: { order: 3, label: Quotas paid, value: "${campaign.debt.paid}" }
      credits: { order: 4, label: Credits left, value: "${campaign.wallet.credits} cr", color: "#ffe27a" }
      play_on:
        order: 5
        when: not is_lost()
        label: Play on, with no quota
        do: []
      again:
        order: 5
        when: is_lost()
        label: Start again
        confirm:
          question: Start again from day 1?
          detail: The whole crew loses its gear, its perks and all that is in the hideout.
          decline: Not yet
          accept: Start from nothing
        do:
          - emit: { event: campaign_restarted, to: campaign }

hud:
  day:
    slot: top_left
    when: in_campaign() and not has(world, 'job')
    text: Day ${campaign.debt.day}
  quota:
    slot: top_left
    order: 1
    when: in_campaign() and campaign.debt.owed > 0 and not has(world, 'job') and not is_due()
    text: Quota of ${campaign.debt.quota} cr on day ${campaign.debt.due_on}
    bar: campaign.wallet.credits / campaign.debt.quota
    color: "#ffe27a"
  quota_due:
    slot: top_left
    order: 1
    when: is_due() and not has(world, 'job')
    text: Quota of ${campaign.debt.quota} cr due now, at the board
    bar: campaign.wallet.credits / campaign.debt.quota
    color: "#ff8a7a"
  debt:
    slot: top_left
    order: 2
    when: in_campaign() and campaign.debt.owed > 0 and not has(world, 'job')
    text: Debt ${campaign.debt.owed} cr
    color: "#9fb4d8"
