import type { Agent } from "../../runtime/agent.ts";
import { defineComponent } from "../../runtime/component.ts";
import { emit } from "../../runtime/dispatch.ts";
import { defineEvent, died } from "../../runtime/event.ts";
import { field } from "../../runtime/field.ts";
import { Types } from "../../runtime/value.ts";
import { defineFunction } from "../../script/expressions/function.ts";
import type { Feature } from "../../script/feature.ts";

const harm = {
  amount: field.number("Hit points."),
  kind: field.text("Free text, such as `projectile` or `blast`."),
  source: field.agent("Who is behind it."),
};

export const damage = defineEvent("damage", "Harm is on its way. Change it or cancel it.", harm);
export const damaged = defineEvent("damaged", "Harm was dealt.", harm);

export const health = defineComponent("health", {
  about: "Hit points. The agent dies when they run out.",
  settings: { max: field.number("What it has when unhurt.", { default: 100, min: 1 }) },
  state: {
    current: field.number("What is left. It starts at `max`.", { min: 0 }),
    dead: field.boolean(
      "It has died, and takes no more damage. Clear this to revive it; a behaviour stays stopped until it is detached and attached again. A `mortal` has lost other components too, so spawn another in its place.",
    ),
  },
  first({ settings, state }, given) {
    state.current = given?.current ?? settings.max;
  },
  handlers: (on) => [
    on(damage, ({ self, state }, event) => {
      if (state.dead || event.amount <= 0) return;
      state.current = Math.max(0, state.current - event.amount);
      emit(self, damaged, event);
      // A handler of `damaged` may have healed it, or killed it by further damage.
      if (state.current > 0 || state.dead) return;
      state.dead = true;
      emit(self, died, { source: event.source });
    }),
  ],
});

export function isDead(agent: Agent): boolean {
  return agent.get(health)?.state.dead ?? false;
}

export const healthFeature: Feature = {
  components: [health],
  events: [damage, damaged],
  functions: [
    defineFunction("alive", {
      about: "Whether an agent exists and has not died.",
      takes: [field.agent("agent")],
      gives: Types.boolean,
      run: (_, agent) => agent !== null && !isDead(agent),
    }),
  ],
};
