// Reads the keys of a level that the generator `ship` uses.

import { agents } from "../../engine/runtime/content.ts";
import { ContentError, MissingNameError } from "../../engine/script/content-error.ts";
import { mapOf, optional, type RecordOf, record, required } from "../../engine/script/shapes/record.ts";
import { definitionIn, nameIn, number, oneOf } from "../../engine/script/shapes/scalars.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { kitKeys } from "../../features/levels/kit.ts";
import { levels } from "../../features/levels/level.ts";
import { populationKeys } from "../../features/levels/population/settings.ts";
import { tagKey } from "../../features/levels/prefabs.ts";
import { stairway } from "../../features/levels/stairway.ts";
import { unlockedDoor } from "../../features/levels/walkability-shapes.ts";
import { key, lock } from "../../features/locks/index.ts";

const MAX_ROOMS = 60;
const roomCount = number({ min: 0, max: MAX_ROOMS, whole: true });

const lockAndKey = refine(
  record({
    door: required(definitionIn(agents), "Each of the room's doors. It has a `lock`."),
    key: required(definitionIn(agents), "What is hidden elsewhere in the ship. It has a `key` with the same code."),
  }),
  (read, { keyAt }) => {
    const code = read.door.components.get(lock)?.settings.code;
    if (code === undefined) throw new MissingNameError(keyAt, "lock", `\`${read.door.id}\` has no \`lock\`.`);
    if (read.key.components.get(key)?.settings.code !== code) {
      throw new ContentError(keyAt, `\`${read.key.id}\` needs a \`key\` with the code \`${code}\`, to open this door.`);
    }
    return { door: read.door.id, key: read.key.id };
  },
);

const roomRequirement = refine(
  record({
    count: optional(roomCount, "How many rooms with this tag.", 1),
    extra: optional(roomCount, "Up to this many more.", 0),
    at: optional(oneOf(["side", "keel", "fore", "aft", "entrance"]), "Where in the ship they go.", "side"),
    lock: optional(lockAndKey, "Locks them."),
  }),
  (read, { keyAt }) => {
    if (!read.lock || read.at === "side") return read;
    throw new ContentError(
      keyAt,
      `A locked room would bar the way at \`${read.at}\`. Only a \`side\` room can be locked.`,
    );
  },
);

/** A level's settings for the rooms with one tag. */
export type RoomRequirement = ReturnType<typeof roomRequirement.from>;

const roomRequirements = refine(mapOf(roomRequirement, { key: tagKey }), (read, { keyAt }) => {
  const all = [...read.values()];
  const most = (some: RoomRequirement[]) => some.reduce((total, { count, extra }) => total + count + extra, 0);
  const entrances = all.filter(({ at }) => at === "entrance");
  if (most(entrances) !== 1 || entrances.some(({ extra }) => extra > 0)) {
    throw new ContentError(keyAt, "A ship needs exactly one room with `at: entrance`.");
  }
  if (!all.some(({ at, count }) => count > 0 && at !== "side" && at !== "entrance")) {
    throw new ContentError(keyAt, "A ship needs a room at `keel`, `fore` or `aft`, for the others to join.");
  }
  if (most(all) > MAX_ROOMS) throw new ContentError(keyAt, `A ship has ${MAX_ROOMS} rooms at most.`);
  return read;
});

const tile = (about: string) => required(nameIn("tiles"), about);

const hull = record({
  plating: tile("Around the rooms."),
  trim: tile("The edges of the nose and wings."),
  window: tile("Set in outer walls."),
  thruster: tile("The engines' housings."),
  exhaust: tile("Their flames."),
  beacon: tile("Lights on the wings and beside the entrance."),
});

/** The keys that the generators `ship` and `ground` share. */
export const siteKeys = {
  ...kitKeys,
  patrol_point: populationKeys.patrol_point,
  depth: optional(number({ min: 0.5, max: 16 }), "Metres down to the floor below.", 2.6),
};

const deckKeys = {
  ...siteKeys,
  rooms: required(roomRequirements, "The rooms that it has, by tag."),
  door: required(unlockedDoor, "A door with no lock."),
  hull: required(hull, "The tiles of its outside."),
  loops: optional(roomCount, "The least number of ways round that need no key.", 0),
  spare_doors: optional(number({ min: 0, max: 1 }), "The share of other neighbours that get a door.", 0.6),
  key_distance: optional(number({ min: 0 }), "The least walk from a key to its lock or the start.", 0),
  // A ship is populated within each attempt, so that one with no room for its guards is drafted again.
  ...populationKeys,
};

/** The settings of one deck of a ship. */
export type ShipDesign = RecordOf<typeof deckKeys>;

const deck = refine(definitionIn(levels), ({ generator, settings }, { at }) => {
  if (generator.name !== "ship" || settings.below)
    throw new ContentError(at, "What lies below must be of the generator `ship`, and have nothing `below` it.");
  const design = settings as ShipDesign;
  // The lower deck has no exit, because the crew enters and leaves by the floor above.
  return { ...design, agents: { ...design.agents, exit: undefined } };
});

export const lowerDeck = record({
  level: required(deck, "A level of the generator `ship`."),
  stairs: required(stairway, "What leads down. It is cut where both have free floor."),
  flights: optional(number({ min: 1, max: 8, whole: true }), "How many, if there is room.", 1),
});

export type LowerDeck = ReturnType<typeof lowerDeck.from>;

export const shipKeys = { ...deckKeys, below: optional(lowerDeck, "A second deck.") };
