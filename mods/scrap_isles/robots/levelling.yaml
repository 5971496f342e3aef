events:
  learnt:
    about: Sent to a robot with experience.
    fields: { points: number }

components:
  veteran:
    about: Learns from harming foes, wrecking them and mending friends.
    settings:
      per_level: { default: 50, about: "Experience for the next level, times the level." }
      for_wreck: 15
      most: 10
    state: { level: 1, experience: 0 }
    on:
      damaged:
        scope: world
        when: event.source == self and team_of(target) == 3 - self.robot.team
        do:
          - emit: { event: learnt, with: { points: ceil(event.amount / 2) } }
      died:
        scope: world
        when: event.source == self and team_of(target) == 3 - self.robot.team
        do:
          - emit: { event: learnt, with: { points: this.for_wreck } }
      learnt:
        when: this.level < this.most
        do:
          - set: { this.experience: this.experience + event.points }
          - while:
              when: this.level < this.most and this.experience >= experience_wanted(self)
              do:
                - set: { this.experience: this.experience - experience_wanted(self), this.level: this.level + 1 }
                - emit: reckoned
                - if: { when: holder(self) != none, then: [continue] }
                - effect: { sound: level_gained, text: "Level ${this.level}!", color: "#ffe27a", burst: "#ffe27a" }

functions:
  experience_wanted:
    takes: { who: agent }
    gives: who.veteran.per_level * who.veteran.level
  might:
    about: What its level multiplies its health and its harm by.
    takes: { who: agent }
    gives: 1 + 0.08 * (who.veteran.level - 1)
