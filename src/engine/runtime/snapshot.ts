// A snapshot is a whole game as plain JSON. It uses full names and never indexes, so it can be restored into changed
// content.

import { sortedByKey } from "../core/order.ts";
import type { Agent } from "./agent.ts";
import { isHeldByDefinition, isHeldOnlyByDefinition } from "./attach.ts";
import { encodeFields, encodeValue } from "./encoding.ts";
import type { Game } from "./game.ts";
import type { SavedAgent, SavedComponent, SavedHold, SavedTimer, SavedWorld, snapshotType } from "./saved-types.ts";
import type { Timer } from "./timers.ts";
import type { Infer } from "./value.ts";
import type { World } from "./world.ts";

export const SNAPSHOT_VERSION = 3;

export type Snapshot = Infer<typeof snapshotType>;

function saveAgent(agent: Agent): SavedAgent {
  const components: Record<string, SavedComponent> = {};
  let defined = 0;
  for (const { type, holds, state } of agent.components) {
    const plain = isHeldOnlyByDefinition(holds);
    if (plain || isHeldByDefinition(holds)) defined++;
    components[type.id] = { holds: plain ? [] : (encodeValue(holds) as SavedHold[]), state: encodeFields(state) };
  }
  const { components: parts } = agent.definition;
  const lacks =
    defined === parts.size ? [] : [...parts.keys()].filter((type) => !isHeldByDefinition(agent.get(type)?.holds ?? []));
  return {
    id: agent.id,
    is: agent.definition.id,
    slot: agent.slot,
    carried: agent.carried.map(({ id }) => id),
    components,
    lacks: lacks.map(({ id }) => id),
  };
}

function saveTimer({ due, timer }: { due: number; timer: Timer }): SavedTimer {
  return "event" in timer
    ? { due, agent: timer.agent.id, event: timer.event.id, fields: encodeFields(timer.fields) }
    : { due, agent: timer.agent.id, component: timer.component.type.id, name: timer.name };
}

function saveWorld(world: World): SavedWorld {
  const resources = world.game.content.resources.map((resource) => [
    resource.name,
    resource.save?.(world.resource(resource), world) ?? null,
  ]);
  return {
    name: world.name,
    seed: world.seed,
    tick: world.tick,
    root: world.root.id,
    streams: Object.fromEntries([...sortedByKey(world.streams)].map(([name, { state }]) => [name, state.toString(16)])),
    parts: Object.fromEntries(resources),
    agents: world.agents.map(saveAgent),
    timers: world.timers.pending().map(saveTimer),
  };
}

/** Returns all of a snapshot except its worlds, its dormant data and its skins. */
export function snapshotHeader(game: Game): Omit<Snapshot, "worlds" | "asleep" | "skins"> {
  if (game.pendingTravel) throw new Error("A game cannot be saved in mid-tick.");
  return {
    version: SNAPSHOT_VERSION,
    seed: game.seed,
    tick: game.tick,
    nextId: game.nextId,
    campaign: game.campaign.id,
    running: game.world.name,
    seats: [...game.seats.values()].map(({ number, name, agents, badge }) => ({
      number,
      name,
      agents: agents.filter(({ life }) => life !== "gone").map(({ id }) => id),
      ...(badge && { badge }),
    })),
  };
}

/**
 * Call this only between ticks. Parts of the result may be shared with other snapshots, so copy it before changing it.
 */
export function takeSnapshot(game: Game): Snapshot {
  return {
    ...snapshotHeader(game),
    worlds: [...game.worlds.values()].map(saveWorld),
    ...(game.skins.size > 0 && { skins: [...game.skins] }),
    ...(game.asleep && { asleep: game.asleep }),
  };
}
