// Visits all the text that scripts can store: state, the settings that `attach` gave, and the fields of pending events.
import type { Json } from "../../engine/core/hash.ts";
import { Agent } from "../../engine/runtime/agent.ts";
import type { Game } from "../../engine/runtime/game.ts";
import type {
  DormantData,
  SavedAgent,
  SavedComponent,
  SavedHold,
  SavedTimer,
} from "../../engine/runtime/saved-types.ts";
import type { Snapshot } from "../../engine/runtime/snapshot.ts";
import { TextMap } from "../../engine/runtime/value.ts";

/**
 * Returns the text to put in place of `text`. `owner` is the full name of a component or an event, followed by one of
 * its fields.
 */
export type TextMapper = (text: string, owner: string) => string;

/** Matches a record key that is a field's name. Any other key was made from text. */
const FIELD_NAME = /^[\w$:.]+$/;

/**
 * Maps every text inside a value, from a running game or from a snapshot. A value in which nothing changes is not
 * copied.
 */
export function mapTexts<T>(value: T, owner: string, map: TextMapper): T {
  if (typeof value === "string") return map(value, owner) as T;
  if (typeof value !== "object" || value === null || value instanceof Agent) return value;
  if (Array.isArray(value) || value instanceof Map) {
    const items: unknown[] = value instanceof TextMap ? value.sortedEntries() : [...value.values()];
    const mapped = items.map((item) => mapTexts(item, owner, map));
    return mapped.every((item, index) => item === items[index]) ? value : (mapped as T);
  }
  const entries = Object.entries(value);
  const mapped = entries.map(([key, item]) => [
    FIELD_NAME.test(key) ? key : map(key, owner),
    mapTexts(item, owner, map),
  ]);
  const same = entries.every(([key, item], index) => mapped[index]?.[0] === key && mapped[index]?.[1] === item);
  return same ? value : Object.fromEntries(mapped);
}

function mapFields(fields: Json | undefined, id: string, map: TextMapper): Record<string, Json> {
  const entries = Object.entries(fields ?? {});
  return Object.fromEntries(entries.map(([name, value]) => [name, mapTexts(value, `${id}.${name}`, map)]));
}

function mapHold(id: string, hold: SavedHold, map: TextMapper): SavedHold {
  return { ...hold, settings: mapFields(hold.settings, id, map) };
}

function mapComponent(id: string, saved: SavedComponent, map: TextMapper): SavedComponent {
  const holds = saved.holds.map((hold) => mapHold(id, hold, map));
  return { ...saved, holds, state: mapFields(saved.state, id, map) };
}

function mapAgent(agent: SavedAgent, map: TextMapper): SavedAgent {
  const components = Object.entries(agent.components).map(([id, saved]) => [id, mapComponent(id, saved, map)]);
  return { ...agent, components: Object.fromEntries(components) };
}

function mapTimer(timer: SavedTimer, map: TextMapper): SavedTimer {
  return "event" in timer ? { ...timer, fields: mapFields(timer.fields, timer.event, map) } : timer;
}

function mapAsleep(asleep: DormantData, map: TextMapper): DormantData {
  return {
    ...asleep,
    agents: asleep.agents.map((entry) => ({ ...entry, agent: mapAgent(entry.agent, map) })),
    components: asleep.components.map((entry) => ({
      ...entry,
      component: mapComponent(entry.id, entry.component, map),
    })),
    ...(asleep.holds && {
      holds: asleep.holds.map((entry) => ({ ...entry, hold: mapHold(entry.component, entry.hold, map) })),
    }),
    fields: asleep.fields.map((entry) => {
      const { whole, left, entries } = entry;
      const values = { whole, entries, ...(left !== undefined && { left }) };
      return { ...entry, ...mapTexts(values, `${entry.component}.${entry.name}`, map) };
    }),
    timers: asleep.timers.map((timer) => mapTimer(timer, map)),
  };
}

/** A copy of a snapshot with its text changed. */
export function mapSnapshotTexts(snapshot: Snapshot, map: TextMapper): Snapshot {
  const worlds = snapshot.worlds.map((world) => ({
    ...world,
    agents: world.agents.map((agent) => mapAgent(agent, map)),
    timers: world.timers.map((timer) => mapTimer(timer, map)),
  }));
  return { ...snapshot, worlds, ...(snapshot.asleep && { asleep: mapAsleep(snapshot.asleep, map) }) };
}

/**
 * Visits the same texts as `mapSnapshotTexts` in a running game, which may be in the middle of a tick and so cannot be
 * saved.
 */
export function visitGameTexts(game: Game, visit: (text: string, owner: string) => void): void {
  const map: TextMapper = (text, owner) => {
    visit(text, owner);
    return text;
  };
  const visitFields = (fields: Readonly<Record<string, unknown>>, id: string) => {
    for (const name in fields) {
      const value = fields[name];
      if (value && (typeof value === "string" || typeof value === "object")) mapTexts(value, `${id}.${name}`, map);
    }
  };
  for (const world of game.worlds.values()) {
    for (const agent of world.agents) {
      for (const { type, state, holds } of agent.components) {
        visitFields(state, type.id);
        for (const { settings } of holds) visitFields(settings, type.id);
      }
    }
    for (const { timer } of world.timers.pending()) if ("event" in timer) visitFields(timer.fields, timer.event.id);
  }
  if (game.asleep) mapAsleep(game.asleep, map);
}
