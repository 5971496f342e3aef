import type { Json } from "../engine/core/hash.ts";
import type { SavedAgent } from "../engine/runtime/saved-types.ts";
import type { Snapshot } from "../engine/runtime/snapshot.ts";

/** Where a peer's game first differed from the authority's. */
export interface Desync {
  /** The tick of the first hash that differed. */
  readonly tick: number;
  /** `agent` is absent if the difference is in no agent, and `component` if it is in no component. */
  readonly agent?: string;
  readonly component?: string;
  readonly field: string;
  readonly ours: string;
  readonly theirs: string;
}

type Difference = Pick<Desync, "field" | "ours" | "theirs">;

const MAX_CHARACTERS = 80;

function firstDifference(
  ours: Json | undefined,
  theirs: Json | undefined,
  path: readonly string[] = [],
): Difference | undefined {
  if (typeof ours !== "object" || typeof theirs !== "object" || !ours || !theirs) {
    const shown = (value: Json | undefined) => JSON.stringify(value)?.slice(0, MAX_CHARACTERS) ?? "nothing";
    return ours === theirs ? undefined : { field: path.join("."), ours: shown(ours), theirs: shown(theirs) };
  }
  const [mine, other] = [new Map(Object.entries(ours)), new Map(Object.entries(theirs))];
  for (const key of new Set([...other.keys(), ...mine.keys()])) {
    const found = firstDifference(mine.get(key), other.get(key), [...path, key]);
    if (found) return found;
  }
  return undefined;
}

function agentsIn({ worlds }: Snapshot): Map<number, SavedAgent> {
  return new Map(worlds.flatMap((world) => world.agents.map((agent) => [agent.id, agent])));
}

/**
 * Finds the first difference between two snapshots. Agents are compared first, in id order, because a difference
 * anywhere else is most likely caused by one in an agent.
 */
export function compareGames(tick: number, ours: Snapshot, theirs: Snapshot): Desync {
  const [mine, other] = [agentsIn(ours), agentsIn(theirs)];
  for (const id of [...new Set([...mine.keys(), ...other.keys()])].sort((a, b) => a - b)) {
    const [a, b] = [mine.get(id), other.get(id)];
    const found = firstDifference(a, b);
    if (!found) continue;
    const [, component, field = found.field] = /^components\.([^.]+)\.?(?:state\.)?(.*)$/.exec(found.field) ?? [];
    return { ...found, tick, field, agent: `${(b ?? a)?.is} #${id}`, ...(component && { component }) };
  }
  return { tick, ...(firstDifference(ours, theirs) ?? { field: "the order of keys", ours: "", theirs: "" }) };
}

export function describeDesync({ tick, agent, component, field, ours, theirs }: Desync): string {
  const where = [agent, component, field].filter(Boolean).join(", ");
  return `At tick ${tick} this game differed from the server's, in ${where}: ${ours} here, ${theirs} there.`;
}
