// Locks and their keys. Doors obey them, and path finding avoids the locks that an agent cannot open.
import type { TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { withAllCarried } from "../../engine/runtime/carrying.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { livePositionOf } from "../../engine/space/position.ts";

export const key = defineComponent("key", {
  about: "Opens the locks that have its code, for whoever has it.",
  settings: { code: field.text("Any word.", { required: true }) },
});

export const lock = defineComponent("lock", {
  about: "Keeps a door shut until someone comes with its key.",
  settings: { code: field.text("The code of its key.", { required: true }) },
  state: { locked: field.boolean("It has not been opened yet.", { default: true }) },
});

/** Whether a door has no closed lock, or the agent has its key. */
export function canUnlock(gate: Agent, agent: Agent): boolean {
  const bolt = gate.get(lock);
  return (
    !bolt?.state.locked || withAllCarried(agent).some((held) => held.get(key)?.settings.code === bolt.settings.code)
  );
}

/** The positions of the doors among `gates` that are locked against an agent. */
export function doorsLockedTo(agent: Agent, gates = agent.world.having(lock)): TieredPoint[] {
  return gates.flatMap((gate) => (canUnlock(gate, agent) ? [] : (livePositionOf(gate) ?? [])));
}

export const locksFeature: Feature = { components: [lock, key] };
