import { DIRECTIONS, indexIn, plus } from "../../../engine/core/cell-geometry.ts";
import { cellUnder, onTier, type TieredPoint } from "../../../engine/core/point.ts";
import type { AgentDefinition } from "../../../engine/runtime/agent.ts";
import { agents, type Content } from "../../../engine/runtime/content.ts";
import { tileKinds } from "../../../engine/space/cells.ts";
import { CellFlag } from "../../../engine/space/grid.ts";
import { sizeOfStairs, stairs } from "../../../engine/space/stairs.ts";
import { key, lock } from "../../locks/index.ts";
import { isGate, isSolid, withOwnComponents } from "../placed-agent.ts";
import { GenerationFailed } from "./generation-failed.ts";
import { isNeeded, type LevelLayout } from "./level-layout.ts";

export function describeCell({ x, y, tier }: TieredPoint): string {
  return `${Math.floor(x)}, ${Math.floor(y)}${tier ? ` on tier ${tier}` : ""}`;
}

/**
 * A walk from a layout's start over all its floors, round solid agents and through doors. A locked door is passed once
 * its key has been reached. A lock whose key lies nowhere in the layout is taken to be opened by a script or by loot.
 */
export class LayoutWalk {
  readonly start: TieredPoint;
  /** The cells of doors. */
  readonly gates: TieredPoint[] = [];
  /** The cells of stairs, and those that are closed until something opens them. Nothing else may be placed there. */
  readonly fixedCells: TieredPoint[] = [];
  private readonly open: Uint8Array;
  /** The code of each locked cell. An opening has no code, and needs no key. */
  private readonly locks = new Map<number, unknown>();
  private readonly keys: { index: number; code: unknown }[] = [];
  /** For the middle cell of a flight of stairs, the same cell on the other floor. */
  private readonly links = new Map<number, number>();
  private readonly brokenStairs: TieredPoint[] = [];
  private readonly withoutKeys: Int32Array;
  private steps: Int32Array;

  /** `spendOnCells` charges a generator's budget, and is told how many cells each pass over the layout covers. */
  constructor(
    content: Content,
    private readonly layout: LevelLayout,
    private readonly spendOnCells: (count: number) => void = () => {},
  ) {
    const [first = { x: 0, y: 0, tier: 0 }] = layout.starts;
    this.start = onTier(cellUnder(first), first.tier);
    const area = layout.width * layout.height;
    this.open = new Uint8Array(area * layout.floors.length);
    for (const [floor, { tiles }] of layout.floors.entries()) {
      const solid = new Set([...new Set(tiles)].filter((id) => content.get(tileKinds, id).flags & CellFlag.solid));
      for (let index = 0; index < area; index++)
        this.open[floor * area + index] = Number(!solid.has(tiles[index] as string));
    }
    for (const door of layout.doors) this.addAgent(content.get(agents, door.agent), door);
    for (const placement of layout.placements) {
      if ("agent" in placement.source)
        this.addAgent(withOwnComponents(content, placement.source.agent, placement), placement);
      else if (placement.blocks) this.open[this.indexOf(placement)] = 0;
    }
    for (const cell of layout.openings ?? []) {
      this.open[this.indexOf(cell)] = 1;
      this.locks.set(this.indexOf(cell), undefined);
      this.fixedCells.push(cell);
    }
    this.withoutKeys = this.flood(() => false);
    this.steps = this.locks.size > 0 ? this.floodWithKeys() : this.withoutKeys;
  }

  /** The length of the walk to a cell, or -1 if it cannot be reached. */
  stepsTo(cell: TieredPoint): number {
    return this.steps[this.indexOf(cell)] ?? -1;
  }

  reaches(cell: TieredPoint): boolean {
    return this.stepsTo(cell) >= 0;
  }

  needsKey(cell: TieredPoint): boolean {
    return this.withoutKeys[this.indexOf(cell)] === -1;
  }

  /** Makes a cell solid, unless that would cut off another cell or something needed. Returns whether it did. */
  tryBlocking(cell: TieredPoint): boolean {
    const [index, before] = [this.indexOf(cell), this.steps];
    this.spendOnCells(this.layout.placements.length);
    const touched = this.needed().filter((thing) => this.touches(thing));
    this.open[index] = 0;
    this.steps = this.floodWithKeys();
    const keepsCells = before.every((steps, other) => steps < 0 || other === index || this.steps[other] !== -1);
    if (keepsCells && touched.every((thing) => this.touches(thing))) return true;
    this.open[index] = 1;
    this.steps = before;
    return false;
  }

  /** Throws `GenerationFailed` unless the crew can stand at every start, and can get to everything that it needs. */
  check(): void {
    const [broken] = this.brokenStairs;
    if (broken)
      throw new GenerationFailed(
        `the stairs at ${describeCell(broken)} need open cells on their floor and the one above`,
      );
    const stranded = this.layout.starts.find((cell) => !this.reaches(cell));
    if (stranded) throw new GenerationFailed(`the start at ${describeCell(stranded)} is not on open floor`);
    const lost = this.needed().find((thing) => !this.touches(thing));
    if (!lost) return;
    const what = lost.id ?? ("agent" in lost.source ? lost.source.agent : lost.source.table);
    throw new GenerationFailed(`\`${what}\` at ${describeCell(lost)} cannot be reached from the start`);
  }

  private needed(): LevelLayout["placements"] {
    return this.layout.placements.filter(isNeeded);
  }

  /** Whether the walk gets to an agent's cell, or beside it if the agent itself fills the cell. */
  private touches(thing: LevelLayout["placements"][number]): boolean {
    const isBeside = () => DIRECTIONS.some((step) => this.reaches(onTier(plus(thing, step), thing.tier)));
    return this.reaches(thing) || ((thing.blocks || this.locks.has(this.indexOf(thing))) && isBeside());
  }

  private indexOf(cell: TieredPoint): number {
    const { layout } = this;
    const [floor, index] = [
      layout.floors.findIndex(({ tier }) => tier === cell.tier),
      indexIn(layout, cellUnder(cell)),
    ];
    return floor < 0 || index < 0 ? -1 : floor * layout.width * layout.height + index;
  }

  private addAgent(definition: AgentDefinition, at: TieredPoint & { facing: number }): void {
    const { components } = definition;
    const index = this.indexOf(at);
    if (isSolid(definition)) this.open[index] = 0;
    if (isGate(definition)) this.gates.push(at);
    const [locked, opener, flight] = [components.get(lock), components.get(key), components.get(stairs)];
    if (locked && isGate(definition) && locked.state.locked !== false) this.locks.set(index, locked.settings.code);
    if (opener) this.keys.push({ index, code: opener.settings.code });
    if (flight) this.addStairs(at, sizeOfStairs(flight.settings as { length: number; width: number }));
  }

  /** The lower half of a flight is on its own floor, and the upper half is on the floor above. */
  private addStairs(
    foot: TieredPoint & { facing: number },
    { length, width }: { length: number; width: number },
  ): void {
    const up = DIRECTIONS[((Math.round(foot.facing / 90) % 4) + 4) % 4] as (typeof DIRECTIONS)[number];
    for (let row = 0; row < length; row++) {
      for (let aside = -(width >> 1); aside <= width >> 1; aside++) {
        const cell = plus(plus(foot, up, row), { x: up.y, y: up.x }, aside);
        const [lower, upper] = [onTier(cell, foot.tier), onTier(cell, foot.tier + 1)];
        const [low, high] = [this.indexOf(lower), this.indexOf(upper)];
        this.fixedCells.push(lower, upper);
        if (!this.open[low] || !this.open[high]) this.brokenStairs.push(foot);
        if (row === length >> 1) this.links.set(low, high).set(high, low);
        else this.open[row < length >> 1 ? high : low] = 0;
      }
    }
  }

  private floodWithKeys(): Int32Array {
    const missing = new Set(this.keys.map(({ code }) => code));
    for (;;) {
      const steps = this.flood((code) => !missing.has(code));
      const found = this.keys.filter(({ index, code }) => (steps[index] ?? -1) >= 0 && missing.has(code));
      if (found.length === 0) return steps;
      for (const { code } of found) missing.delete(code);
    }
  }

  private flood(unlocks: (code: unknown) => boolean): Int32Array {
    const { open, locks, links } = this;
    const { width, height } = this.layout;
    this.spendOnCells(2 * open.length);
    const steps = new Int32Array(open.length).fill(-1);
    const queue: number[] = [];
    const visit = (index: number, walked: number) => {
      if (!open[index] || steps[index] !== -1 || (locks.has(index) && !unlocks(locks.get(index)))) return;
      steps[index] = walked;
      queue.push(index);
    };
    visit(this.indexOf(this.start), 0);
    for (const index of queue) {
      const [x, y, walked] = [index % width, Math.floor(index / width) % height, (steps[index] as number) + 1];
      if (x > 0) visit(index - 1, walked);
      if (x < width - 1) visit(index + 1, walked);
      if (y > 0) visit(index - width, walked);
      if (y < height - 1) visit(index + width, walked);
      if (links.has(index)) visit(links.get(index) as number, walked);
    }
    return steps;
  }
}
