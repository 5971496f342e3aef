// Decides where a ship's rooms go. The nose points east, and the keel is the row y = 0.

import { middleOf, type Rect } from "../../engine/core/cell-geometry.ts";
import type { Point } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import type { RoomChoice } from "./choose-rooms.ts";
import { findPlace, noPlaceFor, type ShipRoom, shipRoomAt } from "./fit-room.ts";
import { profileOf, reachOf } from "./profile.ts";

/** The rooms on the keel, from stern to bow. Of the `aft` and `fore` rooms, only the first of each lies on the keel. */
function keelOf(chosen: readonly RoomChoice[], random: Random): RoomChoice[] {
  const roomsAt = (position: RoomChoice["at"]) => chosen.filter(({ at }) => at === position);
  return [...roomsAt("aft").slice(0, 1), ...random.shuffled(roomsAt("keel")), ...roomsAt("fore").slice(0, 1)];
}

function layKeel(keel: readonly RoomChoice[], random: Random): ShipRoom[] {
  const placed: ShipRoom[] = [];
  for (const choice of keel) {
    const last = placed.at(-1);
    const { orientations } = choice.prefab;
    if (!last) {
      const plan = random.pick(orientations.slice(0, 2)) ?? orientations[0];
      placed.push(shipRoomAt(choice, plan, { x: 0, y: -Math.floor(plan.height / 2) }));
      continue;
    }
    const cost = ({ x }: Rect, middle: Point) => (x === last.x + last.width - 1 ? Math.abs(middle.y) : Infinity);
    // A bridge is drawn with its screens to the east, so a keel room is rotated only if its doors fit no other way.
    const room =
      findPlace(choice, placed, { plans: random.shuffled(orientations.slice(0, 2)), anchors: [last], cost }) ??
      findPlace(choice, placed, { plans: orientations, anchors: [last], cost });
    placed.push(room ?? noPlaceFor(choice));
  }
  return placed;
}

/** Trying half of a room's eight orientations nearly always finds a good place, in half the time. */
const ORIENTATIONS_TRIED = 4;

function attachRoom(
  choice: RoomChoice,
  placed: ShipRoom[],
  random: Random,
  cost: (place: Rect, middle: Point) => number,
): ShipRoom {
  const orientations = random.shuffled(choice.prefab.orientations);
  // No room is attached only to a locked room, so every key can be reached without a key.
  const anchors = placed.filter(({ lock }) => !lock);
  const room =
    findPlace(choice, placed, { plans: orientations.slice(0, ORIENTATIONS_TRIED), anchors, cost }) ??
    findPlace(choice, placed, { plans: orientations.slice(ORIENTATIONS_TRIED), anchors, cost }) ??
    noPlaceFor(choice);
  placed.push(room);
  return room;
}

/** Pairs rooms of similar size, to face each other across the keel. */
function pairsOf(choices: readonly RoomChoice[], random: Random): RoomChoice[][] {
  const area = ({ prefab: { orientations } }: RoomChoice) => orientations[0].width * orientations[0].height;
  const bySize = choices
    .map((choice) => ({ choice, size: area(choice) * (1 + random.fraction() / 2) }))
    .sort((a, b) => b.size - a.size)
    .map(({ choice }) => choice);
  const pairs = random.shuffled(bySize.flatMap((_, index) => (index % 2 ? [] : [bySize.slice(index, index + 2)])));
  // Locked rooms are placed late, or they would take up the walls that other rooms need.
  const lateness = (pair: RoomChoice[]) => pair.filter(({ lock }) => lock).length + 2 - pair.length;
  return pairs.sort((a, b) => lateness(a) - lateness(b));
}

function laySides(choices: readonly RoomChoice[], placed: ShipRoom[], bow: number, random: Random): void {
  for (const pair of pairsOf(choices, random)) {
    const side = random.below(2) * 2 - 1;
    let target = { x: bow * (0.15 + 0.7 * random.fraction()), y: side };
    for (const choice of pair) {
      const x = choice.at === "aft" ? 0 : choice.at === "fore" ? bow : target.x;
      const { y } = target;
      const room = attachRoom(choice, placed, random, (place, middle) => {
        if (place.x < 0 || place.x + place.width > bow || middle.y * y <= 0) return Infinity;
        return Math.abs(middle.x - x) * 0.6 + Math.abs(middle.y - y) * 1.5;
      });
      target = { x: middleOf(room).x, y: -middleOf(room).y };
    }
  }
}

/**
 * Places the entrance on the outside of the ship, across the keel from a locked room, so that the locked room is never
 * right next to it.
 */
function layEntrance(choice: RoomChoice, placed: ShipRoom[], bow: number, random: Random): void {
  const locked = placed.find(({ lock }) => lock);
  const side = locked && middleOf(locked).y > 0 ? -1 : 1;
  const profile = profileOf(placed);
  const clearOfWings = bow * 0.4;
  const x = bow * (0.4 + 0.5 * random.fraction());
  attachRoom(choice, placed, random, (place, middle) => {
    const outermost = profile.slice(place.x + 1, place.x + place.width - 1).every((hull) => hull <= reachOf(place) + 2);
    if (!outermost || middle.x < clearOfWings || place.x + place.width > bow || middle.y * side <= 0) return Infinity;
    return Math.abs(middle.x - x) * 0.6 + Math.abs(middle.y) * 2;
  });
}

/** Every room in the result has a doorway to an earlier room. The entrance comes last. */
export function arrangeRooms(chosen: readonly RoomChoice[], random: Random): ShipRoom[] {
  const keel = keelOf(chosen, random);
  const placed = layKeel(keel, random);
  // The front half of the foremost room is kept clear, to form the nose.
  const bow = Math.max(...placed.map((room) => middleOf(room).x));
  const sides = chosen.filter((choice) => !keel.includes(choice) && choice.at !== "entrance");
  laySides(sides, placed, bow, random);
  for (const choice of chosen) if (choice.at === "entrance") layEntrance(choice, placed, bow, random);
  return placed;
}
