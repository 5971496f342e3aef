// Shapes for the names of tiles and doors that must be solid or passable. Generators rely on these when they check that
// a level can be walked through.
import { agents } from "../../engine/runtime/content.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { definitionIn } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { tileKinds } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { lock } from "../locks/index.ts";
import { isSolid } from "./placed-agent.ts";

function tileThat(solid: boolean): Shape<string> {
  return refine(definitionIn(tileKinds), ({ id, flags }, { at }) => {
    if (Boolean(flags & CellFlag.solid) === solid) return id;
    throw new ContentError(at, `This must be a tile that is ${solid ? "solid" : "open"}, which \`${id}\` is not.`);
  });
}

export const solidTile = tileThat(true);
export const openTile = tileThat(false);

export const unlockedDoor: Shape<string> = refine(definitionIn(agents), (door, { at }) => {
  if (isSolid(door)) throw new ContentError(at, `\`${door.id}\` is solid and never opens, so it would seal its room.`);
  if (door.components.has(lock))
    throw new ContentError(at, `\`${door.id}\` has a \`lock\`, and no key is placed for this door.`);
  return door.id;
});
