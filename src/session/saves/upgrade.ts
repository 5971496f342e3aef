// Migrations that bring a save's snapshot from one version to the next. They change it in place.
type UncheckedRecord = Record<string, unknown>;

function isRecord(value: unknown): value is UncheckedRecord {
  return typeof value === "object" && value !== null;
}

/**
 * In version 1 a level had one floor, and a point had no tier. A component's state is never treated as a point,
 * whatever its fields are called.
 */
function addTiers(snapshot: UncheckedRecord): void {
  // A field may itself be called `state`, so each value says whether its keys are the names of fields.
  const waiting: [value: unknown, isFields: boolean][] = [[snapshot, false]];
  for (const [value, isFields] of waiting) {
    if (!isRecord(value)) continue;
    if (!isFields && Object.keys(value).join() === "x,y") value.tier = 0;
    if (!isFields && isRecord(value.cells) && "runs" in value.cells)
      Object.assign(value.cells, { rises: [0], relief: [] });
    for (const [key, child] of Object.entries(value))
      waiting.push([child, !isFields && ["state", "settings", "fields"].includes(key)]);
  }
}

function recordsIn(list: unknown): UncheckedRecord[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** Settings that a script of version 2 stored with `attach`, and that modifiers now give. */
interface StoredStats {
  /** The component that marks the agents which had these settings. */
  readonly owner: string;
  /** The hold that supplied the settings. */
  readonly by: string;
  /**
   * The settings' names, by component. The script wrote them all at once, which distinguishes them from settings that a
   * mod attached.
   */
  readonly settings: Readonly<Record<string, readonly string[]>>;
}

const STORED_STATS: readonly StoredStats[] = [
  {
    owner: "base:physique",
    by: "attach",
    settings: {
      "base:body": ["sneak", "walk", "sprint"],
      "base:health": ["max"],
      "base:inventory": ["cells"],
      "base:breathing": ["holds"],
    },
  },
  { owner: "station:back_pain", by: "$timed", settings: { "station:worker": ["strength"] } },
];

/** `components` are one agent's saved components, by full name. */
function dropStats(components: UncheckedRecord, { by, settings }: StoredStats): void {
  const stored = Object.entries(settings).map(([id, names]) => {
    const component = components[id];
    const holds = isRecord(component) ? recordsIn(component.holds) : [];
    return { component, holds, names, hold: holds.find((other) => other.by === by) };
  });
  const isStored = ({ hold, names }: (typeof stored)[number]) =>
    names.every((name) => isRecord(hold?.settings) && name in hold.settings);
  if (!stored.every(isStored)) return;
  for (const { component, holds, names, hold } of stored) {
    const given = hold?.settings as UncheckedRecord;
    for (const name of names) delete given[name];
    if (Object.keys(given).length === 0 && holds.length > 1)
      (component as UncheckedRecord).holds = holds.filter((other) => other !== hold);
  }
}

/**
 * In version 2, what suits, perks and injuries gave was stored as absolute values. Agents that are asleep have those
 * values too.
 */
function dropStoredStats(snapshot: UncheckedRecord): void {
  const asleep = isRecord(snapshot.asleep) ? snapshot.asleep : {};
  const everyone = [
    ...recordsIn(snapshot.worlds).flatMap(({ agents }) => recordsIn(agents)),
    ...recordsIn(recordsIn(asleep.agents).map(({ agent }) => agent)),
  ];
  const sleeping = new Map<unknown, UncheckedRecord>();
  for (const { agent, id, component } of recordsIn(asleep.components))
    sleeping.set(agent, { ...sleeping.get(agent), [String(id)]: component });
  for (const { id, components } of everyone) {
    const all = { ...sleeping.get(id), ...(isRecord(components) && components) };
    for (const stats of STORED_STATS) if (stats.owner in all) dropStats(all, stats);
  }
}

const MIGRATIONS = new Map<unknown, (snapshot: UncheckedRecord) => void>([
  [1, addTiers],
  [2, dropStoredStats],
]);

/** The snapshot has not been validated yet, so it may be any value. */
export function upgradeSnapshot(snapshot: unknown): void {
  while (isRecord(snapshot) && MIGRATIONS.has(snapshot.version)) {
    MIGRATIONS.get(snapshot.version)?.(snapshot);
    snapshot.version = Number(snapshot.version) + 1;
  }
}
