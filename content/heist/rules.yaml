modes:
  heist:
    name: Heist
    about: One job after another, with a full kit and no debt.
    order: 1
    level: dock
    player: crew
    typical_job: core_job
    saved: true
    summary: Heist, ${campaign.wallet.credits} cr

functions:
  jobs_can_end:
    about: A test has no mode, and so no home to go to, unless it gives one.
    gives: world.heist_rules.apply and (world.heist_rules.home != none or mode() != none)
  crew_is_down:
    about: Whether there are players, and none of them can stand.
    gives: size(players()) > 0 and not any(players(), alive(it))

events:
  wiped_out:
    about: Sent to `world` a moment after the last of the crew has gone down, unless `heist_rules.apply` is false.
  job_lost:
    about: Sent to `world` to end a job with nobody out.
    fields:
      cause: { type: phrase, about: "What happened, as the title of the debrief. Leave it out if the crew is all down." }
  stranded:
    about: Sent to each crew member who did not get out. They are fetched home, but lose what they carried.
  job_ended:
    about: Sent to `world` to settle up and go home.
    fields:
      outcome: { one_of: [extracted, fled, wiped] }

components:
  heist_rules:
    about: Ends a job when the crew leaves or is all down, pays for it, and takes them home.
    settings:
      apply: { default: true, about: A mode that ends its own way turns this off. }
      finishes: { default: true, about: "Each job's end is an outcome, which `sim` stops at." }
      home: { type: { ref: levels }, about: "Where the crew goes afterwards, if not to the mode's own level." }
    state:
      out: { type: { list: agent }, about: Who has got out. }
      over: false
      cause: { type: phrase, about: What `job_lost` said had happened. }
      met: { type: { list: text }, about: "The goals that have ever been met here, since one can be undone and met again." }
    on:
      extracted:
        scope: world
        do:
          - append: { this.out: target }
      departed:
        when: jobs_can_end()
        do:
          - each:
              in: players()
              where: not contains(this.out, it)
              do:
                - emit: { event: stranded, to: it }
          - emit: { event: job_ended, with: { outcome: "${goals_met() ? 'extracted' : 'fled'}" } }
      died:
        scope: world
        when: has(target, 'pilot') and jobs_can_end()
        do:
          - emit: { event: wiped_out, after: 2500ms }
      # The last who can stand may leave the game instead of going down.
      roll_call:
        every: 2500ms
        when: jobs_can_end() and crew_is_down()
        do:
          - emit: { event: wiped_out, after: 2500ms }
      wiped_out:
        when: crew_is_down()
        do:
          - if:
              when: has(world, 'job') or count('contract_board') == 0
              then:
                - emit: job_lost
              else:
                # At home there is no job to lose.
                - each: { in: players(), do: [{ emit: { event: outfitted, to: it } }] }
      job_lost:
        when: jobs_can_end() and not this.over
        do:
          - set: { this.cause: "${event.cause == '' and any(players(), alive(it)) ? 'Job lost' : event.cause}" }
          - each:
              in: players()
              do:
                - emit: { event: stranded, to: it }
          - emit: { event: job_ended, with: { outcome: wiped } }
      stranded:
        scope: world
        do:
          - each:
              in: carried(target)
              having: item
              do:
                - release: it
      job_ended:
        when: not this.over
        do:
          - set: { this.over: true }
          - emit: { event: job_logged, to: campaign, with: { outcome: "${event.outcome}" } }
          - if:
              when: this.finishes
              then:
                - finish: { outcome: "${event.outcome}", loot: campaign.logbook.haul }
          - travel: "${this.home != none ? this.home : mode().level}"
      arrived:
        do:
          - set: { this.over: false, this.out: [], this.cause: "" }
      name_the_job:
        about: Only one of the crew chose it.
        event: arrived
        when: has(self, 'job')
        do:
          - effect: { text: "${self.job.contract.name}", color: "#ffe27a" }
      close_menu_left_behind:
        event: arrived
        scope: world
        when: has(target, 'browsing') and target.browsing.host == none
        do:
          - detach: { component: browsing, from: target }
      note_goal:
        event: goal_met
        priority: -200
        when: not contains(this.met, event.name)
        do:
          - append: { this.met: "${event.name}" }
      goal_met:
        do:
          - effect: { sound: success, text: "Done: ${event.text}", color: "#6fe6a0" }
      goal_failed:
        do:
          - effect: { sound: failure, text: "Missed: ${event.text}", color: "#ff8a7a" }

hud:
  first_steps:
    slot: top
    order: 2
    when: campaign.logbook.jobs == 0 and size(goals()) > 0 and time < 20s and count('guard') > 0 and count('haunting') == 0 and not has(self, 'novice')
    text: Avoid the cones. Sneak up from behind.
  get_out:
    slot: top
    order: 1
    when: goals_met() and not any(all_with('way_out'), distance(it, self) < 2.5)
    text: Get back to the airlock
    color: "#5affc8"

sounds:
  success:
    zzfx: [0.6, 0, 523, 0.01, 0.26, 0.3, 1, 1, 0, 0, 131, 0.08, 0.09]
  failure:
    zzfx: [0.5, 0, 311, 0.01, 0.22, 0.3, 2, 1, 0, 0, -52, 0.12, 0.13]
