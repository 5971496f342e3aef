agents:
  officer:
    extends: guard
    name: Officer
    about: Keeps to its post, and throws smoke when it is hurt.
    components:
      health: { max: 100 }
      duty: { roams: 0, flees_below: 0.5 }
      armed: { kit: [smoke_bomb] }
      loose: { fits: false }
      look:
        parts:
          suit: { color: "#eef2f8" }
          sash: { size: [0.54, 0.16, 0.5], at: [0, 0.1, 0.22], color: "#c9303e" }
          cap: { size: [0.56, 0.5, 0.1], at: [0.06, 0, 1.04], color: "#ffd24a" }

  senior_officer:
    extends: officer
    name: Senior officer
    about: Its death raises the alarm, unless it is scrambled first.
    components:
      lifeline: {}
      look:
        signs:
          kit: { when: "works(self) and not has(self, 'wary')", text: Lifeline, color: "#d79bff" }

  admiral:
    extends: senior_officer
    name: Admiral
    about: Has a reflector for when it is hurt.
    components:
      armed: { kit: [reflector] }

contracts:
  purser_job:
    name: Silence the purser
    about: One officer, on the bridge.
    level: courier
    pay: 300
    place:
      mark: { agent: officer, room: bridge }
    goals:
      mark: { text: Take out the officer on the bridge, at: mark, by: defeat, order: 1 }
      unseen: { text: Stay unseen, order: 2, bonus: 150, failed: { on: challenged, when: has_spotted_crew(target) } }

  captain_job:
    extends: purser_job
    name: Remove the captain
    about: Cast off the lifeboat from the engine room, and find the captain, who is locked away. The death raises the alarm.
    level: freighter
    pay: 700
    place:
      mark: { agent: senior_officer, room: secure }
      lifeboat: { agent: clamp_console, room: engine }
    goals:
      lifeboat: { text: Cast off the lifeboat, at: lifeboat, by: interact }
      mark: { text: Take out the captain }
      unseen: { bonus: 300 }

  admiral_job:
    extends: purser_job
    name: End the admiral
    about: With two of the staff, and quickly.
    level: cruiser
    pay: 1400
    place:
      mark: { agent: admiral }
      mate: { agent: officer, room: secure }
      chief: { agent: officer, room: engine }
    goals:
      mate: { text: Take out the mate, at: mate, by: defeat }
      chief: { text: Take out the chief engineer, at: chief, by: defeat }
      unseen: { bonus: 600 }
      timed: { text: "Out in ${seconds_to(6m)} s", order: 3, bonus: 400, failed: { when: time > 6m } }
