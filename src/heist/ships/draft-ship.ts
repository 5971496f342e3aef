// Drafts one deck of a ship, by joining rooms together inside a hull.

import { plus } from "../../engine/core/cell-geometry.ts";
import type { Random } from "../../engine/core/random.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { GenerationFailed } from "../../features/levels/generation/generation-failed.ts";
import { LevelDraft } from "../../features/levels/generation/level-draft.ts";
import type { PlacementRequests } from "../../features/levels/generation/level-layout.ts";
import type { Prefab } from "../../features/levels/generation/prefab.ts";
import { isWinnable } from "../../features/levels/generation/winnable.ts";
import { arrangeRooms } from "./arrange.ts";
import { chooseRooms, type RoomChoice } from "./choose-rooms.ts";
import type { ShipDesign } from "./design.ts";
import { cutDoors } from "./doors.ts";
import { type ShipRoom, shipRoomAt } from "./fit-room.ts";
import { addFittings } from "./fittings.ts";
import { drawHull, outlineOf } from "./hull.ts";
import { hideKeys, markPatrols, postGuards } from "./keys-and-guards.ts";
import { isWellProportioned } from "./profile.ts";
import { cutWindows, trimWalls } from "./windows.ts";

const TRIES = 100;

function tryShip(design: ShipDesign, arranged: readonly ShipRoom[], random: Random): LevelDraft {
  const outline = outlineOf(arranged);
  const cabins = arranged.map((cabin) => shipRoomAt(cabin, cabin.plan, plus(cabin, outline.origin)));
  const draft = new LevelDraft(design, outline, cabins);
  cutDoors(draft, cabins, design, random);
  trimWalls(draft, design);
  cutWindows(draft, cabins, design);
  drawHull(draft, cabins, outline, design, random);
  draft.furnish(random);
  for (const cabin of cabins) if (cabin.at === "entrance") draft.setEntrance(cabin);
  hideKeys(draft, cabins, design, random);
  postGuards(draft, cabins, design, random);
  if (design.patrol_point) markPatrols(draft, cabins, design.patrol_point, random);
  addFittings(draft, cabins, design, random);
  if (!isWinnable(draft)) throw new GenerationFailed("part of it cannot be reached");
  return draft;
}

/**
 * One choice of rooms gets this many attempts, so that a room that is hard to place still appears as often as its
 * weight says.
 */
const TRIES_PER_CHOICE = 10;

/** Each attempt continues the same random stream, so a seed always leads to the same ship. */
export function draftShip(
  design: ShipDesign,
  prefabs: readonly Prefab[],
  requests: PlacementRequests,
  random: Random,
): LevelDraft {
  let chosen: RoomChoice[] = [];
  for (let tried = 0; ; tried++) {
    if (tried % TRIES_PER_CHOICE === 0) chosen = chooseRooms(design, prefabs, requests, random);
    try {
      const arranged = arrangeRooms(chosen, random);
      // Good proportions are no longer required after half the attempts, because some designs can never have them.
      if (tried >= TRIES / 2 || isWellProportioned(arranged)) return tryShip(design, arranged, random);
    } catch (error) {
      if (!(error instanceof GenerationFailed)) throw error;
      if (tried + 1 === TRIES) throw new ScriptError(`${TRIES} tries failed, the last because ${error.message}`);
    }
  }
}
