// Updates the names in a snapshot to follow the renames that packs declare with `was`.
import type { Json } from "../../engine/core/hash.ts";
import { agents, type Content, components, events, type SectionKey } from "../../engine/runtime/content.ts";
import { currentFieldName, type FieldMap } from "../../engine/runtime/field.ts";
import type { SavedComponent, SavedTimer } from "../../engine/runtime/saved-types.ts";
import type { Snapshot } from "../../engine/runtime/snapshot.ts";
import type { ValueType } from "../../engine/runtime/value.ts";
import { behaviours } from "../../engine/script/behaviours/section.ts";
import { tileKinds } from "../../engine/space/cells.ts";
import { levels } from "../../features/levels/level.ts";
import { allAgentsIn, cellsOf, fieldsOf, pairsOf, rowsOf, type SavedFields } from "./snapshot-access.ts";

export function currentId(content: Content, { name }: SectionKey<unknown>, id: string): string {
  return content.renames.get(name)?.get(id) ?? id;
}

/**
 * An internal type does not say which strings are names, so any string may be one. A running behaviour's value names
 * the behaviour, the components that it grants, and whatever its fields name.
 */
function renameInInternal(value: Json, content: Content): Json {
  if (typeof value === "string") {
    const first = [behaviours, components, agents].map(({ name }) => name);
    const renamed = [...first, ...content.renames.keys()].map((name) => content.renames.get(name)?.get(value));
    const stands = first.some((name) => content.all({ name }).has(value));
    return stands ? value : (renamed.find(Boolean) ?? value);
  }
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => renameInInternal(item, content));
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, renameInInternal(item, content)]));
}

function renameInValue(value: Json, type: ValueType | undefined, content: Content): Json {
  const [rows, pairs, fields] = [rowsOf(value), pairsOf(value), fieldsOf(value)];
  if (type?.kind === "ref" && typeof value === "string") return currentId(content, { name: type.section }, value);
  if (type?.kind === "list" && Array.isArray(value)) return value.map((item) => renameInValue(item, type.of, content));
  if (type?.kind === "per_agent" && rows)
    return { $table: rows.map(([id, item]) => [id, renameInValue(item, type.of, content)]) };
  if (type?.kind === "map" && pairs)
    return { $map: pairs.map(([key, item]) => [key, renameInValue(item, type.of, content)]) };
  if (type?.kind === "record" && fields) return renameInFields(fields, type.fields, content);
  return type?.kind === "internal" && content.renames.size > 0 ? renameInInternal(value, content) : value;
}

function renameInFields(saved: SavedFields, fields: FieldMap, content: Content): SavedFields {
  return Object.fromEntries(
    Object.entries(saved).map(([old, value]) => {
      const name = currentFieldName(old, fields);
      return [name, renameInValue(value, fields.get(name)?.type, content)];
    }),
  );
}

function renameInComponent(old: string, saved: SavedComponent, content: Content): [string, SavedComponent] {
  const id = currentId(content, components, old);
  const type = content.all(components).get(id);
  if (!type) return [id, saved];
  const holds = saved.holds.map((hold) => ({
    ...hold,
    settings: renameInFields(hold.settings, type.settings, content),
  }));
  return [id, { holds, state: renameInFields(saved.state, type.state, content) }];
}

function renameInTimer(timer: SavedTimer, content: Content): SavedTimer {
  if (!("event" in timer)) return { ...timer, component: currentId(content, components, timer.component) };
  const event = currentId(content, events, timer.event);
  const declared = content.all(events).get(event)?.fields;
  return { ...timer, event, fields: declared ? renameInFields(timer.fields, declared, content) : timer.fields };
}

export function followRenames(snapshot: Snapshot, content: Content): void {
  for (const agent of allAgentsIn(snapshot)) {
    const parts = Object.entries(agent.components).map(([id, saved]) => renameInComponent(id, saved, content));
    agent.is = currentId(content, agents, agent.is);
    agent.components = Object.fromEntries(parts);
    agent.lacks = agent.lacks.map((id) => currentId(content, components, id));
  }
  // The world of a level that `stays` has that level's name.
  snapshot.running = currentId(content, levels, snapshot.running);
  for (const world of snapshot.worlds) {
    world.name = currentId(content, levels, world.name);
    world.timers = world.timers.map((timer) => renameInTimer(timer, content));
    for (const run of cellsOf(world).runs) run[1] = currentId(content, tileKinds, run[1]);
  }
}
