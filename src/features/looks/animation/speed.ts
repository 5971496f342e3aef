import type { Agent } from "../../../engine/runtime/agent.ts";
import { outermostHolder } from "../../../engine/runtime/carrying.ts";
import { Types } from "../../../engine/runtime/value.ts";
import type { Resource } from "../../../engine/runtime/world.ts";
import { argumentField } from "../../../engine/script/actions/arguments.ts";
import { defineFunction, type FunctionType } from "../../../engine/script/expressions/function.ts";

/**
 * The game does not store speeds, so whatever shows a world measures them between ticks, and sets `speedOf` here. The
 * simulation never reads it.
 */
export const shownSpeeds: Resource<{ speedOf(agent: Agent): number }> = {
  name: "shown speeds",
  create: () => ({ speedOf: () => 0 }),
};

export const speedFunction: FunctionType = {
  ...defineFunction("shown_speed", {
    about:
      "The metres a second at which an agent, or whoever carries it, is seen to be moving. Only looks, sounds and the HUD may call it.",
    takes: [argumentField.agent("agent")],
    gives: Types.number,
    run: (_, agent) => agent.world.resource(shownSpeeds).speedOf(outermostHolder(agent)),
  }),
  displayFunction: "shown_speed",
};
