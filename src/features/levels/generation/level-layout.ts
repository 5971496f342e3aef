// The output of a level generator. It is plain data, which refers to tiles, agents and tables by their full names.

import type { Rect, Size } from "../../../engine/core/cell-geometry.ts";
import { hashOf } from "../../../engine/core/hash.ts";
import { onTier, type Point, type TieredPoint } from "../../../engine/core/point.ts";
import type { AttachValues } from "../../../engine/runtime/attach.ts";

/** An agent that the caller of a generator wants in a room with the tag `room`, or else far from the start. */
export interface PlacementRequest {
  readonly agent: string;
  readonly room?: string | undefined;
  /** The role of the resulting placement. A `spot` of the same name is the first choice of cell. */
  readonly role: string;
}

/** The requests, by the name that each resulting placement will have. */
export type PlacementRequests = ReadonlyMap<string, PlacementRequest>;

/** What sets one placed agent or room apart from the others of its definition. */
export interface InstanceValues {
  /** The name by which the function `placed` finds it. */
  readonly id?: string | undefined;
  /** The components that are attached to it, by full name. */
  readonly components?: Readonly<Record<string, AttachValues>> | undefined;
}

/** A room's rectangle includes its walls, which it shares with its neighbours. */
export interface LayoutRoom extends Rect, InstanceValues {
  readonly prefab: string;
}

/** Doors and placements are on whole cells. */
export interface LayoutDoor extends Point {
  /** The direction through the doorway, in degrees. */
  readonly facing: number;
  readonly agent: string;
  /** The agent that unlocks the door, if it is locked. */
  readonly key: string | undefined;
  /** The indexes of the rooms that the door joins. */
  readonly between: readonly [number, number];
}

export type AgentSource = { readonly agent: string } | { readonly table: string };

export interface Placement extends Point, InstanceValues {
  /**
   * What the agent is there for. Shared code uses "furniture", "lamp", "stairs", "exit" and "key", and a generator may
   * use any other word. Players must be able to reach everything except furniture, lamps and stairs.
   */
  readonly role: string;
  readonly source: AgentSource;
  readonly facing: number;
  /**
   * Whether the level can still be won with a solid agent here. If not, a solid agent that is drawn from a table is
   * left out.
   */
  readonly blocks: boolean;
  /** Whether the agent only marks a place. A marker leaves its cell free, and is moved if stairs are cut there. */
  readonly isMarker?: boolean;
  /** The world's random stream from which a `table` is drawn. The default is "loot". */
  readonly stream?: string;
  /** The name of the request that this placement fulfils. */
  readonly name?: string;
}

/** Whether players must be able to reach a placement. */
export function isNeeded({ role }: Placement): boolean {
  return !["furniture", "lamp", "stairs"].includes(role);
}

/** A cell that is marked as one of the kinds of spot that features declare. */
export interface LayoutSpot extends Point {
  readonly kind: string;
}

export interface LayoutFloor {
  readonly tier: number;
  /** The floor's height in metres above the main floor. */
  readonly rise: number;
  /** The tiles, row by row. */
  readonly tiles: readonly string[];
  /** Metres that each cell is raised by. */
  readonly heights?: readonly number[];
}

export interface LevelLayout extends Size {
  /** Sorted from the lowest floor up. */
  readonly floors: readonly LayoutFloor[];
  /** The heights of the hills, in the form that `Floors` takes. */
  readonly relief: readonly number[];
  /** The agent that stands for each room. */
  readonly roomAgent: string;
  readonly rooms: readonly (LayoutRoom & TieredPoint)[];
  readonly doors: readonly (LayoutDoor & TieredPoint)[];
  readonly placements: readonly (Placement & TieredPoint)[];
  /** Where the crew arrives, in metres. */
  readonly starts: readonly TieredPoint[];
  readonly spots?: readonly (LayoutSpot & TieredPoint)[];
  /** The cells that are closed at first, but that a script or a player will clear. */
  readonly openings?: readonly TieredPoint[];
  /** Whether people walk outside the rooms. Such ground is dark until it is lit, and off the map until it is seen. */
  readonly hasOpenGround?: boolean;
}

/** A layout with one floor and no rooms. */
export interface FlatLayout extends Size, Pick<LayoutFloor, "tiles" | "heights"> {
  /** The agents on the level. Each is on a whole cell. */
  readonly placements: readonly (Point & Pick<Placement, "source"> & Partial<Placement>)[];
  /** Where the crew arrives, in metres. */
  readonly starts: readonly Point[];
  /** The first choices of cell for guards and prizes. */
  readonly spots?: readonly LayoutSpot[];
}

export function flatLayout({ width, height, placements, starts, spots = [], ...cells }: FlatLayout): LevelLayout {
  return {
    width,
    height,
    floors: [{ tier: 0, rise: 0, ...cells }],
    relief: [],
    roomAgent: "",
    rooms: [],
    doors: [],
    placements: placements.map((placement) => ({ role: "furniture", facing: 0, blocks: true, ...placement, tier: 0 })),
    starts: starts.map((start) => onTier(start, 0)),
    spots: spots.map((spot) => ({ ...spot, tier: 0 })),
  };
}

/** Hashes the cells, the rooms and the doors, but none of the placements. */
export function layoutHash({ width, floors, rooms, doors }: LevelLayout): string {
  return hashOf([
    width,
    ...floors.map(({ tiles, heights = [] }) => [...tiles, ...heights]),
    rooms.map((room) => [room.prefab, room.x, room.y, room.width, room.height]),
    doors.map(({ agent, x, y, facing }) => [agent, x, y, facing]),
  ]);
}
