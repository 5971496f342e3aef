// The generator `room`: one prefab, as it was drawn, is the whole level.
import type { Random } from "../core/random.ts";
import { Draft, type Kit } from "./draft.ts";
import type { Prefab } from "./prefab.ts";

export function draftRoom(kit: Kit, prefab: Prefab, random: Random): Draft {
  const [plan] = prefab.plans;
  const room = { x: 0, y: 0, width: plan.width, height: plan.height, prefab, plan, tag: "" };
  const draft = new Draft(kit, plan, [room]);
  draft.furnish(random);
  draft.enterBy(room);
  return draft;
}
