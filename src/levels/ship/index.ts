// The generator `ship`, which joins rooms together inside a hull.
import type { Random } from "../../core/random.ts";
import { Fault } from "../../runtime/fault.ts";
import { plus } from "../cells.ts";
import { DeadEnd } from "../dead-end.ts";
import { Draft } from "../draft.ts";
import type { Wanted } from "../layout.ts";
import type { Prefab } from "../prefab.ts";
import { isWinnable } from "../winnable.ts";
import { arrange } from "./arrange.ts";
import { type Choice, chooseRooms } from "./choose.ts";
import type { Design } from "./design.ts";
import { cutDoors } from "./doors.ts";
import { type Cabin, cabinAt } from "./fit.ts";
import { addFittings } from "./fittings.ts";
import { drawHull, outlineOf } from "./hull.ts";
import { hideKeys, markPatrols, postGuards } from "./people.ts";
import { isShapely } from "./profile.ts";
import { cutWindows, trimWalls } from "./windows.ts";

const TRIES = 100;

function tryShip(design: Design, arranged: readonly Cabin[], random: Random): Draft {
  const outline = outlineOf(arranged);
  const cabins = arranged.map((cabin) => cabinAt(cabin, cabin.plan, plus(cabin, outline.origin)));
  const draft = new Draft(design, outline, cabins);
  cutDoors(draft, cabins, design, random);
  trimWalls(draft, design);
  cutWindows(draft, cabins, design);
  drawHull(draft, cabins, outline, design, random);
  draft.furnish(random);
  for (const cabin of cabins) if (cabin.at === "entrance") draft.enterBy(cabin);
  hideKeys(draft, cabins, design, random);
  postGuards(draft, cabins, design, random);
  if (design.patrol_point) markPatrols(draft, cabins, design.patrol_point, random);
  addFittings(draft, cabins, design, random);
  if (!isWinnable(draft)) throw new DeadEnd("part of it cannot be reached");
  return draft;
}

/**
 * One choice of rooms gets this many attempts, so that a room that is hard to place still appears as often as its
 * weight says.
 */
const TRIES_PER_CHOICE = 10;

/** Each attempt continues the same random stream, so a seed always leads to the same ship. */
export function draftShip(design: Design, prefabs: readonly Prefab[], wanted: Wanted, random: Random): Draft {
  let chosen: Choice[] = [];
  for (let tried = 0; ; tried++) {
    if (tried % TRIES_PER_CHOICE === 0) chosen = chooseRooms(design, prefabs, wanted, random);
    try {
      const arranged = arrange(chosen, random);
      // Good proportions are no longer required after half the attempts, because some designs can never have them.
      if (tried >= TRIES / 2 || isShapely(arranged)) return tryShip(design, arranged, random);
    } catch (error) {
      if (!(error instanceof DeadEnd)) throw error;
      if (tried + 1 === TRIES) throw new Fault(`${TRIES} tries failed, the last because ${error.message}`);
    }
  }
}
