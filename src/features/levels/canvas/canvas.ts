import { cellAt, DIRECTIONS, indexIn, plus, type Rect, type Size } from "../../../engine/core/cell-geometry.ts";
import { onTier, type Point, type TieredPoint } from "../../../engine/core/point.ts";
import type { Random } from "../../../engine/core/random.ts";
import { agents, type Content } from "../../../engine/runtime/content.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import type { WorkBudget } from "../../../engine/runtime/work-budget.ts";
import { type Tile, tileKinds } from "../../../engine/space/cells.ts";
import { CellFlag } from "../../../engine/space/grid.ts";
import { key } from "../../locks/index.ts";
import { GenerationFailed } from "../generation/generation-failed.ts";
import { describeCell } from "../generation/layout-walk.ts";
import type { InstanceValues, LayoutRoom, LayoutSpot, Placement } from "../generation/level-layout.ts";
import type { MapSymbol } from "../generation/prefab.ts";
import type { LevelKit } from "../kit.ts";
import { isGate, isSolid, withOwnComponents } from "../placed-agent.ts";

export const MAX_LEVEL_SIZE = 256;
export const MAX_TIER = 4;
const MAX_PLACEMENTS = 10_000;
const MAX_ROOMS = 1_000;
/** A bulk operation costs one step of work for this many cells. */
const CELLS_PER_STEP = 8;

/** What is known about a cell besides its tile. */
export const CellMark = {
  /** The cell is part of a room that was stamped from a map. */
  stamped: 1,
  /** A door may be cut here. */
  doorway: 2,
  /** An agent or a spot is here. */
  taken: 4,
  /** A solid agent is here. */
  blocked: 8,
  /** The cell is closed at first, and something will clear it in play. */
  opens: 16,
} as const;

/** The cells of one floor of a canvas, row by row. */
export class CanvasFloor implements Size {
  readonly tiles: Tile[];
  readonly marks: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly tier: number,
    fill: Tile,
  ) {
    this.tiles = new Array(width * height).fill(fill);
    this.marks = new Uint8Array(width * height);
  }

  hasMark(index: number, mark: number): boolean {
    return ((this.marks[index] ?? 0) & mark) !== 0;
  }

  addMark(index: number, mark: number): void {
    this.marks[index] = (this.marks[index] ?? 0) | mark;
  }

  /** Whether a cell's tile is not solid. A cell outside the level is solid. */
  isOpen(index: number): boolean {
    return ((this.tiles[index]?.flags ?? CellFlag.solid) & CellFlag.solid) === 0;
  }

  /** Whether a body will be able to pass through a cell, once doors have been cut. */
  isPassable(index: number): boolean {
    return (
      this.hasMark(index, CellMark.doorway | CellMark.opens) ||
      (this.isOpen(index) && !this.hasMark(index, CellMark.blocked))
    );
  }

  isFree(index: number): boolean {
    return this.isOpen(index) && !this.hasMark(index, CellMark.taken | CellMark.doorway);
  }

  cellAt(index: number): TieredPoint {
    return onTier(cellAt(this, index), this.tier);
  }

  forEachNeighbour(index: number, visit: (neighbour: number) => void): void {
    const { width } = this;
    if (index % width < width - 1) visit(index + 1);
    if (index + width < this.tiles.length) visit(index + width);
    if (index % width > 0) visit(index - 1);
    if (index >= width) visit(index - width);
  }

  /** Whether the passable cells round a cell form one unbroken arc, none of which is a doorway. */
  canWalkRound(cell: Point): boolean {
    const ring = DIRECTIONS.flatMap((step) => [step, { x: step.x - step.y, y: step.x + step.y }]).map((step) =>
      indexIn(this, plus(cell, step)),
    );
    const passable = ring.map((index) => this.isPassable(index));
    const arcs = passable.filter((isPassable, index) => isPassable && !passable.at(index - 1)).length;
    return arcs <= 1 && !ring.some((index) => this.hasMark(index, CellMark.doorway));
  }

  /** The direction through a doorway, or away from a wall beside the cell. */
  facingAt(cell: Point, isDoor: boolean): number {
    const isWall = (step: Point, times: number) => !this.isOpen(indexIn(this, plus(cell, step, times)));
    return DIRECTIONS.find((step) => !isWall(step, 1) && isWall(step, -1) !== isDoor)?.facing ?? 0;
  }
}

export interface CanvasRoom extends LayoutRoom, TieredPoint {
  /** The agent for this room's doors, if it is not the level's. */
  readonly door?: string | undefined;
}

export type CanvasAgent = Pick<Placement, "source"> &
  InstanceValues &
  Pick<MapSymbol, "needed" | "opens" | "facing" | "blocks"> & { readonly isLamp?: boolean };

/** The mutable level that a generator in YAML, or a hand-made level, draws on. It starts as empty space. */
export class Canvas implements Size {
  readonly floors = new Map<number, CanvasFloor>();
  readonly rooms: CanvasRoom[] = [];
  readonly placements: (Omit<Placement, "facing"> & TieredPoint & { facing: number | undefined })[] = [];
  readonly spots: (LayoutSpot & TieredPoint)[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly kit: LevelKit,
    readonly content: Content,
    readonly random: Random,
    readonly budget: WorkBudget,
  ) {}

  spendOnCells(count: number): void {
    this.budget.spend(Math.ceil(count / CELLS_PER_STEP));
  }

  tile(id: string | null): Tile {
    return this.content.get(tileKinds, id);
  }

  /** A floor comes into being when it is first used. */
  floor(tier: number): CanvasFloor {
    const known = this.floors.get(tier);
    if (known) return known;
    if (!Number.isInteger(tier) || Math.abs(tier) > MAX_TIER)
      throw new ScriptError(`a tier is a whole number from -${MAX_TIER} to ${MAX_TIER}, and this is ${tier}`);
    this.spendOnCells(this.width * this.height);
    const floor = new CanvasFloor(this.width, this.height, tier, this.tile(this.kit.tiles.space));
    this.floors.set(tier, floor);
    return floor;
  }

  holds({ x, y, width, height }: Rect): boolean {
    return x >= 0 && y >= 0 && x + width <= this.width && y + height <= this.height;
  }

  addRoom(room: CanvasRoom): void {
    if (this.rooms.length >= MAX_ROOMS) throw new ScriptError(`a level has ${MAX_ROOMS} rooms and areas at most`);
    this.floor(room.tier);
    this.rooms.push(room);
  }

  addSpot(cell: TieredPoint, kind: string): void {
    this.mark(cell, CellMark.taken);
    this.spots.push({ ...cell, kind });
  }

  /** Places an agent. Unless `needed` says otherwise, the crew must be able to reach an exit, and whatever has an id. */
  place(
    cell: TieredPoint,
    { source, facing, id, components, needed, opens, isLamp, blocks: mayBlock }: CanvasAgent,
  ): void {
    const definition = "agent" in source ? withOwnComponents(this.content, source.agent, { components }) : undefined;
    const blocks = definition ? isSolid(definition) : mayBlock === true;
    const isExit = definition?.lineage.has(this.kit.agents.exit ?? "") === true;
    const role = isExit ? "exit" : definition?.components.has(key) ? "key" : "needed";
    const isNeeded = needed ?? (isExit || id !== undefined);
    this.mark(cell, isLamp ? 0 : CellMark.taken | (blocks ? CellMark.blocked : 0) | (opens ? CellMark.opens : 0));
    this.placements.push({
      ...cell,
      source,
      facing,
      blocks,
      id,
      components,
      role: isNeeded ? role : isLamp ? "lamp" : "furniture",
    });
  }

  /** Places what a character of a map stands for, but does not paint its tile. */
  placeSymbol(cell: TieredPoint, symbol: MapSymbol, lamp: string): void {
    const { source, chance = 1, spot, opens } = symbol;
    if (symbol.lamp) this.place(cell, { source: { agent: lamp }, facing: 0, isLamp: true });
    if (spot) this.addSpot(cell, spot);
    if (opens) this.mark(cell, CellMark.opens);
    if (source && (chance >= 1 || this.random.fraction() < chance)) this.place(cell, { ...symbol, source });
  }

  /** The placements, each with a facing. A table may give a solid agent wherever that could bar nobody's way. */
  finishedPlacements(): (Placement & TieredPoint)[] {
    return this.placements.map((placement) => {
      const { source, facing, tier } = placement;
      const floor = this.floor(tier);
      const isDoor = "agent" in source && isGate(this.content.get(agents, source.agent));
      const blocks = placement.blocks || ("table" in source && floor.canWalkRound(placement));
      if (blocks) floor.addMark(indexIn(floor, placement), CellMark.blocked);
      return { ...placement, blocks, facing: facing ?? floor.facingAt(placement, isDoor) };
    });
  }

  private mark(cell: TieredPoint, mark: number): void {
    if (this.placements.length + this.spots.length >= MAX_PLACEMENTS)
      throw new ScriptError(`a level places ${MAX_PLACEMENTS} agents and spots at most`);
    const index = indexIn(this, cell);
    if (index < 0)
      throw new GenerationFailed(
        `${describeCell(cell)} is outside the level, which is ${this.width} by ${this.height} cells`,
      );
    this.floor(cell.tier).addMark(index, mark);
  }
}
