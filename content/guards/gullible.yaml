events:
  bluffed:
    about: Sent to a guard that someone is trying to talk round.
    fields:
      by: agent

components:
  gullible:
    about: It can be bluffed once. If it believes the story, it overlooks the teller for a while, and if not, it is sure at once.
    requires: [watch]
    settings:
      odds: { default: 0.35, about: Before whatever answers `persuaded`. }
      lasts: 15s
    state:
      tried: false
    on:
      bluffed:
        when: not this.tried
        do:
          - set: { this.tried: true }
          - emit: { event: persuaded, to: event.by, with: { odds: this.odds }, as: story, else: [return] }
          - if:
              when: chance(story.odds)
              then:
                - attach: { component: taken_in, for: this.lasts, with: { by: event.by } }
                - set: { self.sight.suspicion: 0 }
                - effect: { sound: query, text: "Oh. Carry on.", color: "#6fe6a0" }
              else:
                - set: { self.sight.suspicion: 1 }
                - effect: { text: Nice try., color: "#ff5a5a" }

  taken_in:
    about: It takes someone for one of its own, unless it is hunting.
    state:
      by: agent
    on:
      glimpsed:
        scope: world
        priority: 100
        when: target == this.by and event.by == self and not has(self, 'wary')
        do: [cancel]
      heard:
        priority: 100
        when: event.source == this.by and event.kind == 'step'
        do: [cancel]
