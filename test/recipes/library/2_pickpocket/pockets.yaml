components:
  pockets:
    settings: { credits: 15 }
    on:
      picked_clean:
        event: died
        when: self.mortal.knocked_out and has(event.source, 'pilot')
        runs_after: mortal
        do:
          - set: { campaign.wallet.credits: campaign.wallet.credits + this.credits }
          - effect: { sound: coins, text: "+${this.credits} cr", color: "#ffd27a" }

patches:
  agents:
    guard: { components: { pockets: {} } }

tests:
  a_takedown_pays_and_a_shot_does_not:
    agents: { c: crew, a: guard, b: guard }
    steps:
      - play: { as: c }
      - emit: { event: damage, to: a, with: { amount: 999, kind: takedown, source: c } }
      - emit: { event: damage, to: b, with: { amount: 999, kind: projectile, source: c } }
      - expect: campaign.wallet.credits == 15
