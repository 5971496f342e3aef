// Chooses which rooms a ship will have.
import type { Random } from "../../core/random.ts";
import { Fault } from "../../runtime/fault.ts";
import type { Wanted } from "../layout.ts";
import type { Prefab } from "../prefab.ts";
import type { Design, Need } from "./design.ts";

export interface Choice extends Pick<Need, "at" | "lock"> {
  readonly tag: string;
  readonly prefab: Prefab;
}

export function chooseRooms(design: Design, prefabs: readonly Prefab[], wanted: Wanted, random: Random): Choice[] {
  const chosen: Choice[] = [];
  const draw = (tag: string): Prefab => {
    const tagged = prefabs.filter(({ tags, weight }) => weight > 0 && tags.includes(tag));
    const unused = tagged.filter((prefab) => chosen.every((choice) => choice.prefab !== prefab));
    const prefab = random.weighted(unused.length > 0 ? unused : tagged, ({ weight }) => weight);
    if (!prefab) throw new Fault(`there is no room with the tag \`${tag}\` and a weight above 0`);
    return prefab;
  };
  for (const [tag, { count, extra, at, lock }] of design.rooms) {
    for (let left = count + random.below(extra + 1); left > 0; left--)
      chosen.push({ tag, at, lock, prefab: draw(tag) });
  }
  for (const { room: tag } of wanted.values()) {
    if (chosen.some(({ prefab }) => prefab.tags.includes(tag))) continue;
    chosen.push({ tag, at: "side", lock: design.rooms.get(tag)?.lock, prefab: draw(tag) });
  }
  return chosen;
}
