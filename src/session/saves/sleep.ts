// Sets aside whatever in a snapshot the content does not define, so that the rest can be played. What is set aside is
// called asleep, and wake.ts restores it.
import type { Json } from "../../core/hash.ts";
import { TIMED } from "../../runtime/attach.ts";
import { agents, type Content, components, events } from "../../runtime/content.ts";
import { encode } from "../../runtime/encoding.ts";
import type { Field, FieldMap } from "../../runtime/field.ts";
import { without } from "../../runtime/prune.ts";
import type { Asleep, SavedAgent, SavedTimer } from "../../runtime/saved.ts";
import type { SavedWorld } from "../../runtime/snapshot.ts";
import type { Type, Value } from "../../runtime/value.ts";
import { endsSleepingHold, isAwake, lullHolds } from "./holds.ts";
import { holdsOf, isSame, type Night, rowsOf, type SavedFields } from "./parts.ts";

type Owner = Pick<Asleep["fields"][number], "agent" | "component" | "hold" | "pack">;

/**
 * The ids of the agents whose definitions are missing, and of everything that they carry, except for carried agents
 * that are `needed`.
 */
export function sleepersAmong(
  everyone: readonly SavedAgent[],
  needed: ReadonlySet<number>,
  content: Content,
): Set<number> {
  const loads = new Map(everyone.map(({ id, carried }) => [id, carried]));
  const gone = new Set(everyone.filter(({ is }) => !content.all(agents).has(is)).map(({ id }) => id));
  for (const id of gone) for (const item of loads.get(id) ?? []) if (!needed.has(item)) gone.add(item);
  return gone;
}

function isMissing(value: Json, type: Type, night: Night): boolean {
  if (type.kind === "ref") return typeof value === "string" && !night.content.all({ name: type.section }).has(value);
  if (type.kind === "one_of") return value !== "" && !type.options.includes(value as string);
  if (type.kind === "list" && Array.isArray(value)) return value.some((item) => isMissing(item, type.of, night));
  return type.kind === "agent" && value !== null && without(night.gone, value) === null;
}

/** Splits a value into the part that can be played (`left`) and the entries that must be set aside. */
function split(value: Json, { type, default: first }: Field, night: Night): { left: Json; entries: Json[] } {
  const rows = rowsOf(value);
  if (type.kind === "list" && Array.isArray(value)) {
    const sleeps = (item: Json) => isMissing(item, type.of, night);
    return { left: value.filter((item) => !sleeps(item)), entries: value.filter(sleeps) };
  }
  if (type.kind === "per_agent" && rows) {
    const sleeps = ([id, item]: (typeof rows)[number]) => night.gone.has(id) || isMissing(item, type.of, night);
    return { left: { $table: rows.filter((row) => !sleeps(row)) }, entries: rows.filter(sleeps) };
  }
  return { left: isMissing(value, type, night) ? encode(first as Value) : without(night.gone, value), entries: [] };
}

function lullFields(saved: SavedFields, declared: FieldMap, owner: Owner, night: Night): void {
  const { fields, packs } = night.asleep;
  for (const [name, whole] of Object.entries(saved)) {
    const field = declared.get(name);
    if (field) {
      const { left, entries } = split(whole, field, night);
      if (!isSame(left, whole)) fields.push({ ...owner, name, whole, left, entries });
      saved[name] = left;
    } else {
      // A missing pack's patch may have declared this field.
      if (packs.length > 0) fields.push({ ...owner, name, whole, entries: [] });
      delete saved[name];
    }
  }
}

function lullParts(agent: SavedAgent, night: Night): void {
  const { content, asleep } = night;
  const { parts } = content.get(agents, agent.is);
  agent.carried = agent.carried.filter((id) => !night.gone.has(id));
  for (const id of asleep.packs.length > 0 ? agent.lacks : []) {
    if ([...parts.keys()].some((type) => type.id === id)) continue;
    asleep.lacks ??= [];
    asleep.lacks.push({ agent: agent.id, id });
  }
  for (const [id, component] of Object.entries(agent.components)) {
    const type = content.all(components).get(id);
    if (!type || !isAwake(agent, type, night)) {
      asleep.components.push({ agent: agent.id, id, component });
      delete agent.components[id];
      continue;
    }
    lullHolds(agent, type, night);
    const owner = { agent: agent.id, component: id };
    lullFields(component.state as SavedFields, type.state, owner, night);
    for (const { by, settings, pack } of holdsOf(component))
      lullFields(settings, type.settings, { ...owner, hold: by, ...(pack !== undefined && { pack }) }, night);
  }
}

export function lullWorld(world: SavedWorld, night: Night): void {
  const { content, asleep, gone } = night;
  const byId = new Map(world.agents.map((agent) => [agent.id, agent]));
  const holders = new Map(world.agents.flatMap((holder) => holder.carried.map((id) => [id, holder])));
  for (const agent of world.agents.filter(({ id }) => gone.has(id))) {
    const holder = holders.get(agent.id);
    const alone = !holder?.carried.some((id) => id !== agent.id && byId.get(id)?.slot === agent.slot);
    const carried = agent.carried.filter((id) => gone.has(id));
    asleep.agents.push({ agent: { ...agent, carried }, world: world.root, holder: holder?.id ?? null, alone });
  }
  world.agents = world.agents.filter(({ id }) => !gone.has(id));
  for (const agent of world.agents) {
    if (gone.has(holders.get(agent.id)?.id ?? 0)) agent.slot = "";
    lullParts(agent, night);
  }
  const sleeps = (timer: SavedTimer) => {
    if (gone.has(timer.agent)) return true;
    if ("event" in timer)
      return !content.all(events).has(timer.event) || !isSame(without(gone, timer.fields), timer.fields);
    const component = byId.get(timer.agent)?.components[timer.component];
    return !component || (endsSleepingHold(timer, asleep) && !holdsOf(component).some(({ by }) => by === TIMED));
  };
  // A component's timed holds share one timer. If only some of them sleep, the timer is kept both in the world and
  // among the sleeping timers.
  for (const timer of world.timers)
    if (sleeps(timer) || endsSleepingHold(timer, asleep)) asleep.timers.push({ ...timer, due: timer.due - world.tick });
  world.timers = world.timers.filter((timer) => !sleeps(timer));
}
