// Takes out of a snapshot whatever some content no longer defines, so that it can be restored into that content.
import type { Json } from "../core/hash.ts";
import { agents, type Content, components, events } from "./content.ts";
import type { SavedAgent, SavedTimer, Snapshot } from "./snapshot.ts";

/** References to agents that have gone read as none, as if they had been destroyed. */
function without(gone: ReadonlySet<number>, saved: Json): Json {
  if (typeof saved !== "object" || saved === null) return saved;
  if (Array.isArray(saved)) return saved.map((item) => without(gone, item));
  if ("$agent" in saved) return gone.has(saved.$agent as number) ? null : saved;
  const rest =
    "$table" in saved ? { $table: (saved.$table as [number, Json][]).filter(([id]) => !gone.has(id)) } : saved;
  return Object.fromEntries(Object.entries(rest).map(([name, item]) => [name, without(gone, item)]));
}

export function pruned(snapshot: Snapshot, content: Content): Snapshot {
  const everyone = snapshot.worlds.flatMap((world) => world.agents);
  const gone = new Set(everyone.filter(({ is }) => !content.all(agents).has(is)).map(({ id }) => id));
  const stays = (id: number) => !gone.has(id);
  const pruneAgent = (agent: SavedAgent): SavedAgent => ({
    ...agent,
    carried: agent.carried.filter(stays),
    components: Object.fromEntries(Object.entries(agent.components).filter(([id]) => content.all(components).has(id))),
  });
  const isDefined = (timer: SavedTimer) =>
    "event" in timer ? content.all(events).has(timer.event) : content.all(components).has(timer.component);
  const result: Snapshot = {
    ...snapshot,
    seats: snapshot.seats.map((seat) => ({ ...seat, agents: seat.agents.filter(stays) })),
    worlds: snapshot.worlds.map((world) => ({
      ...world,
      agents: world.agents.filter(({ id }) => stays(id)).map(pruneAgent),
      timers: world.timers.filter((timer) => stays(timer.agent) && isDefined(timer)),
    })),
  };
  return gone.size > 0 ? (without(gone, result) as Snapshot) : result;
}
