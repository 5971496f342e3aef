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

functions:
  chores_at:
    takes: { site: agent }
    gives: filter(all_with('chore'), it.chore.site == site)

procedures:
  cancel_chore:
    about: Takes down the chores of that name at a site.
    takes: { site: agent, name: text }
    do:
      - each: { in: chores_at(site), where: it.chore.name == name, do: [{ destroy: it }] }
  complete_chore:
    about: Ends the chore that is `self`, and tells its site and its load.
    takes: { by: agent }
    do:
      - let: { site: self.chore.site, load: self.chore.load }
      - emit: { event: worked, to: site, with: { by: by, name: "${self.chore.name}", load: load } }
      - destroy: self
      - if: { when: load != none, then: [{ emit: { event: delivered, to: load, with: { to: site } } }] }

components:
  noticeboard:
    about: On `world`. Posts chores.
    on:
      help_wanted:
        when: event.load != none or not any(chores_at(event.site), it.chore.name == event.name)
        do:
          - spawn: { agent: chore, at: event.site, as: task }
          - set:
              task.chore.site: event.site
              task.chore.name: ${event.name}
              task.chore.trade: ${event.trade}
              task.chore.label: ${event.label}
              task.chore.load: event.load
              task.chore.takes: event.takes
              task.chore.urgency: event.urgency
          - if: { when: "has(event.load, 'goods')", then: [{ set: { event.load.goods.claimed_by: task } }] }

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
          - call: { procedure: complete_chore, with: { by: user } }
    on:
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
