functions:
  friends_of:
    about: The list of someone's friends, less any who are away on a job.
    takes: { who: agent }
    gives: filter(who.sociable.friends, it != none)

procedures:
  finish_chat:
    about: If the caller is `sociable` and persuades the other, the two warm to each other.
    takes: { other: agent }
    do:
      - return_if: not has(self, 'sociable')
      - emit: { event: persuaded, with: { odds: 0.3 }, as: attempt, else: [return] }
      - return_if: not chance(attempt.odds)
      - call: { procedure: warm_to, with: { other: other } }
      - if:
          when: has(other, 'sociable')
          then:
            - call: { procedure: warm_to, self: other, with: { other: self } }
  warm_to:
    about: Counts a good chat with another for the `sociable` agent that is `self`. Enough of them make a friend.
    takes: { other: agent }
    do:
      - set: { "self.sociable.bond[other]": "self.sociable.bond[other] + 1" }
      - return_if: self.sociable.bond[other] != self.sociable.chats
      - append: { self.sociable.friends: other }
      - effect: { burst: { color: "#ff8ac8", count: 6 } }

components:
  charming:
    about: Each point of charisma helps it to make friends and to smuggle, as it helps the crew to bluff.
    state:
      charisma: { type: number, start: floor(4 * random()) }
    details:
      charisma: { order: 1, text: "Charisma: ${this.charisma}" }
    on:
      persuaded:
        do:
          - set: { event.odds: event.odds + 0.12 * this.charisma }

  sociable:
    about: Chats when it is idle. Enough good chats make a friend, who cheers it, and is missed.
    settings:
      chats: { default: 3, about: How many good ones make a friend. }
    state:
      bond: { type: { per_agent: number } }
      friends: { type: { list: agent } }
    details:
      friend: { order: 1, when: size(friends_of(self)) == 1, text: "Friend of ${name_of(friends_of(self)[0])}" }
      friends: { order: 1, when: size(friends_of(self)) > 1, text: "Friend of ${name_of(friends_of(self)[0])} and ${size(friends_of(self)) - 1} more" }
      grief: { order: 2, when: "recalls(self, 'grief', none) > 0", text: Misses a friend }
    on:
      idled:
        when: chance(0.4)
        do:
          - find:
              within: 7
              having: sociable
              where: is_at_leisure(it) and not (has(it, 'worker') and it.worker.chore != none)
              best: this.bond[it] + 2 * random()
              then:
                - inject: { behaviour: chatting, with: { other: result } }
      mourn:
        event: perished
        scope: world
        when: has(target, 'sociable') and contains(this.friends, target)
        do:
          - remove: { this.friends: target }
          - remember: { kind: grief, of: target, at: target, strength: 0.1 }
      lose_touch:
        event: destroyed
        scope: world
        when: has(target, 'sociable')
        do:
          - remove: { this.friends: target }
      mood_weighed:
        do:
          - set: { event.level: "event.level + 0.07 * min(3, size(friends_of(self))) - (recalls(self, 'grief', none) > 0 ? 0.3 : 0)" }

behaviours:
  chatting:
    state:
      other: agent
    start: chat
    states:
      chat:
        do:
          - return_if: this.other == none
          - emit: { event: began, with: { doing: Chatting } }
          - move_to: { to: this.other, within: 1.3, speed: speed_of(self) }
          - wait: 3s
          - if: { when: alive(this.other), then: [{ call: { procedure: finish_chat, with: { other: this.other } } }] }
        next:
          over: { done: true }
          late: { to: over, after: 10s }
      over: { end: true }
