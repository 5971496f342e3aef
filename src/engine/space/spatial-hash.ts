import { sortShort } from "../core/order.ts";
import type { TieredPoint } from "../core/point.ts";
import type { Agent } from "../runtime/agent.ts";
import type { AnyComponentType } from "../runtime/component.ts";
import type { ComponentObserver, World } from "../runtime/world.ts";
import { stairFlights } from "./stair-flights.ts";

const BLOCK_METRES = 16;
/** Block coordinates wrap round at this many bits, which keeps keys small integers. Distant blocks may share a key. */
const WRAP_BITS = 12;
const WRAP = (1 << WRAP_BITS) - 1;

function blockAt(metres: number): number {
  return Math.floor(metres / BLOCK_METRES);
}

function keyOf(column: number, row: number): number {
  return ((row & WRAP) << WRAP_BITS) | (column & WRAP);
}

/** The slots of one group of the agents that have a component, by block. */
class GroupBlocks {
  readonly slots = new Map<number, number[]>();
  /** Where in its block's list each slot is, so that leaving a crowded block is quick. */
  private readonly indexes = new Map<number, number>();

  constructor(readonly group: string) {}

  put(slot: number, block: number): void {
    if (this.indexes.has(slot)) return;
    const list = this.slots.get(block) ?? [];
    this.slots.set(block, list);
    this.indexes.set(slot, list.push(slot) - 1);
  }

  take(slot: number, block: number): void {
    const index = this.indexes.get(slot);
    if (index === undefined) return;
    const list = this.slots.get(block) as number[];
    const last = list.pop() as number;
    if (last !== slot) {
      list[index] = last;
      this.indexes.set(last, index);
    }
    this.indexes.delete(slot);
    if (list.length === 0) this.slots.delete(block);
  }
}

/** The spatial index of all the agents that have one component, split by group. */
class ComponentBlocks {
  /** Empty groups are removed, so the set of groups depends only on the world's state. */
  groups: readonly GroupBlocks[] = [];
  private readonly byName = new Map<string, GroupBlocks>();
  private readonly bySlot = new Map<number, GroupBlocks>();

  constructor(private readonly type: AnyComponentType) {}

  put(agent: Agent, slot: number, block: number): void {
    const name = this.type.groupOf?.(agent.need(this.type)) ?? "";
    const blocks = this.byName.get(name) ?? new GroupBlocks(name);
    if (!this.byName.has(name)) this.groups = [...this.byName.set(name, blocks).values()];
    this.bySlot.set(slot, blocks);
    blocks.put(slot, block);
  }

  take(slot: number, block: number): void {
    const blocks = this.bySlot.get(slot);
    if (!blocks) return;
    this.bySlot.delete(slot);
    blocks.take(slot, block);
    if (blocks.slots.size === 0 && this.byName.delete(blocks.group)) this.groups = [...this.byName.values()];
  }

  shift(slot: number, from: number, to: number): void {
    const blocks = this.bySlot.get(slot);
    blocks?.take(slot, from);
    blocks?.put(slot, to);
  }
}

/** What to look for. */
export interface ProximityQuery {
  readonly having: AnyComponentType;
  readonly except: Agent | null;
  /** A group to skip, for a component that has `groupOf`. */
  readonly excludedGroup: string | undefined;
}

function byId(a: Agent, b: Agent): number {
  return a.id - b.id;
}

/**
 * A spatial hash for finding the agents near a point, with a separate index for each component that is searched for. It
 * is unbounded, so flying things may leave the grid. Each agent has a numbered slot, so that a search reads little but
 * numbers.
 */
export class SpatialHash {
  private readonly byType = new Map<AnyComponentType, ComponentBlocks>();
  private readonly agents: (Agent | undefined)[] = [];
  /** For each slot, x, y and then the tier. */
  private readonly positions: number[] = [];
  private readonly freeSlots: number[] = [];

  /** `slotOf` must return the slot that `enter` returned for the agent, until `leave` is called. */
  constructor(
    private readonly world: World,
    private readonly slotOf: (agent: Agent) => number | undefined,
  ) {}

  enter(agent: Agent, { x, y, tier }: TieredPoint): number {
    const slot = this.freeSlots.pop() ?? this.agents.length;
    this.agents[slot] = agent;
    this.positions[3 * slot] = x;
    this.positions[3 * slot + 1] = y;
    this.positions[3 * slot + 2] = tier;
    for (const type of agent.archetype.types) this.byType.get(type)?.put(agent, slot, this.blockOf(slot));
    return slot;
  }

  leave(slot: number): void {
    for (const index of this.byType.values()) index.take(slot, this.blockOf(slot));
    this.agents[slot] = undefined;
    this.freeSlots.push(slot);
  }

  /** Updates a slot's position, and returns whether it has moved into another cell. */
  move(slot: number, { x, y, tier }: TieredPoint): boolean {
    const { positions } = this;
    const fromX = positions[3 * slot] as number;
    const fromY = positions[3 * slot + 1] as number;
    positions[3 * slot] = x;
    positions[3 * slot + 1] = y;
    const stays = positions[3 * slot + 2] === tier;
    positions[3 * slot + 2] = tier;
    if (stays && Math.floor(x) === Math.floor(fromX) && Math.floor(y) === Math.floor(fromY)) return false;
    const from = keyOf(blockAt(fromX), blockAt(fromY));
    const to = this.blockOf(slot);
    if (from === to) return true;
    for (const type of (this.agents[slot] as Agent).archetype.types) this.byType.get(type)?.shift(slot, from, to);
    return true;
  }

  /**
   * Returns the matching agents on the same floor, in id order. Each group and agent that is examined is charged to the
   * budget.
   */
  within(at: TieredPoint, radius: number, { having, except, excludedGroup }: ProximityQuery): Agent[] {
    const { groups } = this.byType.get(having) ?? this.createIndex(having);
    const found: Agent[] = [];
    this.world.game.budget.spend(groups.length);
    for (const blocks of groups) if (blocks.group !== excludedGroup) this.scan(blocks, at, radius, except, found);
    return sortShort(found, byId);
  }

  private scan({ slots }: GroupBlocks, at: TieredPoint, radius: number, except: Agent | null, found: Agent[]): void {
    const west = blockAt(at.x - radius);
    const east = blockAt(at.x + radius);
    const north = blockAt(at.y - radius);
    const south = blockAt(at.y + radius);
    if (east - west >= WRAP || (east - west + 1) * (south - north + 1) > slots.size) {
      for (const list of slots.values()) this.gather(list, at, radius, except, found);
      return;
    }
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        const list = slots.get(keyOf(column, row));
        if (list) this.gather(list, at, radius, except, found);
      }
    }
  }

  private gather(list: number[], at: TieredPoint, radius: number, except: Agent | null, found: Agent[]): void {
    const { x, y } = at;
    const { positions, agents } = this;
    this.world.game.budget.spend(list.length);
    for (const slot of list) {
      const dx = (positions[3 * slot] as number) - x;
      const dy = (positions[3 * slot + 1] as number) - y;
      const isNear =
        Math.sqrt(dx * dx + dy * dy) <= radius && (positions[3 * slot + 2] === at.tier || this.sharesStairs(slot, at));
      if (isNear && agents[slot] !== except) found.push(agents[slot] as Agent);
    }
  }

  private sharesStairs(slot: number, at: TieredPoint): boolean {
    const [x, y, tier] = this.positions.slice(3 * slot, 3 * slot + 3) as [number, number, number];
    return this.world.resource(stairFlights).sharedTier(at, { x, y, tier }) !== undefined;
  }

  private blockOf(slot: number): number {
    return keyOf(blockAt(this.positions[3 * slot] as number), blockAt(this.positions[3 * slot + 1] as number));
  }

  private createIndex(type: AnyComponentType): ComponentBlocks {
    const index = new ComponentBlocks(type);
    const register: ComponentObserver = {
      add: (agent) => {
        const slot = this.slotOf(agent);
        if (slot !== undefined) index.put(agent, slot, this.blockOf(slot));
      },
      delete: (agent) => {
        const slot = this.slotOf(agent);
        if (slot !== undefined) index.take(slot, this.blockOf(slot));
      },
    };
    for (const agent of this.world.having(type)) register.add(agent);
    this.byType.set(type, index);
    this.world.observers.set(type, register);
    return index;
  }
}
