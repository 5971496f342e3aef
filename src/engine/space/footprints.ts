import type { TieredPoint } from "../core/point.ts";
import type { Agent } from "../runtime/agent.ts";
import type { Resource } from "../runtime/world.ts";
import { floorsOf } from "./cells.ts";
import type { Floors } from "./floors.ts";

interface Footprint {
  readonly flags: number;
  readonly pace: number;
  cell: number | undefined;
}

/**
 * A cache of which obstacle occupies which cell. It keeps the cells' flags up to date as obstacles appear, move and
 * disappear.
 */
class Footprints {
  private readonly byAgent = new Map<Agent, Footprint>();
  private readonly byCell = new Map<number, readonly Footprint[]>();
  /** Speed multipliers, stored only for the few cells that slow a body. */
  private readonly paces = new Map<number, number>();

  constructor(private readonly floors: Floors) {}

  set(agent: Agent, flags: number, pace: number, at: TieredPoint | undefined): void {
    const old = this.byAgent.get(agent);
    const print: Footprint = { flags, pace, cell: undefined };
    this.byAgent.set(agent, print);
    // The new flags are added before the old ones are removed, so that a door never briefly stops being a gate.
    this.move(agent, at);
    if (old) this.moveFootprint(old, undefined);
  }

  remove(agent: Agent): void {
    this.move(agent, undefined);
    this.byAgent.delete(agent);
  }

  /** Does nothing for an agent that is no obstacle. */
  move(agent: Agent, at: TieredPoint | undefined): void {
    const print = this.byAgent.get(agent);
    if (print) this.moveFootprint(print, at && !agent.holder ? this.cellUnder(at) : undefined);
  }

  /** The multiplier on a body's speed at a point. */
  paceAt(at: TieredPoint): number {
    const cell = this.cellUnder(at);
    return cell === undefined ? 1 : (this.paces.get(cell) ?? 1);
  }

  /** Returns a cell's index. Cells are numbered row by row, and then floor by floor. */
  private cellUnder({ x, y, tier }: TieredPoint): number | undefined {
    const grid = this.floors.gridOf(tier);
    return grid.contains(x, y) ? (tier * grid.height + Math.floor(y)) * grid.width + Math.floor(x) : undefined;
  }

  private moveFootprint(print: Footprint, to: number | undefined): void {
    const from = print.cell;
    if (from === to) return;
    print.cell = to;
    for (const cell of [from, to]) {
      if (cell === undefined) continue;
      const others = (this.byCell.get(cell) ?? []).filter((other) => other !== print);
      const prints = cell === to ? [...others, print] : others;
      this.byCell.set(cell, prints);
      const pace = prints.reduce((least, other) => Math.min(least, other.pace), 1);
      if (pace < 1) this.paces.set(cell, pace);
      else this.paces.delete(cell);
      const overlay = prints.reduce((all, { flags }) => all | flags, 0);
      const { width, height } = this.floors;
      const row = Math.floor(cell / width);
      const tier = Math.floor(row / height);
      this.floors.gridOf(tier).edit({ x: cell - row * width, y: row - tier * height, overlay });
    }
  }
}

export const footprints: Resource<Footprints> = {
  name: "footprints",
  create: (world) => new Footprints(floorsOf(world)),
};
