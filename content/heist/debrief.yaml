events:
  job_logged:
    about: Sent to `campaign`, while the crew is still aboard, to have the takings counted.
    fields:
      outcome: text

functions:
  was_left_behind:
    about: Whether the rest of the crew left the last job without a player.
    takes: { who: agent }
    gives: campaign.logbook.outcome != 'wiped' and was_stranded(who)
  debrief_title:
    about: How the last job ended for a player.
    takes: { who: agent }
    cases:
      - { when: was_left_behind(who), says: Left behind }
      - { when: campaign.logbook.outcome == 'extracted', says: Job done }
      - { when: campaign.logbook.outcome == 'fled', says: Job abandoned }
      - { when: campaign.logbook.cause != '', says: "${campaign.logbook.cause}" }
      - { says: Crew down }
  debrief_opening:
    about: How a player came home from the last job.
    takes: { who: agent }
    cases:
      - { when: campaign.logbook.outcome == 'wiped', says: A tug hauled you home }
      - { when: not was_left_behind(who), says: You got out }
      - { when: campaign.logbook.outcome == 'extracted', says: The crew finished the job and left without you }
      - { says: The crew gave up the job and left without you }
  loot_lost_by:
    about: A line of the debrief, about another player.
    takes: { who: agent }
    says: Loot that ${known_as(who)} lost
  gear_lost_by:
    about: A line of the debrief, about another player.
    takes: { who: agent }
    says: Gear that ${known_as(who)} lost
  kit_lost_by:
    about: A line of the debrief, about another player.
    takes: { who: agent }
    says: ${known_as(who)} lost only the basic kit
  worth_of_loss:
    about: The value of a line of the debrief that lists what was lost.
    takes: { credits: number }
    says: Worth ${credits} cr

components:
  logbook:
    about: Counts up the last job, pays it into the wallet, and shows the crew the result when they are home.
    requires: [wallet]
    settings:
      sells: { default: true, about: "Loot is sold on the way home, rather than kept." }
    state:
      jobs: 0
      standing: { default: 0, min: 0, about: "Jobs done, less those lost. Harder jobs are offered as it rises." }
      restarts: { default: 0, about: How often the crew has begun again with nothing. }
      outcome: text
      cause: { type: phrase, about: "How the job was lost, unless the crew was all down." }
      lasted: 0s
      pay: 0
      haul: { default: 0, about: What the loot sold for. }
      sold: { type: { list: { ref: agents } } }
      bonus: 0
      bonuses: { type: { list: phrase } }
      missed: { type: { list: phrase } }
      share: { type: { per_agent: number }, about: What the bar would pay each player of their loot's worth. }
      unread: false
    on:
      job_logged:
        do:
          - let:
              won: event.outcome == 'extracted'
              earned: filter(goals(), won and it.optional and it.met)
              # A crew that is all down has dropped everything, so its goals would all read as missed.
              unmet: filter(goals(), not it.met and event.outcome != 'wiped')
              brought: flatten(map(players(), carried(it)))
              handed_in: filter(brought, has(it, 'valuable') and this.sells or has(it, 'contraband') or has(it, 'key'))
              loot: filter(handed_in, has(it, 'valuable'))
          - set:
              this.jobs: this.jobs + 1
              this.outcome: ${event.outcome}
              this.cause: ${world.heist_rules.cause}
              this.lasted: floor(time)
              this.pay: "won ? world.job.contract.pay : 0"
              this.haul: sum(loot, round(it.valuable.worth))
              this.sold: map(loot, definition(it))
              this.bonus: sum(earned, it.bonus)
              this.bonuses: map(earned, it.text)
              this.missed: map(unmet, it.text)
              this.unread: true
          - cases:
              - { when: won, do: [{ set: { this.standing: this.standing + 1 } }] }
              - { when: "has(world, 'job')", do: [{ set: { this.standing: this.standing - 1 } }] }
          - each: { in: handed_in, do: [{ destroy: it }] }
          - set: { self.wallet.credits: self.wallet.credits + round(this.pay + this.bonus + this.haul) }
      arrived:
        scope: world
        when: this.unread and target == world
        do:
          - set: { this.unread: false }
          - each:
              in: players()
              do:
                - open: { menu: debrief, to: it }
                - effect:
                    to: it
                    at: it
                    sound: "${this.outcome == 'extracted' and not was_left_behind(it) ? 'success' : 'failure'}"
      appraise:
        event: arrived
        scope: world
        priority: -200 # This follows the start of the new day, since an injury could change a price.
        when: target == world
        do:
          - each:
              in: players()
              do:
                - call: { procedure: appraise_seller, with: { seller: it }, as: share }
                - set: { "this.share[it]": share }

menus:
  debrief:
    about: The result of a job. `self` is the campaign.
    title: ${debrief_title(user)}
    text: >-
      ${debrief_opening(user)}
      after ${floor(self.logbook.lasted / 60)}:${self.logbook.lasted % 60 < 10 ? '0' : ''}${self.logbook.lasted % 60}.
    items:
      pay:
        order: 1
        when: self.logbook.outcome == 'extracted'
        label: Contract
        value: +${self.logbook.pay} cr
        color: "#6fe6a0"
      bonus:
        order: 2
        when: self.logbook.bonus > 0
        label: Bonuses
        detail: ${self.logbook.bonuses}
        value: +${self.logbook.bonus} cr
        color: "#6fe6a0"
      haul:
        order: 3
        when: self.logbook.haul > 0
        label: Loot sold
        detail: ${self.logbook.sold}
        value: +${self.logbook.haul} cr
        color: "#6fe6a0"
      missed:
        order: 4
        in: self.logbook.missed
        label: ${it}
        value: Missed
        color: "#ff8a7a"
      felled_by:
        order: 4.05
        when: was_stranded(user) and has(user, 'revivable') and user.revivable.felled_by != ''
        label: Felled by
        value: ${user.revivable.felled_by}
        color: "#ff8a7a"
      lost_loot:
        order: 4.1
        in: losses_to_show()
        when: size(it.loot) > 0
        label: "${it.who == user ? 'Loot that you lost' : loot_lost_by(it.who)}"
        detail: ${it.loot}
        value: ${worth_of_loss(it.loot_worth)}
        color: "#ff8a7a"
      lost_gear:
        order: 4.2
        in: losses_to_show()
        when: size(it.gear) > 0
        label: "${it.who == user ? 'Gear that you lost' : gear_lost_by(it.who)}"
        detail: ${it.gear}
        value: "${it.gear_worth > 0 ? worth_of_loss(it.gear_worth) : ''}"
        color: "#ff8a7a"
      lost_nothing:
        order: 4.3
        in: losses_to_show()
        when: size(it.loot) + size(it.gear) == 0
        label: "${it.who == user ? 'You lost only the basic kit' : kit_lost_by(it.who)}"
        value: Replaced
        color: "#9fb4d8"
      injury:
        order: 4
        in: injuries_of(user)
        label: ${it}
        detail: ${definition(it).about}
        value: Injured
        color: "#ff8a7a"
      unsold:
        order: 4.4
        when: worth_carried(user) > 0
        label: Loot to sell at the bar
        value: "${sum(loot_of(user), loot_price(it, self.logbook.share[user] > 0 ? self.logbook.share[user] : 1))} cr"
        color: "#ffe27a"
      total:
        order: 5
        label: The crew now has
        detail: "${in_campaign() and campaign.debt.owed > 0 ? quota_due() : ''}"
        value: ${self.wallet.credits} cr
        color: "#ffe27a"
      close:
        order: 6
        label: Carry on
        do: []
