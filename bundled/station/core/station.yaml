# Until the crew buys something, the station is only a desk: nothing has needs, and nobody comes.
events:
  started_up:
    about: Sent to `world` after the first purchase, once it has the station's systems. A mod can attach its own then.
  shift_began:
    about: >-
      Sent to `world` twice a day: as the station starts to catch up, and when it has. Whatever earns has so much to
      give in a shift, so waiting at home earns nothing. Nor does abandoning a job, which brings no shift.
  caught_up:
    about: Sent to `world` when the station has caught up on the day.
  announced:
    about: Sent to `world` with news for the whole crew.
    fields:
      text: phrase
      good: false
  earned:
    about: Sent to `world` to put the station's takings in the wallet.
    fields:
      credits: number
      at: point

functions:
  at_station:
    about: Whether the crew is at home.
    gives: has(world, 'station')
  is_founded:
    gives: at_station() and world.station.founded
  has_fled:
    gives: campaign.logbook.outcome == 'fled'

procedures:
  found_station:
    about: Starts the station's systems, unless they are running. Call it whenever the crew buys something for the station.
    do:
      - return_if: not at_station() or is_founded()
      - set: { world.station.founded: true }
      - attach: { component: in_plain_view, to: world }
      - attach: { component: oversight, to: world }
      - attach: { component: deck_plan, to: world }
      - attach: { component: power_grid, to: world }
      - attach: { component: air_balance, to: world }
      - attach: { component: belt, to: world }
      - attach: { component: traffic, to: world }
      - attach: { component: raids, to: world }
      - emit: { event: started_up, to: world }
  add_takings:
    about: Adds credits to the wallet and to the station's takings. A fine is a negative number.
    takes: { credits: number }
    do:
      - return_if: not at_station()
      - set:
          world.station.today: world.station.today + credits
          world.station.takings: world.station.takings + credits
          campaign.wallet.credits: campaign.wallet.credits + credits

components:
  station_site:
    about: On something that only the hideout has. It sets the desk up, in a campaign that is under way too.
    on:
      survey:
        every: 250ms
        do:
          - if:
              when: has(world, 'site') and count('contract_board') > 0 and not at_station()
              then:
                - spawn: { agent: station_desk, at: "spots(ahead(all_of('contract_board')[0], 0, 3), 6)[0]", facing: 90, as: desk }
                - attach: { component: station, to: world, with: { desk: desk } }
                - each: { in: entries('traders'), do: [{ spawn: { agent: "${it}", at: desk } }] }
          - detach: station_site

  station:
    about: On the hideout's `world`.
    settings:
      day: { default: 10m, about: What it catches up on when the crew comes home. }
    state:
      desk: agent
      founded: false
      catching_up: false
      today: { default: 0, about: "Credits earned since the crew came home, less fines." }
      takings: { default: 0, about: "Credits earned in all, less fines." }
    on:
      day_began:
        when: this.founded
        do:
          - set: { this.catching_up: true, this.today: 0 }
          - hasten: this.day
          - if: { when: not has_fled(), then: [{ emit: shift_began }] }
      hold_the_crew:
        event: interacted
        scope: world
        when: this.catching_up and has(target, 'job_board')
        do:
          - effect: { to: event.by, at: target, sound: door_refuse, text: "One moment: the station is catching up", color: "#7ff0ff" }
          - cancel
      catch_up:
        every: 250ms
        when: this.catching_up and haste_left() == 0
        do:
          - set: { this.catching_up: false }
          - if:
              when: has_fled()
              then:
                - effect: { text: "Word of the abandoned job has got round, and business is slow today", color: "#ffb35a" }
              else:
                - effect: { sound: success, text: "The station earned ${this.today} cr while you were out", color: "#ffe27a" }
                - emit: shift_began
          - emit: caught_up
      announced:
        do:
          - effect: { sound: "${event.good ? 'chime' : 'failure'}", text: "${event.text}", color: "#ffd37a" }
      earned:
        do:
          - call: { procedure: add_takings, with: { credits: event.credits } }
          - effect: { at: event.at, sound: coins, text: "+${event.credits} cr", color: "#ffe27a" }

  station_desk:
    about: Opens the build menu, and keeps the modules that are waiting to be placed.
    interactions:
      plan:
        label: "${size(waiting_modules()) > 0 ? 'Place your module' : 'Build the station'}"
        appeal: "size(waiting_modules()) > 0 or is_wishing() ? 4 : 0"
        do:
          - emit: { event: build_wanted, to: user }
    on:
      advertise:
        every: 2s
        when: in_campaign() and campaign.debt.day > 1 and campaign.wallet.credits >= 200 and not is_founded()
        do:
          - each:
              in: players()
              do:
                - emit:
                    event: hinted
                    to: it
                    with: { name: station, text: "The desk right of the board orders modules. A dock earns money while you are out." }

agents:
  station_desk:
    extends: furniture
    name: Station desk
    about: Where modules are ordered, and where drones bring them.
    components:
      station_desk: {}
      depot: { each: 99 }
      roost: {}
      look:
        signs:
          name: { text: Station, color: "#7ff0ff" }
          waiting: { when: size(waiting_modules()) > 0, text: A module is here, color: "#6fe6a0" }
        parts:
          desk: { size: [0.9, 0.96, 0.62], color: "#39445c" }
          glass: { size: [0.74, 0.8, 0.04], at: [0, 0, 0.62], color: "#1f6f8f", glow: true }
          hub: { size: [0.22, 0.22, 0.16], at: [0, 0, 0.84], color: "#7ff0ff", glow: true, spin: 40 }
          spar: { size: [0.08, 0.62, 0.06], at: [0, 0, 0.89], color: "#7ff0ff", glow: true, spin: 40 }

hud:
  catching_up:
    slot: top
    order: -1
    when: at_station() and haste_left() > 0
    text: The station is catching up on the day
    bar: 1 - haste_left() / world.station.day
    color: "#7ff0ff"

patches:
  agents:
    stash: { components: { station_site: {} } }
