// The pieces of a snapshot that a running game may also keep in their saved form.
import type { Json } from "../core/hash.ts";

export type SavedHold = { by: string; settings: Record<string, Json>; pack?: string };

/** `holds` is empty in the usual case, in which only the agent's definition holds the component. */
export type SavedComponent = { holds: Json; state: Json };

export type SavedAgent = {
  id: number;
  is: string;
  slot: string;
  carried: number[];
  components: Record<string, SavedComponent>;
  /**
   * The components of the agent's definition that the definition no longer holds. This tells detached components from
   * those that the definition gains later.
   */
  lacks: string[];
};

export type SavedTimer = { due: number; agent: number } & (
  | { component: string; name: string }
  | { event: string; fields: Json }
);

/**
 * Saved data that the current content does not define, such as the agents of a mod that is off. A game only passes it
 * on from one save to the next. A world is identified by the id of its root, because names can be reused.
 */
export type DormantData = {
  packs: { id: string; name: string; version: string }[];
  /** `alone` is true if nothing else was in the same slot of the agent's holder. */
  agents: { agent: SavedAgent; world: number; holder: number | null; alone: boolean }[];
  components: { agent: number; id: string; component: SavedComponent }[];
  /** Components that had been detached, and that the agent's current definition does not have. */
  lacks?: { agent: number; id: string }[];
  /**
   * Holds that a missing pack placed on a component that is still active. `index` is the position among the component's
   * holds.
   */
  holds?: { agent: number; component: string; hold: SavedHold; index: number }[];
  /**
   * State fields, or the settings of the hold named by `hold` and `pack`. `whole` is the saved value. `left` is the
   * value that replaced it, which for a collection lacks `entries`.
   */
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
  /** Here, `due` counts ticks from the moment when the timer is reactivated. */
  timers: SavedTimer[];
  cells: { world: number; tile: string; standIn: string; indexes: number[] }[];
};
