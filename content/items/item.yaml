events:
  handed_over:
    about: Sent to something that is being given to someone, by a shop or as a reward. If it does not fit, it stays where it is.
    fields:
      to: agent

functions:
  lacks_room_for:
    about: Whether an item of a definition would not fit in someone's pack.
    takes: { who: agent, kind: { ref: agents } }
    gives: >-
      gives(kind, 'item') and (not has(who, 'inventory') or kind.item.cells > max(0, who.inventory.cells - cells_used(who)))

agents:
  item:
    about: Extend this for anything that players carry. It makes a sound when handled, and can be thrown to good effect.
    components:
      item: { cells: 1 }
      handled: {}
      clatters: {}
      loose: {}

components:
  handled:
    about: It can be handed over, and sounds when it is picked up, dropped or thrown.
    on:
      picked_up:
        when: has(event.by, 'pilot')
        do:
          - effect: { sound: pick_up }
      handed_over:
        do:
          - give: { agent: self, to: event.to }
      wielded:
        do:
          - effect: { to: event.by, sound: wield }
      dropped:
        do:
          - effect: { sound: put_down }
      thrown:
        do:
          - effect: { sound: whoosh }

  clatters:
    about: Thrown, it draws guards to where it lands, and dazes one that it hits.
    settings:
      loudness: { default: 7, about: Metres that its landing carries. }
      damage: 5
    on:
      spare_friends:
        event: struck
        priority: 100
        when: allied(event.by, event.what)
        do: [cancel]
      struck:
        when: event.what != none
        do:
          - emit: { event: damage, to: event.what, with: { amount: this.damage, kind: blunt, source: event.by } }
      landed:
        do:
          - effect: { sound: clatter, burst: { color: "#c9d2e0", count: 4 } }
          - noise: { reach: this.loudness, kind: clatter }

  valuable:
    about: It is sold when the crew gets it home.
    settings:
      worth: { default: 0, min: 0, about: Whole credits. }
    details:
      worth:
        text: ${this.worth} cr
    on:
      picked_up:
        priority: -10
        do:
          - effect: { to: event.by, text: "${self}: ${this.worth} cr", color: "#ffe27a" }

sounds:
  pick_up:
    zzfx: [0.45, 0.02, 660, 0, 0.03, 0.09, 1, 1, 0, 0, 330, 0.04]
  wield:
    zzfx: [0.25, 0.05, 380, 0, 0.01, 0.03, 3, 1, 0, 0, 0, 0, 0, 1]
  put_down:
    zzfx: [0.3, 0.1, 170, 0, 0.01, 0.06, 1, 1, -4]
  whoosh:
    zzfx: [0.25, 0.1, 300, 0.04, 0.03, 0.12, 4, 1, 6, 0, 0, 0, 0, 4]
  clatter:
    caption: Clatter
    zzfx: [0.55, 0.2, 740, 0, 0.015, 0.14, 1, 2.4, 0, 0, -210, 0.04, 0.07, 0.5, 0, 0, 0.06]
