import type { Agent } from "./agent.ts";

/** Binary search for the position at which an id is, or would be inserted, in a list that is sorted by id. */
function indexFor(agents: readonly Agent[], id: number): number {
  let low = 0;
  let high = agents.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((agents[middle] as Agent).id < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

const NO_AGENTS: readonly Agent[] = [];

/**
 * An index of agents by key. Each list is sorted by id, so that a restored world iterates agents in the same order as
 * the original.
 */
export class AgentIndex<Key> {
  private readonly lists = new Map<Key, Agent[]>();

  /** Returns the live list. Copy it before doing anything that could change it. */
  of(key: Key): readonly Agent[] {
    return this.lists.get(key) ?? NO_AGENTS;
  }

  find(key: Key, id: number): Agent | undefined {
    const list = this.of(key);
    const agent = list[indexFor(list, id)];
    return agent?.id === id ? agent : undefined;
  }

  add(key: Key, agent: Agent): void {
    const list = this.lists.get(key);
    if (!list) this.lists.set(key, [agent]);
    else if (list.length === 0 || (list[list.length - 1] as Agent).id < agent.id) list.push(agent);
    else list.splice(indexFor(list, agent.id), 0, agent);
  }

  delete(key: Key, agent: Agent): void {
    const list = this.lists.get(key) ?? [];
    const place = indexFor(list, agent.id);
    if (list[place] === agent) list.splice(place, 1);
  }
}
