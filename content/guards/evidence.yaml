events:
  inspected:
    about: Sent to evidence when a guard has come right up to it.
    fields:
      by: agent

procedures:
  notice_evidence:
    about: Has a guard go to look at a clue. It reports a grave one, or the third that it finds.
    takes: { clue: agent }
    do:
      - remember: { kind: evidence, of: clue, at: clue, strength: 3 }
      - set: { self.watch.lead: clue }
      - effect: { text: "${clue}?", color: "#ffe14a" }
      - if:
          when: clue.evidence.grave or size(recall(self, 'evidence')) >= 3
          then: [{ emit: alerted }, { emit: report_wanted }]
          else: [{ emit: intrigued }]

components:
  evidence:
    about: A guard that sees it comes to look. It is forgotten about once a guard has dealt with it.
    settings:
      grave: { default: false, about: It is worth reporting by itself. Otherwise it takes three things. }

  observant:
    about: Notices `evidence`, once for as long as it remembers, and looks it over.
    requires: [watch, memory]
    on:
      think:
        priority: -10
        when: not self.watch.in_sight
        do:
          - find:
              having: evidence
              within: self.sight.range
              where: recalls(self, 'evidence', it) == 0 and in_view(self, it) and can_make_out(self, it)
              then:
                - call: { procedure: notice_evidence, with: { clue: result } }
          - each:
              having: evidence
              within: 1.7
              where: not it.evidence.grave and recalls(self, 'evidence', it) > 0
              do:
                - detach: { component: evidence, from: it }
                - emit: { event: inspected, to: it, with: { by: self } }
      # Everyone has heard of it now.
      reported:
        do:
          - each:
              in: recall(self, 'evidence')
              where: has(it.of, 'evidence') and it.of.evidence.grave
              do:
                - detach: { component: evidence, from: it.of }
          - forget: evidence

  missed:
    about: If it lay aboard from the start, taking it leaves a gap that guards notice.
    settings:
      grave: false
    state:
      home: point
      belongs: false
    on:
      spawned:
        when: time == 0
        do:
          - set: { this.belongs: true, this.home: self }
      picked_up:
        priority: -200
        when: this.belongs
        do:
          - set: { this.belongs: false }
          - spawn: { agent: gap, at: this.home, as: gap }
          - attach: { component: evidence, to: gap, with: { grave: this.grave } }

agents:
  gap:
    name: Missing loot
    about: A clean patch in the dust.
    components:
      look:
        parts:
          patch: { size: [0.44, 0.44, 0.02], color: "#dfe8ff", fade: 0.7 }
