// The generator `room`: one prefab, as it was drawn, is the whole level.
import type { Random } from "../../../engine/core/random.ts";
import { LevelDraft, type LevelKit } from "./level-draft.ts";
import type { Prefab } from "./prefab.ts";

export function draftRoom(kit: LevelKit, prefab: Prefab, random: Random): LevelDraft {
  const [plan] = prefab.orientations;
  const room = { x: 0, y: 0, width: plan.width, height: plan.height, prefab, plan, tag: "" };
  const draft = new LevelDraft(kit, plan, [room]);
  draft.furnish(random);
  draft.setEntrance(room);
  return draft;
}
