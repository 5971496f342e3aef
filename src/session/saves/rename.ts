// Updates the names in a snapshot to follow the renames that packs declare with `was`.
import type { Json } from "../../core/hash.ts";
import { levels } from "../../features/places/level.ts";
import { agents, type Content, components, events, type SectionKey } from "../../runtime/content.ts";
import { type FieldMap, nameNow } from "../../runtime/field.ts";
import type { SavedComponent, SavedTimer } from "../../runtime/saved.ts";
import type { Snapshot } from "../../runtime/snapshot.ts";
import type { Type } from "../../runtime/value.ts";
import { behaviours } from "../../script/behaviours/section.ts";
import { tileKinds } from "../../space/cells.ts";
import { cellsOf, everyoneIn, holdsOf, rowsOf, type SavedFields } from "./parts.ts";

export function idNow(content: Content, { name }: SectionKey<unknown>, id: string): string {
  return content.renames.get(name)?.get(id) ?? id;
}

/**
 * An internal value has no declared type, so any string in it may be a name. A running behaviour's value names the
 * behaviour, the components that it grants, and whatever its fields name.
 */
function internalNow(value: Json, content: Content): Json {
  if (typeof value === "string") {
    const first = [behaviours, components, agents].map(({ name }) => name);
    const renamed = [...first, ...content.renames.keys()].map((name) => content.renames.get(name)?.get(value));
    const stands = first.some((name) => content.all({ name }).has(value));
    return stands ? value : (renamed.find(Boolean) ?? value);
  }
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => internalNow(item, content));
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, internalNow(item, content)]));
}

function valueNow(value: Json, type: Type | undefined, content: Content): Json {
  const rows = rowsOf(value);
  if (type?.kind === "ref" && typeof value === "string") return idNow(content, { name: type.section }, value);
  if (type?.kind === "list" && Array.isArray(value)) return value.map((item) => valueNow(item, type.of, content));
  if (type?.kind === "per_agent" && rows)
    return { $table: rows.map(([id, item]) => [id, valueNow(item, type.of, content)]) };
  return type?.kind === "internal" && content.renames.size > 0 ? internalNow(value, content) : value;
}

function fieldsNow(saved: Json, fields: FieldMap, content: Content): SavedFields {
  return Object.fromEntries(
    Object.entries(saved as SavedFields).map(([old, value]) => {
      const name = nameNow(old, fields);
      return [name, valueNow(value, fields.get(name)?.type, content)];
    }),
  );
}

function componentNow(old: string, saved: SavedComponent, content: Content): [string, SavedComponent] {
  const id = idNow(content, components, old);
  const type = content.all(components).get(id);
  if (!type) return [id, saved];
  const holds = holdsOf(saved).map((hold) => ({ ...hold, settings: fieldsNow(hold.settings, type.settings, content) }));
  return [id, { holds, state: fieldsNow(saved.state, type.state, content) }];
}

function timerNow(timer: SavedTimer, content: Content): SavedTimer {
  if (!("event" in timer)) return { ...timer, component: idNow(content, components, timer.component) };
  const event = idNow(content, events, timer.event);
  const declared = content.all(events).get(event)?.fields;
  return { ...timer, event, fields: declared ? fieldsNow(timer.fields, declared, content) : timer.fields };
}

export function followRenames(snapshot: Snapshot, content: Content): void {
  for (const agent of everyoneIn(snapshot)) {
    const parts = Object.entries(agent.components).map(([id, saved]) => componentNow(id, saved, content));
    agent.is = idNow(content, agents, agent.is);
    agent.components = Object.fromEntries(parts);
    agent.lacks = agent.lacks.map((id) => idNow(content, components, id));
  }
  // The world of a level that `stays` has that level's name.
  snapshot.running = idNow(content, levels, snapshot.running);
  for (const world of snapshot.worlds) {
    world.name = idNow(content, levels, world.name);
    world.timers = world.timers.map((timer) => timerNow(timer, content));
    for (const run of cellsOf(world).runs) run[1] = idNow(content, tileKinds, run[1]);
  }
}
