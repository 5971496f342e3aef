// Chooses which rooms a ship will have.

import { ScriptError } from "../../engine/runtime/script-error.ts";
import type { Prefab } from "../../features/levels/generation/prefab.ts";
import type { GeneratorContext } from "../../features/levels/generator.ts";
import { hasMap, rooms } from "../../features/levels/prefabs.ts";
import type { RoomRequirement, ShipDesign } from "./settings.ts";

export interface RoomChoice extends Pick<RoomRequirement, "at" | "lock"> {
  readonly tag: string;
  readonly prefab: Prefab;
}

export function chooseRooms(
  design: ShipDesign,
  { content, prefabs, requests, random }: GeneratorContext,
): RoomChoice[] {
  const chosen: RoomChoice[] = [];
  const draw = (tag: string): Prefab => {
    const tagged = prefabs.filter(({ tags, weight }) => weight > 0 && tags.includes(tag));
    const unused = tagged.filter((prefab) => chosen.every((choice) => choice.prefab !== prefab));
    const prefab = random.weighted(unused.length > 0 ? unused : tagged, ({ weight }) => weight);
    if (!prefab) throw new ScriptError(`there is no room with the tag \`${tag}\` and a weight above 0`);
    return prefab;
  };
  for (const [tag, { count, extra, at, lock }] of design.rooms) {
    for (let left = count + random.below(extra + 1); left > 0; left--)
      chosen.push({ tag, at, lock, prefab: draw(tag) });
  }
  for (const { room: tag } of requests.values()) {
    if (tag === undefined || chosen.some(({ prefab }) => prefab.tags.includes(tag))) continue;
    // A ship cannot have an area, so a request for a tag that only areas have goes elsewhere.
    const tagged = [...content.all(rooms).values()].filter(({ tags }) => tags.includes(tag));
    if (tagged.length > 0 && !tagged.some(hasMap)) continue;
    chosen.push({ tag, at: "side", lock: design.rooms.get(tag)?.lock, prefab: draw(tag) });
  }
  return chosen;
}
