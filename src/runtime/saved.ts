// The parts of a snapshot that a game may also hold as they are.
import type { Json } from "../core/hash.ts";

export type SavedHold = { by: string; settings: Record<string, Json>; pack?: string };

/** `holds` is empty if the agent's definition alone holds it, as is mostly so. */
export type SavedComponent = { holds: Json; state: Json };

export type SavedAgent = {
  id: number;
  is: string;
  slot: string;
  carried: number[];
  components: Record<string, SavedComponent>;
  /** What its definition has and no longer holds, which tells those from what the definition gains later. */
  lacks: string[];
};

export type SavedTimer = { due: number; agent: number } & (
  | { component: string; name: string }
  | { event: string; fields: Json }
);

/**
 * What a save held that the content has no meaning for. A game only carries it from one save to the next. A world is
 * known by the id of its root, since a name may be used again.
 */
export type Asleep = {
  packs: { id: string; name: string; version: string }[];
  /** `alone` says that nothing else was in its holder's slot. */
  agents: { agent: SavedAgent; world: number; holder: number | null; alone: boolean }[];
  components: { agent: number; id: string; component: SavedComponent }[];
  /** Components that were detached, and that the agent's definition now does without. */
  lacks?: { agent: number; id: string }[];
  /** What a missing pack attached to a component that stays awake. `index` is its place among the holds. */
  holds?: { agent: number; component: string; hold: SavedHold; index: number }[];
  /** Of state, or of the settings that `hold` (made by `pack`) brings. `left` took its place, and lacks the `entries` of a collection. */
  fields: {
    agent: number;
    component: string;
    hold?: string;
    pack?: string;
    name: string;
    whole: Json;
    left?: Json;
    entries: Json[];
  }[];
  /** Each is `due` in so many ticks from when it wakes. */
  timers: SavedTimer[];
  cells: { world: number; tile: string; standIn: string; indexes: number[] }[];
};
