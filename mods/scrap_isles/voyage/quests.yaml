events:
  quest_advanced:
    about: Sent to a quest for one more of what it counts.

components:
  quest:
    about: Counts something, and pays once. Each quest has another component that says what counts.
    settings:
      wanted: 1
      pay: 40
      gift: { type: { ref: agents }, about: A part that comes with the pay. }
    state: { done: 0 }
    on:
      quest_advanced:
        when: this.done < this.wanted
        do:
          - set: { this.done: this.done + 1 }
          - if: { when: this.done != this.wanted, then: [return] }
          - set: { campaign.voyage.scrap: campaign.voyage.scrap + this.pay }
          - each:
              in: players()
              do:
                - effect: { to: it, sound: till, text: "Quest done: ${definition(self).name}. ${this.pay} scrap is yours.", color: "#6fe6a0" }
          - if: { when: this.gift == none, then: [return] }
          - spawn: { agent: "${this.gift}", then: [{ carry: { agent: result, by: campaign } }] }
  counts_backstabs:
    on:
      died:
        scope: world
        when: team_of(target) == 2 and team_of(event.source) == 1 and side_bonus(target, event.source) == 1.5
        do: [{ emit: quest_advanced }]
  counts_barrels:
    on:
      died:
        scope: world
        runs_before: powder
        when: has(target, 'powder') and team_of(event.source) == 1
        do: [{ emit: quest_advanced }]
  counts_recruits:
    on:
      recruited:
        scope: world
        do: [{ emit: quest_advanced }]
  counts_programmed_wrecks:
    on:
      died:
        scope: world
        when: team_of(target) == 2 and has(event.source, 'programmed')
        do: [{ emit: quest_advanced }]
  counts_rescue:
    on:
      island_freed:
        scope: world
        when: event.port == 'lighthouse_port'
        do: [{ emit: quest_advanced }]

agents:
  stern_chase:
    name: Stern chase
    about: Wreck three pirates from behind.
    components: { quest: { wanted: 3, gift: harpoon }, counts_backstabs: {} }
  fireworks:
    name: Fireworks
    about: Set off three powder barrels.
    components: { quest: { wanted: 3, gift: coconut_mortar }, counts_barrels: {} }
  shipwright:
    name: Shipwright
    about: Build a robot from spare parts.
    components: { quest: { pay: 30 }, counts_recruits: {} }
  hands_off:
    name: Hands off
    about: Have programmed robots wreck two pirates.
    components: { quest: { wanted: 2, gift: solar_sail }, counts_programmed_wrecks: {} }
  keepers_keeper:
    name: The keeper's keeper
    about: Free the Lighthouse.
    components: { quest: { gift: spark_coil }, counts_rescue: {} }

tables:
  quests:
    entries: { stern_chase: {}, fireworks: {}, shipwright: {}, hands_off: {}, keepers_keeper: {} }

menus:
  quests:
    title: Quests
    text: Old Capstan pays for these as soon as they are done.
    items:
      quest:
        in: filter(carried(campaign), has(it, 'quest'))
        label: ${definition(it).name}
        detail: "${definition(it).about} ${it.quest.pay} scrap${it.quest.gift != none ? ', ' : ''}${it.quest.gift != none ? it.quest.gift.name : ''}."
        value: ${it.quest.done} of ${it.quest.wanted}
