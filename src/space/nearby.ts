// A cache of which agents are roughly where, kept apart for each component that is searched for. It has no edges,
// so what flies may leave the grid.
import { distance, type Point } from "../core/point.ts";
import type { Agent } from "../runtime/agent.ts";
import type { AnyComponentType, ComponentType } from "../runtime/component.ts";
import type { Register, World } from "../runtime/world.ts";

/** Keys wrap round at this many metres, which keeps them small whole numbers. Far places may share one. */
const WRAP_BITS = 15;
const WRAP = (1 << WRAP_BITS) - 1;
const BLOCK_METRES = 8;
const WITHIN_BLOCK = ((BLOCK_METRES - 1) << WRAP_BITS) | (BLOCK_METRES - 1);
/** Up to so many, it is quicker to look at each. */
const FEW = 12;
const WIDEST_METRES = 1000;

function keyOf(x: number, y: number): number {
  return ((Math.floor(y) & WRAP) << WRAP_BITS) | (Math.floor(x) & WRAP);
}

export function cellKey({ x, y }: Point): number {
  return keyOf(x, y);
}

function blockOf(cell: number): number {
  return cell & ~WITHIN_BLOCK;
}

/** Its state is the live place, and its `memo` the key of its cell while it is in a world. */
type Placing = ComponentType<unknown, Point>;

interface Entry {
  readonly agent: Agent;
  readonly at: Point;
}

/** The agents that have one component, by block. */
class Blocks implements Register {
  readonly entries = new Map<number, Entry[]>();
  /** Where in its block's list each agent is, so that leaving a crowded block is quick. */
  private readonly indexes = new Map<Agent, number>();
  private readonly placing: Placing;

  constructor(placing: Placing) {
    this.placing = placing;
  }

  add(agent: Agent): void {
    const { memo, state } = agent.get(this.placing) ?? {};
    if (state && memo !== undefined) this.put(agent, memo as number, state);
  }

  delete(agent: Agent): void {
    const cell = agent.get(this.placing)?.memo;
    if (cell !== undefined) this.take(agent, cell as number);
  }

  put(agent: Agent, cell: number, at: Point): void {
    if (this.indexes.has(agent)) return;
    const list = this.entries.get(blockOf(cell)) ?? [];
    this.entries.set(blockOf(cell), list);
    this.indexes.set(agent, list.push({ agent, at }) - 1);
  }

  take(agent: Agent, cell: number): void {
    const index = this.indexes.get(agent);
    if (index === undefined) return;
    const list = this.entries.get(blockOf(cell)) as Entry[];
    const last = list.pop() as Entry;
    if (last.agent !== agent) {
      list[index] = last;
      this.indexes.set(last.agent, index);
    }
    this.indexes.delete(agent);
    if (list.length === 0) this.entries.delete(blockOf(cell));
  }
}

function byId(a: Agent, b: Agent): number {
  return a.id - b.id;
}

export class Nearby {
  private readonly world: World;
  private readonly placing: Placing;
  private readonly byType = new Map<AnyComponentType, Blocks>();

  constructor(world: World, placing: Placing) {
    this.world = world;
    this.placing = placing;
  }

  /** From one cell's key to another's. It may come from nowhere, or go nowhere. */
  move(agent: Agent, from: number | undefined, to: number | undefined, at: Point): void {
    if (from !== undefined && to !== undefined && blockOf(from) === blockOf(to)) return;
    // An agent that is losing its place no longer counts that among its components.
    if (from !== undefined) this.byType.get(this.placing)?.take(agent, from);
    for (const type of agent.makeup.types) {
      const blocks = this.byType.get(type);
      if (from !== undefined) blocks?.take(agent, from);
      if (to !== undefined) blocks?.put(agent, to, at);
    }
  }

  /** In id order. Each agent that is looked at costs work. */
  within(middle: Point, radius: number, having: AnyComponentType, except: Agent | null): Agent[] {
    const { world } = this;
    const all = world.having(having);
    const across = (2 * radius) / BLOCK_METRES + 1;
    if (all.length <= FEW || !(radius <= WIDEST_METRES) || across * across > all.length) {
      world.game.budget.spend(all.length);
      return all.filter((agent) => {
        const place = agent !== except && agent.get(this.placing)?.state;
        return place && distance(middle, place) <= radius;
      });
    }
    const { entries } = this.byType.get(having) ?? this.register(having);
    const found: Agent[] = [];
    let seen = 0;
    const west = Math.floor((middle.x - radius) / BLOCK_METRES) * BLOCK_METRES;
    const north = Math.floor((middle.y - radius) / BLOCK_METRES) * BLOCK_METRES;
    for (let y = north; y <= middle.y + radius; y += BLOCK_METRES) {
      for (let x = west; x <= middle.x + radius; x += BLOCK_METRES) {
        const list = entries.get(keyOf(x, y));
        if (!list) continue;
        seen += list.length;
        for (const { agent, at } of list) if (agent !== except && distance(middle, at) <= radius) found.push(agent);
      }
    }
    world.game.budget.spend(seen);
    return found.length > 1 ? found.sort(byId) : found;
  }

  private register(type: AnyComponentType): Blocks {
    const blocks = new Blocks(this.placing);
    for (const agent of this.world.having(type)) blocks.add(agent);
    this.byType.set(type, blocks);
    this.world.registers.set(type, blocks);
    return blocks;
  }
}
