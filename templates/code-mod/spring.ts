import { agentsNear, copyPositionOf, defineComponent, field, health, position } from "hulljack/api";

/** A component's name starts with the mod's id. YAML in this mod calls it `spring`. */
export const spring = defineComponent("MOD_ID:spring", {
  about: "Heals everyone nearby, once a second.",
  requires: [position],
  settings: {
    radius: field.number("How far it reaches, in metres.", { default: 2.5, min: 0 }),
    amount: field.number("The hit points that it gives each second.", { default: 5, min: 0 }),
  },
  // State is saved, hashed and sent to players who join. A variable in this module would be none of those.
  state: {
    given: field.number("The hit points that it has given so far."),
  },
  timers: {
    heal: {
      every: () => 1,
      run({ self, settings, state }) {
        for (const agent of agentsNear(self.world, copyPositionOf(self), settings.radius, health)) {
          const patient = agent.need(health);
          if (patient.state.dead) continue;
          const amount = Math.min(settings.amount, patient.settings.max - patient.state.current);
          patient.state.current += amount;
          state.given += amount;
        }
      },
    },
  },
});
