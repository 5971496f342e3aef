import type { Agent } from "../../runtime/agent.ts";
import { defineComponent } from "../../runtime/component.ts";
import { field } from "../../runtime/field.ts";
import { Types } from "../../runtime/value.ts";
import { defineFunction } from "../../script/expressions/function.ts";
import type { Feature } from "../../script/feature.ts";
import { menace } from "./menace.ts";

export const side = defineComponent("side", {
  about: "Whose side the agent is on. Agents on different sides are hostile, and bots act on that.",
  settings: { name: field.text("Any word. Those who share it are allied.", { required: true }) },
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
  ],
};
