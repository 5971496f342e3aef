# Work is an agent too: a chore lies where it is to be done, until one who has its trade takes it on.
events:
  help_wanted:
    about: Sent to `world` to post a chore. One with no `load` is posted only once for its `site` and `name`.
    fields:
      site: agent
      name: { type: text, about: What its site knows it by. }
      trade: { type: { ref: agents } }
      label: { type: phrase, about: What its worker is said to be doing. }
      load: { type: agent, about: "What is to be brought to the site, if anything." }
      takes: { default: 0s, about: For one with no skill. }
      urgency: { default: 0, about: It counts as having waited so many seconds already. }
  help_unwanted:
    about: Sent to `world` to take a chore down.
    fields:
      site: agent
      name: text
  worked:
    about: Sent to the site of a chore that is done.
    fields:
      by: agent
      name: text
      load: agent
  delivered:
    about: Sent to a load that has been brought, after `worked`.
    fields:
      to: agent
  completed:
    about: Sent to a chore by whoever has done it.
    fields:
      by: agent

functions:
  chores_at:
    takes: { site: agent }
    gives: filter(all_with('chore'), it.chore.site == site)

components:
  noticeboard:
    about: On `world`. Posts chores, and takes them down.
    on:
      help_wanted:
        when: event.load != none or size(filter(chores_at(event.site), it.chore.name == event.name)) == 0
        do:
          - spawn:
              agent: chore
              at: event.site
              then:
                - set:
                    result.chore.site: event.site
                    result.chore.name: ${event.name}
                    result.chore.trade: ${event.trade}
                    result.chore.label: ${event.label}
                    result.chore.load: event.load
                    result.chore.takes: event.takes
                    result.chore.urgency: event.urgency
                - if:
                    when: has(event.load, 'goods')
                    then:
                      - set: { event.load.goods.claimed_by: result }
      help_unwanted:
        do:
          - each:
              in: chores_at(event.site)
              where: it.chore.name == event.name
              do:
                - destroy: it

  chore:
    state:
      site: agent
      name: text
      trade: { type: { ref: agents } }
      label: phrase
      load: agent
      takes: 0s
      urgency: 0
      since: { type: duration, start: time }
      worker: agent
      shunned_until: { default: 0s, about: "After a worker has found no way there, none tries for a while." }
    interactions:
      lend_a_hand:
        label: ${this.label}
        hold: this.takes / 2
        when: this.load == none and this.takes > 0
        do:
          - emit: { event: completed, with: { by: user } }
    on:
      completed:
        do:
          - let: { site: this.site, load: this.load }
          - emit: { event: worked, to: site, with: { by: event.by, name: "${this.name}", load: load } }
          - destroy: self
          - if:
              when: load != none
              then:
                - emit: { event: delivered, to: load, with: { to: site } }
      lapse:
        event: destroyed
        scope: world
        when: target == this.site or target == this.load
        do:
          - destroy: self
      follow_site:
        every: 2s
        do:
          - if:
              when: is_stowed(this.site) or this.load != none and holder(this.load) != this.worker and not is_loose(this.load)
              then:
                - destroy: self
              else:
                - teleport: { to: this.site }
      destroyed:
        when: this.worker != none
        do:
          # Its worker looks for another at once, and this is not gone yet.
          - set: { this.shunned_until: time + 1s }
          - emit: { event: chore_dropped, to: this.worker }

agents:
  chore:
    name: Chore
    components:
      chore: {}

patches:
  agents:
    world: { components: { noticeboard: {} } }
