events:
  wall_hit:
    about: Sent to `world` when something has struck a wall.
    fields:
      at: { type: point, about: Just inside the cell. }
      force: { type: number, about: "1 for a bullet, 3 for a blast, and 10 to go through a wall." }
      by: agent
  holed:
    about: Sent to `world` to open a cell to space.
    fields:
      at: point
  sealed:
    about: Closes a breach.
  tugged:
    about: Sent to what is `loose` as escaping air pulls at it. Cancel it to hold fast.

functions:
  behind:
    about: The next cell on, for a place that is just inside one face of a cell.
    takes: { place: point }
    gives: ahead(cell(place), round(bearing(place, cell(place)) / 90) * 90, 1)
  is_outside:
    about: Whether a cell is hull plating or space, rather than floor or wall. Under a sun there is air outside, so none is.
    takes: { place: point }
    gives: not has(world, 'sun') and (tile_at(place) == none or tile_at(place).solid and not tile_at(place).opaque)

components:
  hull:
    about: On `world`. Three bullets or one blast break a window, and a breaching charge breaks any wall.
    settings:
      window: { default: 3, about: The force that a window takes. }
      wall: { default: 10, about: The force that a wall takes. It must come all at once. }
    on:
      crack_window:
        event: wall_hit
        when: tile_at(event.at) == 'window'
        do:
          - repeat:
              times: min(event.force, this.window)
              do:
                - spawn: { agent: crack, at: cell(event.at), facing: random() * 360 }
          - effect: { at: event.at, sound: glass, burst: { color: "#bfe9ff", count: 5 } }
          - find:
              near: cell(event.at)
              within: 0.1
              having: fracture
              where: it.fracture.count >= this.window
              then:
                - emit: { event: holed, with: { at: event.at } }
      break_wall:
        event: wall_hit
        when: event.force >= this.wall and tile_at(event.at) != none and tile_at(event.at).opaque
        do:
          - if:
              when: is_outside(behind(event.at))
              then:
                - emit: { event: holed, with: { at: event.at } }
              else:
                - set_tile: { at: event.at, tile: floor }
                - spawn: { agent: rubble, at: cell(event.at) }
      holed:
        do:
          - each:
              near: cell(event.at)
              within: 0.1
              having: fracture
              do:
                - destroy: it
          - set_tile: { at: event.at, tile: hole }
          - spawn: { agent: hull_breach, at: cell(event.at) }

  fracture:
    about: One crack in a window.
    state:
      count: { default: 1, about: How many the window had with this one. }
    on:
      spawned:
        do:
          - each:
              within: 0.1
              having: fracture
              do:
                - set: { this.count: this.count + 1 }

  loose:
    about: Escaping air drags it along.
    settings:
      speed: { default: 7, about: "Metres a second, in a full room." }
      fits: { default: true, about: "It is lost through a breach, unless it is alive. The crew, and what a job needs, do not fit." }

  venting:
    about: Lets the air out of its room, and drags out what is loose, until foam or a patch seals it.
    settings:
      rate: { default: 0.3, about: The share of the room's air that it takes in a second. }
      lasts: 22s
    on:
      spawned:
        do:
          - effect: { sound: breach, burst: { color: "#bfe9ff", count: 40 }, shake: 0.8, text: Hull breach, color: "#9fdcff" }
          - noise: { reach: 10, kind: bang }
          - emit: { event: sealed, after: this.lasts }
      leak:
        every: 250ms
        when: room_at(self) != none
        do:
          - emit: { event: air_changed, to: room_at(self), with: { by: -this.rate / 4 } }
          - if:
              when: air_at(self) > 0.1
              then:
                - effect: { sound: wind, burst: { color: "#dff6ff", count: 4 } }
      drag:
        every: 25ms
        when: air_at(self) > 0.1
        do:
          - let: { pull: air_at(self) * 25ms }
          - each:
              within: 10
              having: loose
              where: holder(it) == none and inside(it, room_at(self))
              do:
                - emit: { event: tugged, to: it, else: [continue] }
                - shove: { agent: it, facing: "bearing(it, self)", metres: it.loose.speed * pull }
                - continue_if: distance(it, self) >= 1 or not it.loose.fits or has(it, 'health') and alive(it)
                - effect: { sound: whoosh, burst: "#9fdcff" }
                - destroy: it
      # A stored level's timers stand still, so the crew would come home to the breach that it left.
      arrived:
        scope: world
        when: target == world and time > 0
        do:
          - emit: sealed
      sealed:
        do:
          - set_tile: { tile: patch }
          - effect: { sound: airlock, burst: { color: "#f3e3c2", count: 16 } }
          - destroy: self
    interactions:
      patch:
        label: Patch the hull
        hold: 1500ms
        do:
          - emit: sealed

agents:
  hull_breach:
    name: Hull breach
    about: Open space, a metre away.
    components:
      venting: {}
      lamp: { color: "#7fc4ff", reach: 5, brightness: 0.6, flicker: 0.5 }
      look:
        fixed: true
        parts:
          void: { size: [0.9, 0.9, 0.06], at: [0, 0, 0.1], color: "#02030a" }
          north_lip: { size: [0.14, 1.1, 0.3], at: [-0.5, 0, 0], color: "#ff7a2e", glow: true, pulse: 2 }
          south_lip: { size: [0.14, 1.1, 0.3], at: [0.5, 0, 0], color: "#ff7a2e", glow: true, pulse: 2 }
          east_lip: { size: [1.1, 0.14, 0.3], at: [0, 0.5, 0], color: "#ff7a2e", glow: true, pulse: 2 }
          west_lip: { size: [1.1, 0.14, 0.3], at: [0, -0.5, 0], color: "#ff7a2e", glow: true, pulse: 2 }
          shard: { size: [0.16, 0.3, 0.7], at: [0.4, 0.38, 0], color: "#8088a6" }
          splinter: { size: [0.3, 0.14, 0.5], at: [-0.36, -0.42, 0], color: "#8088a6" }
          gale: { size: [0.45, 0.45, 0.9], at: [0, 0, 0.3], color: "#dff6ff", glow: true, spin: 900, fade: 0.75 }

  crack:
    about: Shows that a window has been hit.
    components:
      fracture: {}
      look:
        fixed: true
        parts:
          line: { size: [0.9, 0.05, 0.03], at: [0, 0, 0.9], color: "#ffffff", glow: true }
          branch: { size: [0.05, 0.4, 0.03], at: [0.15, 0.18, 0.9], color: "#ffffff", glow: true }

  rubble:
    name: Rubble
    about: What is left of a wall.
    components:
      evidence: { grave: true }
      look:
        fixed: true
        parts:
          soot: { size: [1, 1, 0.02], color: "#191c28" }
          lump: { size: [0.26, 0.22, 0.18], at: [0.3, 0.3, 0], color: "#8088a6" }
          chip: { size: [0.18, 0.2, 0.12], at: [-0.3, -0.26, 0], color: "#8088a6" }

sounds:
  glass:
    caption: Glass breaks
    zzfx: [0.5, 0.2, 2400, 0, 0.01, 0.2, 1, 2.6, 0, 0, 600, 0.03, 0.04, 0.6]
  breach:
    caption: The hull bursts
    zzfx: [1.1, 0, 90, 0.01, 0.6, 1.2, 4, 1, 0, 0, 0, 0, 0, 9, 0, 0, 0, 0.6]
  wind:
    caption: Air rushes out
    zzfx: [0.3, 0.2, 260, 0.1, 0.15, 0.15, 4, 1, 0, 0, 0, 0, 0, 12]
