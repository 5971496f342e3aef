record_types:
  loss:
    about: What one player lost by not getting out of a job.
    fields:
      who: agent
      loot: { type: { list: { ref: agents } } }
      loot_worth: { type: number, about: What the loot would have sold for. }
      gear: { type: { list: { ref: agents } } }
      gear_worth: { type: number, about: The gear's ordinary price in a shop. }

functions:
  is_outfitters_kit:
    about: Whether a thing is the first of its kind in its holder's pack, and of a kind that the outfitter hands out.
    takes: { thing: agent }
    gives: >-
      has(world, 'outfitter') and (contains(world.outfitter.kit, definition(thing)) or definition(thing) == world.outfitter.alone)
      and find_first(carried(holder(thing)), definition(it) == definition(thing)) == thing
  gear_at_stake:
    about: The list of the items that someone would have to replace, other than loot and what belongs to the job.
    takes: { who: agent }
    gives: >-
      filter(carried(who), has(it, 'item') and not has(it, 'valuable') and not has(it, 'contraband') and not has(it, 'key')
      and not is_outfitters_kit(it))
  losses_to_show:
    about: The last job's losses, of those who are still in the game.
    gives: filter(campaign.loss_report.stranded, it.who != none)
  was_stranded:
    about: Whether a player did not get out of the last job.
    takes: { who: agent }
    gives: any(campaign.loss_report.stranded, it.who == who)

components:
  loss_report:
    about: On `campaign`. Notes what each player who did not get out of the last job lost, for the debrief.
    state:
      noted: { type: { list: { record: loss } }, about: The losses since the crew last arrived anywhere. }
      stranded: { type: { list: { record: loss } }, about: The losses of the last job. }
    on:
      stranded:
        scope: world
        runs_before: heist_rules # That takes their things.
        when: not any(this.noted, it.who == target)
        do:
          - call: { procedure: appraise_seller, with: { seller: target }, as: share }
          - append:
              this.noted:
                who: target
                loot: map(loot_of(target), definition(it))
                loot_worth: sum(loot_of(target), loot_price(it, share))
                gear: map(gear_at_stake(target), definition(it))
                gear_worth: "sum(gear_at_stake(target), has(it, 'for_sale') ? it.for_sale.price : 0)"
      job_logged:
        do:
          - set: { this.stranded: this.noted }
      arrived:
        scope: world
        when: target == world
        do:
          - set: { this.noted: [] }
