import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { agentsNear, position } from "../../engine/space/position.ts";
import { menace } from "./menace.ts";

export const side = defineComponent("side", {
  about: "Whose side the agent is on. Agents on different sides are hostile, and bots act on that.",
  settings: { name: field.text("Any word. Those who share it are allied.", { required: true }) },
  groupOf: ({ settings }) => settings.name,
});

function sideOf(agent: Agent | null): string | undefined {
  return agent?.get(side)?.settings.name;
}

export function areAllied(a: Agent | null, b: Agent | null): boolean {
  const own = sideOf(a);
  return own !== undefined && own === sideOf(b);
}

export function areHostile(a: Agent | null, b: Agent | null): boolean {
  const own = sideOf(a);
  return own !== undefined && own !== (sideOf(b) ?? own);
}

function foesOf(agent: Agent, metres: number): Agent[] {
  const own = sideOf(agent);
  return own === undefined ? [] : agentsNear(agent.world, agent.need(position).state, metres, side, null, own);
}

const takes = [field.agent("a"), field.agent("b")] as const;

export const sidesFeature: Feature = {
  components: [side, menace],
  functions: [
    defineFunction("allied", {
      about: "Whether both are on one side.",
      takes,
      gives: Types.boolean,
      run: (_, a, b) => areAllied(a, b),
    }),
    defineFunction("hostile", {
      about: "Whether both have a side, and not the same one.",
      takes,
      gives: Types.boolean,
      run: (_, a, b) => areHostile(a, b),
    }),
    defineFunction("foes", {
      about:
        "The list of those within so many metres who are hostile to an agent, through walls. Its allies cost nothing.",
      takes: [argumentField.agent("agent"), field.number("metres")],
      gives: { kind: "list", of: Types.agent },
      run: (_, agent, metres) => foesOf(agent, metres),
    }),
  ],
};
