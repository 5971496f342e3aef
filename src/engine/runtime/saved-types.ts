// The structure of a snapshot. Untrusted snapshots are checked against it, so that a malformed one is rejected with a
// reason instead of being half restored.
import { type Infer, Types } from "./value.ts";

const { anyJson, boolean, integer, list, map, nullable, record, satisfying, text, union } = Types;

export const packLabelType = record({ id: text, name: text, version: text });

const hold = record({ by: text, settings: map(anyJson) }, { pack: text });

/** `holds` is empty in the usual case, in which only the agent's definition holds the component. */
const component = record({ holds: list(hold), state: map(anyJson) });

const agent = record({
  id: integer,
  is: text,
  slot: text,
  carried: list(integer),
  components: map(component),
  /**
   * The components of the agent's definition that the definition no longer holds. This tells detached components from
   * those that the definition gains later.
   */
  lacks: list(text),
});

const timer = union(
  record({ due: integer, agent: integer, component: text, name: text }),
  record({ due: integer, agent: integer, event: text, fields: map(anyJson) }),
);

const randomState = satisfying<string>(
  "1 to 16 hexadecimal digits",
  (value) => typeof value === "string" && /^[0-9a-f]{1,16}$/.test(value),
);

/** A skin's name is opaque, because its mod may be absent. It is only required to look like a full name. */
export function isSkinName(value: unknown): value is string {
  return typeof value === "string" && /^\w{1,99}:\w{1,100}$/.test(value);
}

const world = record({
  name: text,
  seed: integer,
  tick: integer,
  root: integer,
  streams: map(randomState),
  /** The saved resources, by name. */
  parts: map(anyJson),
  agents: list(agent),
  timers: list(timer),
});

/**
 * Saved data that the current content does not define, such as the agents of a mod that is off. A game only passes it
 * on from one save to the next. A world is identified by the id of its root, because names can be reused.
 */
const dormantData = record(
  {
    packs: list(packLabelType),
    /** `alone` is true if nothing else was in the same slot of the agent's holder. */
    agents: list(record({ agent, world: integer, holder: nullable(integer), alone: boolean })),
    components: list(record({ agent: integer, id: text, component })),
    /**
     * State fields, or the settings of the hold named by `hold` and `pack`. `whole` is the saved value. `left` is the
     * value that replaced it, which for a collection lacks `entries`.
     */
    fields: list(
      record(
        { agent: integer, component: text, name: text, whole: anyJson, entries: list(anyJson) },
        { hold: text, pack: text, left: anyJson },
      ),
    ),
    /** Here, `due` counts ticks from the moment when the timer is reactivated. */
    timers: list(timer),
    cells: list(record({ world: integer, tile: text, standIn: text, indexes: list(integer) })),
  },
  {
    /** Components that had been detached, and that the agent's current definition does not have. */
    lacks: list(record({ agent: integer, id: text })),
    /**
     * Holds that a missing pack placed on a component that is still active. `index` is the position among the
     * component's holds.
     */
    holds: list(record({ agent: integer, component: text, hold, index: integer })),
  },
);

const snapshot = record(
  {
    version: integer,
    seed: integer,
    tick: integer,
    nextId: integer,
    campaign: integer,
    running: text,
    seats: list(record({ number: integer, name: text, agents: list(integer) }, { badge: text })),
    worlds: list(world),
  },
  { asleep: dormantData, skins: list(Types.tuple(integer, satisfying<string>("a full name", isSkinName))) },
);

/** A snapshot is writable, because it is edited when it is upgraded or pruned. */
export const snapshotType = Types.mutable(snapshot);

type Snapshot = Infer<typeof snapshotType>;
export type SavedWorld = Snapshot["worlds"][number];
export type SavedAgent = SavedWorld["agents"][number];
export type SavedTimer = SavedWorld["timers"][number];
export type SavedComponent = SavedAgent["components"][string];
export type SavedHold = SavedComponent["holds"][number];
export type DormantData = NonNullable<Snapshot["asleep"]>;
