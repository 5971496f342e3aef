# Agents that a generator leaves for others to find. They have no look.
components:
  patrol_point:
    about: Guards on patrol walk from one agent with this to another.

agents:
  patrol_point:
    about: A place on open floor that is worth a guard's visit.
    components:
      patrol_point: {}

  trigger:
    about: An unseen circle that hears `trigger_entered` and `trigger_left`. Give it a component that acts on them.
    components:
      trigger: {}

  room:
    about: Stands for one room of a level. Patch a component onto it to give every room a rule.
    components:
      room: {}
      atmosphere: {}
