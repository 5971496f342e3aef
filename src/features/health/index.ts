import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { contentChanged, defineEvent, died } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";

const damageFields = {
  amount: field.number("Hit points."),
  kind: field.text("Free text, such as `projectile` or `blast`."),
  source: field.agent("Who is behind it."),
};

export const damage = defineEvent("damage", "Harm is on its way. Change it or cancel it.", damageFields);
export const damaged = defineEvent("damaged", "Harm was dealt.", damageFields);

export const health = defineComponent("health", {
  about: "Hit points. The agent dies when they run out.",
  settings: { max: field.number("What it has when unhurt.", { default: 100, min: 1 }) },
  state: {
    current: field.number("What is left. It starts at `max`.", { min: 0 }),
    dead: field.boolean(
      "It has died, and takes no more damage. Clear this to revive it; a behaviour stays stopped until it is detached and attached again. A `mortal` has lost other components too, so spawn another in its place.",
    ),
  },
  initState({ settings, base, state }, given) {
    const current = given?.current ?? settings.max;
    state.current = settings.max < base.max ? Math.min(current, settings.max) : current;
  },
  maximum: {
    setting: "max",
    moved({ self, settings: { max }, state }, before, shift) {
      // An agent that is still being created starts with full health.
      if (self.life === "forming" && state.current === before) state.current = max;
      else if (shift !== 0 && !state.dead) state.current = Math.max(1, state.current + shift);
      if (max < before) state.current = Math.min(state.current, max);
    },
  },
  handlers: (on) => [
    on(contentChanged, ({ settings, state }) => {
      state.current = Math.min(state.current, settings.max);
    }),
    on(damage, ({ self, state }, event) => {
      if (state.dead || event.amount <= 0) return;
      state.current = Math.max(0, state.current - event.amount);
      emit(self, damaged, event);
      // A handler of `damaged` may have healed the agent, or killed it with further damage.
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
