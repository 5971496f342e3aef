// Lets scripts find the agents that a level has placed with an id.
import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import type { World } from "../../engine/runtime/world.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";

export const placement = defineComponent("placement", {
  about: "A level has placed this agent with an id, by which `placed` finds it.",
  state: { id: field.text("The id.") },
});

function agentsPlacedAs(world: World, id: string): Agent[] {
  const all = world.having(placement);
  world.game.budget.spend(all.length);
  return all.filter((agent) => agent.need(placement).state.id === id);
}

export const placementFunctions = [
  defineFunction("placed", {
    about: "The first agent or room that this level placed with an id, or none.",
    takes: [field.text("id")],
    gives: Types.agent,
    run: ({ world }, id) => agentsPlacedAs(world, id)[0] ?? null,
  }),
  defineFunction("all_placed", {
    about: "The list of the agents and rooms that this level placed with an id.",
    takes: [field.text("id")],
    gives: { kind: "list", of: Types.agent },
    run: ({ world }, id) => agentsPlacedAs(world, id),
  }),
];
