functions:
  is_outfitters_kit:
    about: Whether a thing is the first of its kind in its holder's pack, and of a kind that the outfitter hands out.
    takes: { thing: agent }
    gives: >-
      has(world, 'outfitter') and (contains(world.outfitter.kit, definition(thing)) or definition(thing) == world.outfitter.alone)
      and filter(carried(holder(thing)), definition(it) == definition(thing))[0] == thing
  gear_at_stake:
    about: The list of the items that someone would have to replace, other than loot and what belongs to the job.
    takes: { who: agent }
    gives: >-
      filter(carried(who), has(it, 'item') and not has(it, 'valuable') and not has(it, 'contraband') and not has(it, 'key')
      and not is_outfitters_kit(it))

components:
  loss_report:
    about: On `campaign`. Notes what each player who did not get out of the last job lost, for the debrief.
    state:
      noted: { type: { list: agent }, about: Who has been `stranded` since the crew last arrived anywhere. }
      stranded: { type: { list: agent }, about: Who did not get out of the last job. }
      loot: { type: { per_agent: { list: { ref: agents } } } }
      loot_worth: { type: { per_agent: number }, about: What it would have sold for. }
      gear: { type: { per_agent: { list: { ref: agents } } } }
      gear_worth: { type: { per_agent: number }, about: Its ordinary price in a shop. }
    on:
      stranded:
        scope: world
        # Before `heist_rules` takes their things.
        priority: 10
        when: not contains(this.noted, target)
        do:
          - append: { this.noted: target }
          - set:
              this.loot[target]: "[]"
              this.gear[target]: "[]"
              this.gear_worth[target]: "sum(gear_at_stake(target), has(it, 'for_sale') ? it.for_sale.price : 0)"
          - emit:
              event: appraised
              to: target
              then:
                - set: { "this.loot_worth[target]": "sum(loot_of(target), loot_price(it, loot_share(result.share)))" }
          - each:
              in: loot_of(target)
              do:
                - append: { "this.loot[target]": "${definition(it)}" }
          - each:
              in: gear_at_stake(target)
              do:
                - append: { "this.gear[target]": "${definition(it)}" }
      job_logged:
        do:
          - set: { this.stranded: this.noted }
      arrived:
        scope: world
        when: target == world
        do:
          - set: { this.noted: [] }
