// Reads the keys of a level that the generator `ground` uses.

import { agents } from "../../engine/runtime/content.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { listOf, mapOf, optional, type RecordOf, record, required } from "../../engine/script/shapes/record.ts";
import { boolean, definitionIn, nameIn, number, oneOf } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { tileKinds } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { tableOfAgents } from "../../features/levels/placed-agent.ts";
import { nonSolidSource } from "../../features/levels/population/settings.ts";
import { roomTag, tagKey } from "../../features/levels/prefabs.ts";
import { stairway } from "../../features/levels/stairway.ts";
import { openTile, solidTile, unlockedDoor } from "../../features/levels/walkability-shapes.ts";
import { lowerDeck, siteKeys } from "../ships/settings.ts";

const MAX_BUILDINGS = 24;
const MAX_PASSES = 24;
const tile = nameIn("tiles");
const share = number({ min: 0, max: 1 });
const side = number({ min: 100, max: 400, whole: true });

const building = record({
  count: optional(number({ min: 0, max: MAX_BUILDINGS, whole: true }), "How many.", 1),
  entrance: optional(boolean, "The crew arrives in it.", false),
  door: required(unlockedDoor, "It has one or two, at a `+`."),
  wall: optional(solidTile, "A map's `#`, instead of the level's."),
  window: optional(tile, "Each other `+`."),
  fence: optional(tile, "Goes round its yard."),
  roof: optional(listOf(tile, { most: 8 }), "The tiles on top, from the eaves to the ridge.", []),
  upstairs: optional(
    record({
      rooms: required(roomTag, "The tag of the room above. It must be of the same size."),
      stairs: required(stairway, "What leads up."),
    }),
    "Gives it a second storey.",
  ),
  below: optional(lowerDeck, "Gives it rooms underground, with their entrance beneath it."),
});

/** A level's settings for the buildings that are made from rooms with one tag. */
export type BuildingSettings = ReturnType<typeof building.from>;

const buildings = refine(mapOf(building, { key: tagKey }), (read, { keyAt }) => {
  const count = (some: BuildingSettings[]) => some.reduce((total, kind) => total + kind.count, 0);
  if (count([...read.values()].filter(({ entrance }) => entrance)) !== 1)
    throw new ContentError(keyAt, "There must be exactly one building with `entrance: true`.");
  if (count([...read.values()]) > MAX_BUILDINGS)
    throw new ContentError(keyAt, `A level has ${MAX_BUILDINGS} buildings at most.`);
  return read;
});

const cover = refine(
  record({
    tile: required(definitionIn(tileKinds), "What it is. If it is solid, it keeps off trails and yards."),
    share: optional(share, "The share of the land that its patches take.", 1),
    patch: optional(number({ min: 2, max: 200 }), "About how many metres across one is.", 30),
    density: optional(share, "The share of a patch's bare cells that get it.", 1),
  }),
  ({ tile: kind, ...rest }) => ({ ...rest, tile: kind.id, solid: (kind.flags & CellFlag.solid) !== 0 }),
);

const strewn = refine(
  record({
    agent: optional(definitionIn(agents), "What lies about. It may not be solid."),
    table: optional(tableOfAgents, "Draw each from this instead."),
    count: optional(number({ min: 0, max: 500, whole: true }), "How many.", 1),
    where: optional(oneOf(["land", "ravine"]), "On the surface, or on the ravine's bed.", "land"),
  }),
  ({ agent, table, ...rest }, node) => ({ ...rest, source: nonSolidSource(agent, table, node) }),
);

/** Limits the number of entries, because each entry costs a pass over all the land. */
function limitedMapOf<T>(shape: Shape<T>): Shape<ReadonlyMap<string, T>> {
  return refine(mapOf(shape), (read, { keyAt }) => {
    if (read.size > MAX_PASSES) throw new ContentError(keyAt, `This has ${MAX_PASSES} entries at most.`);
    return read;
  });
}

const written = record({
  width: required(side, "Metres from west to east."),
  height: required(side, "Metres from north to south."),
  hills: optional(number({ min: 0, max: 8 }), "Metres from the lowest ground to the highest.", 4),
  storey: optional(number({ min: 0.5, max: 4 }), "Metres from one floor of a building to the next.", 1.8),
  tiles: required(
    record({
      ground: required(openTile, "Bare land."),
      trail: required(openTile, "From the middle to every door and ramp."),
      edge: required(solidTile, "Walls the level in."),
      rock: required(solidTile, "Fills the floor below."),
    }),
    "The tiles of what is out of doors.",
  ),
  ravine: optional(
    record({
      cliff: required(solidTile, "The tile of its sides."),
      bed: required(openTile, "Of its bottom."),
      bridge: required(openTile, "Of the way over it."),
      parapet: required(solidTile, "Of the bridge's sides."),
      ramp: required(stairway, "The four ways down."),
    }),
    "Cuts the land in two, from north to south.",
  ),
  cover: optional(limitedMapOf(cover), "What grows on bare land, by any name. The first name comes first.", new Map()),
  buildings: required(buildings, "What stands on it, by the tag of each one's room."),
  strewn: optional(limitedMapOf(strewn), "What lies out of doors, by any name.", new Map()),
});

const land = refine(written, (read, { keyAt }) => {
  const [name] = [...read.strewn].find(([, { where }]) => where === "ravine") ?? [];
  if (name && !read.ravine)
    throw new ContentError(keyAt, `\`${name}\` is strewn in the ravine, but this land has none.`);
  return read;
});

export type LandSettings = ReturnType<typeof land.from>;
export type RavineSettings = NonNullable<LandSettings["ravine"]>;

export const groundKeys = { ...siteKeys, land: required(land, "What is out of doors.") };

export type GroundDesign = RecordOf<typeof groundKeys>;
