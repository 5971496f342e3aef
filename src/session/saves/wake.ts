// Puts everything that was asleep (set aside by sleep.ts) back into a snapshot. The game may have been played further
// in the meantime.
import type { Json } from "../../engine/core/hash.ts";
import { withoutAgentReferences } from "../../engine/runtime/prune.ts";
import type { DormantData, SavedAgent, SavedTimer, SavedWorld } from "../../engine/runtime/saved-types.ts";
import type { Snapshot } from "../../engine/runtime/snapshot.ts";
import { position } from "../../engine/space/position.ts";
import { wakeComponent, wakeHold } from "./sleeping-holds.ts";
import { mergeValue } from "./sleeping-values.ts";
import type { SavedFields } from "./snapshot-access.ts";

type AgentLookup = Map<number, { readonly agent: SavedAgent; readonly world: SavedWorld }>;

function returnToHolder(agent: SavedAgent, holder: SavedAgent, alone: boolean, lookup: AgentLookup): void {
  if (!holder.carried.includes(agent.id)) {
    if (alone && holder.carried.some((id) => lookup.get(id)?.agent.slot === agent.slot)) agent.slot = "";
    holder.carried.push(agent.id);
  }
  const [own, holders] = [agent, holder].map(({ components }) => components[position.id]?.state as SavedFields);
  if (own && holders) Object.assign(own, { x: holders.x, y: holders.y, tier: holders.tier });
}

/**
 * Each agent returns to its holder, wherever that is now, or else to where it lay. An agent that lay in a world that
 * has been discarded is lost with that world.
 */
function wakeAgents(sleepers: DormantData["agents"], worlds: readonly SavedWorld[], lookup: AgentLookup): void {
  const byId = new Map(sleepers.map((sleeper) => [sleeper.agent.id, sleeper]));
  const inOrder = new Set(sleepers.filter(({ holder }) => holder === null || !byId.has(holder)));
  for (const { agent, holder: held, world: root, alone } of inOrder) {
    const holder = held === null ? undefined : lookup.get(held);
    const world = holder?.world ?? worlds.find((other) => other.root === root);
    if (!world) continue;
    if (holder) returnToHolder(agent, holder.agent, alone, lookup);
    else agent.slot = "";
    world.agents.push(agent);
    lookup.set(agent.id, { agent, world });
    for (const item of agent.carried.flatMap((id) => byId.get(id) ?? [])) inOrder.add(item);
  }
}

function wakeField(sleeper: DormantData["fields"][number], lookup: AgentLookup): void {
  const component = lookup.get(sleeper.agent)?.agent.components[sleeper.component];
  if (!component) return;
  const { hold, pack, name, whole } = sleeper;
  const holds = component.holds.filter((other) => other.by === hold && other.pack === pack);
  const owner = holds.find(({ settings }) => Object.hasOwn(settings, name)) ?? holds[0];
  const saved = hold ? owner?.settings : component.state;
  if (saved) saved[name] = Object.hasOwn(saved, name) ? mergeValue(saved[name] as Json, sleeper) : whole;
}

/** Identifies one of a component's named timers. A delayed event has no such identity. */
function timerKey(timer: SavedTimer): string | undefined {
  return "event" in timer ? undefined : `${timer.agent} ${timer.component} ${timer.name}`;
}

export function wakeAll({ worlds }: Snapshot, asleep: DormantData): void {
  const lookup: AgentLookup = new Map(
    worlds.flatMap((world) => world.agents.map((agent) => [agent.id, { agent, world }])),
  );
  wakeAgents(asleep.agents, worlds, lookup);
  for (const { agent, id, component } of asleep.components) {
    const owner = lookup.get(agent)?.agent;
    if (owner) wakeComponent(owner, id, component);
  }
  for (const { agent, component, hold, index } of asleep.holds ?? []) {
    const owner = lookup.get(agent)?.agent;
    if (owner) wakeHold(owner, component, hold, index);
  }
  for (const { agent, id } of asleep.lacks ?? []) lookup.get(agent)?.agent.lacks.push(id);
  for (const sleeper of asleep.fields) wakeField(sleeper, lookup);
  const running = new Set(worlds.flatMap(({ timers }) => timers.flatMap((timer) => timerKey(timer) ?? [])));
  for (const timer of asleep.timers) {
    if (running.has(timerKey(timer) ?? "")) continue;
    const world = lookup.get(timer.agent)?.world;
    world?.timers.push({ ...timer, due: world.tick + timer.due });
  }
  // A woken agent may refer to an agent that has been destroyed since.
  const destroyed = { has: (id: number) => !lookup.has(id) };
  for (const world of worlds) {
    world.agents.sort((a, b) => a.id - b.id);
    Object.assign(world, withoutAgentReferences(destroyed, { agents: world.agents, timers: world.timers }));
  }
}
