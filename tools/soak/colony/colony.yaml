# A full station, and what its crew would do each morning: take the gear from the stash, and send the newcomers on.
components:
  colony:
    settings:
      modules:
        type: { list: { ref: agents } }
        default:
          [solar_array, farm, depot, galley, farm, quarters, quarters, life_support, solar_array, gun_turret, quarters, quarters,
          life_support, boiler, farm, solar_array, biotank, medlab, depot, dock, drill, refinery, drill, refinery, workshop,
          hangar, gun_turret, boiler, solar_array, quarters]
      colonists: 30
      drones: 10
    state:
      last_settler: { default: 0, about: The id of the last of those who were there from the start. }
    on:
      settle:
        every: 1s
        when: this.last_settler == 0
        do:
          - emit: { event: prebuilt, with: { things: this.modules } }
          - repeat:
              times: this.colonists
              do:
                - emit: { event: prebuilt, with: { things: [colonist, greens] } }
          - repeat:
              times: this.drones
              do:
                - emit: { event: prebuilt, with: { things: [drone] } }
          - set: { this.last_settler: "id(all_of('drone')[this.drones - 1])" }
      day_began:
        scope: world
        when: this.last_settler > 0
        do:
          - each:
              in: carried(all_of('stash')[0])
              do:
                - destroy: it
          - each:
              in: all_of('colonist')
              where: id(it) > this.last_settler
              do:
                - destroy: it
          # The hangar stops at ten.
          - destroy: "count('drone') >= this.drones ? all_of('drone')[0] : none"

patches:
  agents:
    freelancer: { components: { prebuilder: {}, colony: {} } }
