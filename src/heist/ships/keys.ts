// Places the keys to a ship's locked rooms.

import { indexIn } from "../../engine/core/cell-geometry.ts";
import type { Point } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import { GenerationFailed } from "../../features/levels/generation/generation-failed.ts";
import type { LevelDraft } from "../../features/levels/generation/level-draft.ts";
import { stepsFrom } from "../../features/levels/generation/winnable.ts";
import { clearFloor, isUnlocked, type Zone } from "../../features/levels/population/zone.ts";
import type { ShipDesign } from "./settings.ts";

export function hideKeys(draft: LevelDraft, zones: readonly Zone[], design: ShipDesign, random: Random): void {
  const fromStart = stepsFrom(draft, draft.starts, new Set());
  const hosts = random.shuffled(zones.filter(isUnlocked));
  for (const key of new Set(draft.doors.flatMap((door) => door.key ?? []))) {
    const locks = draft.doors.filter((door) => door.key === key);
    const fromLock = stepsFrom(draft, locks, new Set());
    const isFar = (cell: Point) =>
      [fromStart, fromLock].every((steps) => (steps[indexIn(draft, cell)] ?? -1) >= design.key_distance);
    const host = hosts.find((zone) => clearFloor(zone).some(isFar));
    const cell = host && random.pick(clearFloor(host).filter(isFar));
    if (!cell)
      throw new GenerationFailed(`no floor is ${design.key_distance} m from both the entrance and the lock of ${key}`);
    draft.place(cell, { role: "key", source: { agent: key } });
    // The next key goes in a different room if possible.
    hosts.push(...hosts.splice(hosts.indexOf(host), 1));
  }
}
