// Removes from a snapshot whatever the new content no longer defines, so that the snapshot can be restored into that
// content.

import type { Json } from "../core/hash.ts";
import { bareName } from "../core/names.ts";
import { isCollectionType } from "./containers.ts";
import { agents, type Content, components, events } from "./content.ts";
import type { Game } from "./game.ts";
import type { SavedAgent, SavedComponent, SavedHold, SavedTimer } from "./saved-types.ts";
import { ScriptError } from "./script-error.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Value, ValueType } from "./value.ts";
import { isRecord } from "./value-checks.ts";

/** Lists the definitions that a value refers to, which the game's current content has but the new `content` lacks. */
function missingDefinitionsIn(value: Value | undefined, type: ValueType, game: Game, content: Content): string[] {
  if (type.kind === "record" && isRecord(value))
    return [...type.fields].flatMap(([name, field]) => missingDefinitionsIn(value[name], field.type, game, content));
  if (isCollectionType(type) && (Array.isArray(value) || value instanceof Map))
    return [...value.values()].flatMap((item) => missingDefinitionsIn(item, type.of, game, content));
  if (type.kind !== "ref" || typeof value !== "string") return [];
  const section = { name: type.section };
  return game.content.all(section).has(value) && !content.all(section).has(value) ? [value] : [];
}

/**
 * Throws a `ScriptError` if pruning would remove a player's agent, or a definition that the state of `world` or
 * `campaign` refers to.
 */
export function checkPrunable(game: Game, content: Content): void {
  for (const seat of game.seats.values()) {
    const lost = seat.agents.find(({ life, definition }) => life !== "gone" && !content.all(agents).has(definition.id));
    if (lost) throw new ScriptError(`seat ${seat.number} plays as ${lost.definition.id}`);
  }
  for (const [owner, agent] of Object.entries({ campaign: game.campaign, world: game.world.root })) {
    for (const { type, state } of agent.components) {
      for (const [name, field] of content.all(components).get(type.id)?.state ?? []) {
        const [lost] = missingDefinitionsIn(state[name], field.type, game, content);
        if (lost) throw new ScriptError(`${owner}.${bareName(type.id)}.${name} names ${lost}`);
      }
    }
  }
}

/** Counts the agents that pruning would remove, by the full name of their definition. */
export function countPrunedAgents(snapshot: Snapshot, content: Content): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { is } of snapshot.worlds.flatMap((world) => world.agents))
    if (!content.all(agents).has(is)) counts.set(is, (counts.get(is) ?? 0) + 1);
  return counts;
}

/** Replaces references to the `gone` agents with null and drops their table rows, as if they had been destroyed. */
export function withoutAgentReferences(gone: Pick<ReadonlySet<number>, "has">, saved: Json): Json {
  if (typeof saved !== "object" || saved === null) return saved;
  if (Array.isArray(saved)) return saved.map((item) => withoutAgentReferences(gone, item));
  if ("$agent" in saved) return gone.has(saved.$agent as number) ? null : saved;
  const rest =
    "$table" in saved ? { $table: (saved.$table as [number, Json][]).filter(([id]) => !gone.has(id)) } : saved;
  return Object.fromEntries(Object.entries(rest).map(([name, item]) => [name, withoutAgentReferences(gone, item)]));
}

/** Whether the mod whose script created a hold is missing from `content`. */
export function isOrphaned({ pack }: SavedHold, content: Content): boolean {
  return pack !== undefined && !content.packs.some(({ id }) => id === pack);
}

export function pruneSnapshot(snapshot: Snapshot, content: Content): Snapshot {
  const everyone = snapshot.worlds.flatMap((world) => world.agents);
  const gone = new Set(everyone.filter(({ is }) => !content.all(agents).has(is)).map(({ id }) => id));
  const stays = (id: number) => !gone.has(id);
  const pruneHolds = ({ holds, state }: SavedComponent): SavedComponent => ({
    holds: holds.filter((hold) => !isOrphaned(hold, content)),
    state,
  });
  const pruneAgent = (agent: SavedAgent): SavedAgent => ({
    ...agent,
    carried: agent.carried.filter(stays),
    components: Object.fromEntries(
      Object.entries(agent.components)
        .filter(([id]) => content.all(components).has(id))
        .map(([id, component]) => [id, pruneHolds(component)]),
    ),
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
  return gone.size > 0 ? (withoutAgentReferences(gone, result) as Snapshot) : result;
}
