# A room names one of these as its `lamp`, and gets one at each `*` of its map.
components:
  electric_light:
    about: Its lamp goes out with its power, and flickers while it is faulty.
    requires: [lamp, powered]
    on:
      switched:
        do:
          - set: { self.lamp.lit: self.powered.on }
      broke_down:
        do:
          - attach: { component: lamp, with: { flicker: 0.7 } }
      mended:
        do:
          - attach: { component: lamp, with: { flicker: 0 } }

agents:
  lamp:
    extends: machine
    name: Lamp
    about: A plain light in the ceiling. Aim right at it to shoot it out.
    components:
      health: { max: 12 }
      temperamental: { worn: 0.1 }
      small_target: {}
      electric_light: {}
      look:
        parts:
          shade: { size: [0.5, 0.5, 0.07], at: [0, 0, 1.42], color: "#39445c" }
          cord: { size: [0.06, 0.06, 0.5], at: [0, 0, 1.5], color: "#2b3044" }
          bulb: { size: [0.62, 0.2, 0.12], at: [0, 0, 1.4], color: "#ffe9a8", glow: true, when: self.lamp.lit }
          cross: { size: [0.2, 0.62, 0.12], at: [0, 0, 1.4], color: "#ffe9a8", glow: true, when: self.lamp.lit }
      lamp:
        color: "#cfdcff"
        reach: 7.5 # From the middle of a large room to its corners.

  amber_lamp:
    about: Warm light, for where people live.
    extends: lamp
    components:
      lamp:
        color: "#ffb347"

  orange_lamp:
    about: The light of hot machinery.
    extends: lamp
    components:
      lamp:
        color: "#ff7a2e"

  red_lamp:
    about: The light of places that are off limits.
    extends: lamp
    components:
      lamp:
        color: "#ff3860"

  pink_lamp:
    about: Light for time off.
    extends: lamp
    components:
      lamp:
        color: "#ff6ec7"

  violet_lamp:
    about: Dim light, for sleep and secrets.
    extends: lamp
    components:
      lamp:
        color: "#a466ff"

  blue_lamp:
    about: Cold light, for work at screens.
    extends: lamp
    components:
      lamp:
        color: "#5c8dff"

  teal_lamp:
    about: Clean light, for air and medicine.
    extends: lamp
    components:
      lamp:
        color: "#2fe6cf"

  green_lamp:
    about: Light for growing things.
    extends: lamp
    components:
      lamp:
        color: "#5cf06e"
