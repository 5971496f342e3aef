# Robots that come ready made: the party that a voyage starts with, and the pirates.
agents:
  first_sawyer: { extends: robot, components: { robot: { parts: [treads, tin_can, buzz_saw] } } }
  first_boxer: { extends: robot, components: { robot: { parts: [wheels, boiler, piston_fist] } } }
  first_gunner: { extends: robot, components: { robot: { parts: [wheels, tin_can, rivet_gun] } } }
  first_tinker: { extends: robot, components: { robot: { parts: [wheels, toolbox, rivet_gun] } } }
  first_scout: { extends: robot, components: { robot: { parts: [spring_legs, tin_can, buzz_saw] } } }

  pirate: { extends: robot, components: { robot: { team: 2, bounty: 16 } } }
  swabbie: { extends: pirate, name: Swabbie, components: { robot: { parts: [wheels, tin_can, buzz_saw], mind: brawler, bounty: 10 } } }
  lookout: { extends: pirate, name: Lookout, components: { robot: { parts: [wheels, tin_can, rivet_gun], mind: brawler, bounty: 10 } } }
  bosun: { extends: pirate, name: Bosun, components: { robot: { parts: [treads, tin_can, piston_fist] } } }
  climber: { extends: pirate, name: Rigger, components: { robot: { parts: [spring_legs, tin_can, buzz_saw] } } }
  sharpshooter: { extends: pirate, name: Sharpshooter, components: { robot: { parts: [spring_legs, solar_sail, rivet_gun] } } }
  whaler: { extends: pirate, name: Whaler, components: { robot: { parts: [treads, tin_can, harpoon] } } }
  sawbones: { extends: pirate, name: Sawbones, components: { robot: { parts: [wheels, toolbox, rivet_gun] } } }
  stoker: { extends: pirate, name: Stoker, components: { robot: { parts: [wheels, boiler, buzz_saw] } } }
  sparks: { extends: pirate, name: Sparks, components: { robot: { parts: [ceiling_fan, tin_can, spark_coil] } } }
  bombardier: { extends: pirate, name: Bombardier, components: { robot: { parts: [treads, tin_can, coconut_mortar] } } }
  marine: { extends: pirate, name: Marine, components: { robot: { parts: [treads, bank_safe, piston_fist] } } }

  admiral_anchor:
    extends: pirate
    name: Admiral Anchor
    components:
      robot: { parts: [treads, flagship_boiler, anchor_chain], bounty: 100 }
      second_wind: {}
      look:
        parts:
          great_hat: { size: [0.3, 0.8, 0.22], at: [0, 0, 1], color: "#26223a" }
          braid: { size: [0.33, 0.83, 0.05], at: [0, 0, 1.02], color: "#ffd23c" }
          plume: { size: [0.3, 0.08, 0.26], at: [-0.06, 0, 1.2], tilt: -20, color: "#f2483c" }

  flagship_boiler:
    extends: boiler
    name: Flagship boiler
    components:
      unique: {}
      robot_part: { health: 170 }
      look:
        parts:
          drum: { size: [0.7, 0.8, 0.42], at: [0, 0, 0.32], color: "#565c78" }
          grate: { size: [0.03, 0.44, 0.16], at: [0.35, 0, 0.42] }
          chimney: { size: [0.18, 0.18, 0.8], at: [-0.34, -0.24, 0.6] }
          funnel: { size: [0.18, 0.18, 0.8], at: [-0.34, 0.24, 0.6], color: "#3c3a50" }

  anchor_chain:
    name: Anchor and chain
    components:
      unique: {}
      robot_part: { slot: weapon }
      skill: { label: Drop anchor, cost: 49, range: 3, power: 22, push: -1, missile: coconut, sound: clatter_down, about: Goes over anything and drags a cell nearer. }
      look:
        worn: true
        parts:
          shank: { size: [0.09, 0.09, 0.7], at: [0.24, 0.52, 0.2], color: "#3c3a50" }
          flukes: { size: [0.56, 0.1, 0.12], at: [0.24, 0.52, 0.14], color: "#3c3a50" }
          stock: { size: [0.3, 0.08, 0.08], at: [0.24, 0.52, 0.74], color: "#ffd23c" }

components:
  unique:
    about: It is never salvaged.
  second_wind:
    about: At half health, once, it fills its battery and calls in help.
    settings:
      help: { type: { ref: agents }, default: swabbie }
    state: { spent: false }
    on:
      damaged:
        when: not this.spent and health_share(self) < 0.5 and self.health.current > 0
        do:
          - set: { this.spent: true }
          - effect: { sound: conch, shake: 0.5, text: "${name_of(self)}: All hands! Full steam, and no quarter!", color: "#ff9a8a" }
          - emit: { event: charged, with: { amount: 100 } }
          - repeat:
              times: 2
              do:
                - find: { in: free_landings(self.robot.team), best: random(), as: spot, else: [break] }
                - spawn: { agent: "${this.help}", as: helper }
                - call: { procedure: deploy, with: { who: helper, on: spot } }
