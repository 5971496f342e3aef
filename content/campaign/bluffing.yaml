events:
  bluff_wanted:
    about: Sent to a player's agent to try a bluff.

inputs:
  bluff:
    label: Bluff
    key: B
    listed: false # It has a prompt of its own.
    event: bluff_wanted

components:
  bluffer:
    about: Can talk to the guard that is looking at it, before that is sure.
    state:
      mark: { type: agent, about: The guard that it could bluff now. }
      seen_at: -1
    on:
      glimpsed:
        priority: -100
        when: has(event.by, 'gullible') and not has(event.by, 'wary') and not event.by.gullible.tried
        do:
          - set: { this.mark: event.by, this.seen_at: time }
      bluff_wanted:
        do:
          - if:
              when: can_bluff(self)
              then:
                - emit: { event: bluffed, to: this.mark, with: { by: self } }
                - set: { this.mark: none }
              else:
                - effect: { to: self, sound: dry_click, text: Nobody here would fall for it }

functions:
  can_bluff:
    about: Whether a guard that might believe someone has just been looking at them.
    takes: { who: agent }
    gives: >-
      has(who, 'bluffer') and alive(who.bluffer.mark) and not has(who.bluffer.mark, 'wary')
      and abs(time - who.bluffer.seen_at) < 1s

hud:
  bluff:
    slot: center
    order: 8
    when: can_bluff(self)
    key: bluff
    text: Bluff, or get out of sight
    color: "#ffe14a"
