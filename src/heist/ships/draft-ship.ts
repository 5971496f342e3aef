// Drafts one deck of a ship, by joining rooms together inside a hull.

import { plus } from "../../engine/core/cell-geometry.ts";
import type { Random } from "../../engine/core/random.ts";
import { GenerationFailed, retryGeneration } from "../../features/levels/generation/generation-failed.ts";
import { LevelDraft } from "../../features/levels/generation/level-draft.ts";
import { isWinnable } from "../../features/levels/generation/winnable.ts";
import type { GeneratorContext } from "../../features/levels/generator.ts";
import { populateZones } from "../../features/levels/population/populate.ts";
import type { Zone } from "../../features/levels/population/zone.ts";
import { arrangeRooms } from "./arrange.ts";
import { chooseRooms, type RoomChoice } from "./choose-rooms.ts";
import { cutDoors } from "./doors.ts";
import { type ShipRoom, shipRoomAt } from "./fit-room.ts";
import { drawHull, outlineOf } from "./hull.ts";
import { hideKeys } from "./keys.ts";
import { isWellProportioned } from "./profile.ts";
import type { ShipDesign } from "./settings.ts";
import { cutWindows, trimWalls } from "./windows.ts";

const TRIES = 100;

function tryShip(design: ShipDesign, arranged: readonly ShipRoom[], random: Random): LevelDraft {
  const outline = outlineOf(arranged);
  const rooms = arranged.map((room) => shipRoomAt(room, room.plan, plus(room, outline.origin)));
  const draft = new LevelDraft(design, outline, rooms);
  cutDoors(draft, rooms, design, random);
  trimWalls(draft, design);
  cutWindows(draft, rooms, design);
  drawHull(draft, rooms, outline, design, random);
  draft.furnish(random);
  for (const room of rooms) if (room.at === "entrance") draft.setEntrance(room);
  const zones = rooms.map((area): Zone => {
    const arrival = area.at === "entrance" ? area : undefined;
    return { draft, area, arrival, tags: area.prefab.tags, isLocked: area.lock !== undefined };
  });
  hideKeys(draft, zones, design, random);
  populateZones(zones, design, random);
  if (!isWinnable(draft)) throw new GenerationFailed("part of it cannot be reached");
  return draft;
}

/**
 * One choice of rooms gets this many attempts, so that a room that is hard to place still appears as often as its
 * weight says.
 */
const TRIES_PER_CHOICE = 10;

/** Each attempt continues the same random stream, so a seed always leads to the same ship. */
export function draftShip(design: ShipDesign, context: GeneratorContext): LevelDraft {
  const { random } = context;
  let chosen: RoomChoice[] = [];
  return retryGeneration(TRIES, (failures) => {
    if (failures % TRIES_PER_CHOICE === 0) chosen = chooseRooms(design, context);
    const arranged = arrangeRooms(chosen, random);
    // Good proportions are no longer required after half the attempts, because some designs can never have them.
    if (failures < TRIES / 2 && !isWellProportioned(arranged)) throw new GenerationFailed("it is out of proportion");
    return tryShip(design, arranged, random);
  });
}
