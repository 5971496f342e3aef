// Sets aside whatever in a snapshot the content does not define, so that the rest can be played. What is set aside is
// called asleep, and wake.ts restores it.
import { HELD_BY_TIMED_ATTACH } from "../../engine/runtime/attach.ts";
import { agents, type Content, components, events } from "../../engine/runtime/content.ts";
import type { FieldMap } from "../../engine/runtime/field.ts";
import { withoutAgentReferences } from "../../engine/runtime/prune.ts";
import type { DormantData, SavedAgent, SavedTimer, SavedWorld } from "../../engine/runtime/saved-types.ts";
import { endsSleepingHold, isAwake, putHoldsToSleep } from "./sleeping-holds.ts";
import { splitValue } from "./sleeping-values.ts";
import { isSame, type SavedFields, type SleepContext } from "./snapshot-access.ts";

type Owner = Pick<DormantData["fields"][number], "agent" | "component" | "hold" | "pack">;

/**
 * The ids of the agents whose definitions are missing, and of everything that they carry, except for carried agents
 * that are `needed`.
 */
export function agentsToSleep(
  everyone: readonly SavedAgent[],
  needed: ReadonlySet<number>,
  content: Content,
): Set<number> {
  const loads = new Map(everyone.map(({ id, carried }) => [id, carried]));
  const sleepingIds = new Set(everyone.filter(({ is }) => !content.all(agents).has(is)).map(({ id }) => id));
  for (const id of sleepingIds) for (const item of loads.get(id) ?? []) if (!needed.has(item)) sleepingIds.add(item);
  return sleepingIds;
}

function putFieldsToSleep(saved: SavedFields, declared: FieldMap, owner: Owner, context: SleepContext): void {
  const { fields, packs } = context.asleep;
  for (const [name, whole] of Object.entries(saved)) {
    const field = declared.get(name);
    if (field) {
      const { left, entries } = splitValue(whole, field, context);
      if (!isSame(left, whole)) fields.push({ ...owner, name, whole, left, entries });
      saved[name] = left;
    } else {
      // A missing pack's patch may have declared this field.
      if (packs.length > 0) fields.push({ ...owner, name, whole, entries: [] });
      delete saved[name];
    }
  }
}

function putComponentsToSleep(agent: SavedAgent, context: SleepContext): void {
  const { content, asleep } = context;
  const { components: parts } = content.get(agents, agent.is);
  agent.carried = agent.carried.filter((id) => !context.sleepingIds.has(id));
  for (const id of asleep.packs.length > 0 ? agent.lacks : []) {
    if ([...parts.keys()].some((type) => type.id === id)) continue;
    asleep.lacks ??= [];
    asleep.lacks.push({ agent: agent.id, id });
  }
  for (const [id, component] of Object.entries(agent.components)) {
    const type = content.all(components).get(id);
    if (!type || !isAwake(agent, type, context)) {
      asleep.components.push({ agent: agent.id, id, component });
      delete agent.components[id];
      continue;
    }
    putHoldsToSleep(agent, type, context);
    const owner = { agent: agent.id, component: id };
    putFieldsToSleep(component.state, type.state, owner, context);
    for (const { by, settings, pack } of component.holds)
      putFieldsToSleep(settings, type.settings, { ...owner, hold: by, ...(pack !== undefined && { pack }) }, context);
  }
}

export function putUndefinedToSleep(world: SavedWorld, context: SleepContext): void {
  const { content, asleep, sleepingIds } = context;
  const byId = new Map(world.agents.map((agent) => [agent.id, agent]));
  const holders = new Map(world.agents.flatMap((holder) => holder.carried.map((id) => [id, holder])));
  for (const agent of world.agents.filter(({ id }) => sleepingIds.has(id))) {
    const holder = holders.get(agent.id);
    const alone = !holder?.carried.some((id) => id !== agent.id && byId.get(id)?.slot === agent.slot);
    const carried = agent.carried.filter((id) => sleepingIds.has(id));
    asleep.agents.push({ agent: { ...agent, carried }, world: world.root, holder: holder?.id ?? null, alone });
  }
  world.agents = world.agents.filter(({ id }) => !sleepingIds.has(id));
  for (const agent of world.agents) {
    if (sleepingIds.has(holders.get(agent.id)?.id ?? 0)) agent.slot = "";
    putComponentsToSleep(agent, context);
  }
  const sleeps = (timer: SavedTimer) => {
    if (sleepingIds.has(timer.agent)) return true;
    if ("event" in timer)
      return (
        !content.all(events).has(timer.event) ||
        !isSame(withoutAgentReferences(sleepingIds, timer.fields), timer.fields)
      );
    const component = byId.get(timer.agent)?.components[timer.component];
    return (
      !component || (endsSleepingHold(timer, asleep) && !component.holds.some(({ by }) => by === HELD_BY_TIMED_ATTACH))
    );
  };
  // A component's timed holds share one timer. If only some of them sleep, the timer is kept both in the world and
  // among the sleeping timers.
  for (const timer of world.timers)
    if (sleeps(timer) || endsSleepingHold(timer, asleep)) asleep.timers.push({ ...timer, due: timer.due - world.tick });
  world.timers = world.timers.filter((timer) => !sleeps(timer));
}
