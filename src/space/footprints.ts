import type { Point } from "../core/point.ts";
import type { Agent } from "../runtime/agent.ts";
import type { WorldPart } from "../runtime/world.ts";
import { gridOf } from "./cells.ts";
import type { Grid } from "./grid.ts";

interface Footprint {
  readonly flags: number;
  readonly pace: number;
  cell: number | undefined;
}

/** A cache of which obstacle stands on which cell. It keeps the cells' flags true as they come, go and move. */
class Footprints {
  private readonly grid: Grid;
  private readonly byAgent = new Map<Agent, Footprint>();
  private readonly byCell = new Map<number, readonly Footprint[]>();
  /** Only the few cells that slow a body. */
  private readonly paces = new Map<number, number>();

  constructor(grid: Grid) {
    this.grid = grid;
  }

  set(agent: Agent, flags: number, pace: number, at: Point | undefined): void {
    const old = this.byAgent.get(agent);
    const print: Footprint = { flags, pace, cell: undefined };
    this.byAgent.set(agent, print);
    // The new flags go down before the old come up, so that a door is never briefly not a gate.
    this.move(agent, at);
    if (old) this.shift(old, undefined);
  }

  remove(agent: Agent): void {
    this.move(agent, undefined);
    this.byAgent.delete(agent);
  }

  /** Does nothing for an agent that is no obstacle. */
  move(agent: Agent, at: Point | undefined): void {
    const print = this.byAgent.get(agent);
    if (print) this.shift(print, at && !agent.holder ? this.cellUnder(at) : undefined);
  }

  /** The share of its speed that a body keeps at a place. */
  paceAt(at: Point): number {
    return this.paces.get(this.cellUnder(at) ?? -1) ?? 1;
  }

  private cellUnder(at: Point): number | undefined {
    const x = Math.floor(at.x);
    const y = Math.floor(at.y);
    return this.grid.contains(x, y) ? y * this.grid.width + x : undefined;
  }

  private shift(print: Footprint, to: number | undefined): void {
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
      this.grid.edit({ x: cell % this.grid.width, y: Math.floor(cell / this.grid.width), overlay });
    }
  }
}

export const footprints: WorldPart<Footprints> = {
  name: "footprints",
  create: (world) => new Footprints(gridOf(world)),
};
