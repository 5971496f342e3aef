# yaml-language-server: $schema=.hulljack/content.schema.json
# YAML uses the component and the generator like any others.
agents:
  healing_spring:
    components:
      position: {}
      spring: { amount: 10 }
      lamp: { color: "#40ffc0", reach: 8 }

levels:
  cave:
    name: Cave
    generator: MOD_ID_cave
    floor: floor
    wall: wall
    scatter: healing_spring

modes:
  caving:
    name: Caving
    about: Explore a cave with healing springs.
    level: cave
    player: crew
    rules:
      heist_rules: { apply: false }
