// Decides whose sight each player is shown. The views ask this before they show anything about another player.
import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { characterOf } from "../../engine/runtime/control-chain.ts";
import { field } from "../../engine/runtime/field.ts";
import { pilot } from "../controls/pilot.ts";
import { areAllied } from "../sides/index.ts";

export const separateSight = defineComponent("separate_sight", {
  about: "On `world`, as in a mode's `rules`: players no longer see what the whole crew sees, or where the others are.",
  settings: {
    by: field.oneOf(["player", "side"], "Whether each player sees alone, or with the players on their `side`.", {
      default: "player",
    }),
  },
});

/** Whether the players of two agents are shown each other's sight and whereabouts. */
export function sharesSight(a: Agent, b: Agent): boolean {
  const by = a.world.root.get(separateSight)?.settings.by;
  if (!by) return true;
  const [one, other] = [characterOf(a), characterOf(b)];
  if (one === other || (by === "side" && areAllied(one, other))) return true;
  const seat = one.get(pilot)?.state.seat;
  return Boolean(seat) && seat === other.get(pilot)?.state.seat;
}

/** Whether `agent` is a player's, and its sight is shown to the player of `viewer`. A spectator has no `viewer`. */
export function isTeammate(viewer: Agent | null, agent: Agent): boolean {
  return agent.has(pilot) && (!viewer || sharesSight(viewer, agent));
}

/** The agents whose sight is shown to the player of `viewer`, including that player's own. */
export function teammatesOf(viewer: Agent): readonly Agent[] {
  const all = viewer.world.having(pilot);
  return viewer.world.root.has(separateSight) ? all.filter((agent) => sharesSight(viewer, agent)) : all;
}
