import type { Point } from "../core/point.ts";
import type { Agent } from "../runtime/agent.ts";
import type { WorldPart } from "../runtime/world.ts";

const BUCKET_METRES = 4;
const ROW = 1 << 15;

function bucketOf(metres: number): number {
  return Math.floor(metres / BUCKET_METRES);
}

/** A cache of which agents are roughly where. It has no edges, so what flies may leave the grid. */
class Buckets {
  private readonly buckets = new Map<number, Set<Agent>>();
  private readonly keys = new Map<Agent, number>();

  put(agent: Agent, at: Point): void {
    const key = bucketOf(at.y) * ROW + bucketOf(at.x);
    if (this.keys.get(agent) === key) return;
    this.remove(agent);
    this.keys.set(agent, key);
    this.buckets.set(key, (this.buckets.get(key) ?? new Set()).add(agent));
  }

  remove(agent: Agent): void {
    const key = this.keys.get(agent);
    if (key === undefined) return;
    const bucket = this.buckets.get(key);
    bucket?.delete(agent);
    if (bucket?.size === 0) this.buckets.delete(key);
    this.keys.delete(agent);
  }

  /** Everyone within the radius and perhaps some beyond it, in no order. */
  around(at: Point, radius: number): Agent[] {
    const across = (2 * radius) / BUCKET_METRES + 2;
    const far = Math.abs(at.x) + Math.abs(at.y) + radius > ROW;
    if (far || across * across > this.keys.size) return [...this.keys.keys()];
    const found: Agent[] = [];
    for (let y = bucketOf(at.y - radius); y <= bucketOf(at.y + radius); y++) {
      for (let x = bucketOf(at.x - radius); x <= bucketOf(at.x + radius); x++) {
        const bucket = this.buckets.get(y * ROW + x);
        if (bucket) for (const agent of bucket) found.push(agent);
      }
    }
    return found;
  }
}

export const buckets: WorldPart<Buckets> = { name: "buckets", create: () => new Buckets() };
