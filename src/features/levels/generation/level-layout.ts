// The output of a level generator. It is plain data, which refers to tiles, agents and tables by their full names.
import { hashOf } from "../../../engine/core/hash.ts";
import type { Point, TieredPoint } from "../../../engine/core/point.ts";
import type { Rect, Size } from "./cells.ts";

/** A contract's `place`: for each name, an agent and the tag of the room that it goes in. */
export type PrizeRequests = ReadonlyMap<string, { readonly agent: string; readonly room: string }>;

/** A room's rectangle includes its walls, which it shares with its neighbours. */
export interface LayoutRoom extends Rect {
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

export interface Placement extends Point {
  readonly role: "furniture" | "lamp" | "exit" | "key" | "patrol" | "guard" | "prize" | "stairs";
  readonly source: AgentSource;
  readonly facing: number;
  /**
   * Whether the level can still be won with a solid agent here. If not, a solid agent that is drawn from a table is
   * left out.
   */
  readonly blocks: boolean;
  /** A prize's name in its contract. */
  readonly name?: string;
}

export interface LayoutFloor {
  readonly tier: number;
  /** The floor's height in metres above the main floor. */
  readonly rise: number;
  /** The tiles, row by row. */
  readonly tiles: readonly string[];
  /** Metres that each cell is raised by, on a board. */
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
