import { MAX_EARLIER_KEYS, type PlayerCredentials } from "../../net/transport.ts";
import type { DocumentFields } from "../../session/player-data/documents.ts";
import { pageLog } from "../app/log.ts";
import type { DocumentStore } from "./documents.ts";
import { randomId } from "./random-id.ts";

/** The keys in a `player` document, starting with the current one. */
function keysIn({ key, earlierKeys }: DocumentFields): string[] {
  const all: unknown[] = [key, ...(Array.isArray(earlierKeys) ? earlierKeys : [])];
  return all.filter((each): each is string => typeof each === "string" && each !== "");
}

function nameIn({ name }: DocumentFields): string {
  return typeof name === "string" ? name : "";
}

/**
 * The change that adds the keys of another `player` document to a stored one, or nothing if none of them is new. The
 * stored key stays the current one. The others are kept because a save knows its player only by the key used then.
 */
export function withKeysOf(stored: DocumentFields, other: DocumentFields): DocumentFields | undefined {
  const known = keysIn(stored);
  const [key, ...earlierKeys] = new Set([...known, ...keysIn(other)]);
  if (keysIn(other).every((each) => known.includes(each))) return undefined;
  return { key, earlierKeys, name: nameIn(stored) || nameIn(other) };
}

/**
 * The name and keys that identify the player to a room. If nothing can be stored, they last until the page is closed.
 */
export class PlayerIdentity {
  who: PlayerCredentials;

  private constructor(
    private readonly documents: DocumentStore,
    stored: DocumentFields,
  ) {
    const [key = randomId(), ...earlierKeys] = keysIn(stored);
    // All earlier keys stay stored, and a room is shown the latest of them.
    this.who = { key, earlierKeys: earlierKeys.slice(-MAX_EARLIER_KEYS), name: nameIn(stored) };
  }

  static async load(documents: DocumentStore): Promise<PlayerIdentity> {
    return new PlayerIdentity(documents, await documents.read("player"));
  }

  rename(name: string): void {
    this.who = { ...this.who, name };
  }

  /** Another tab may have stored a key of its own since this one was made, and then both are kept. */
  async save(): Promise<void> {
    const { documents, who } = this;
    try {
      await documents.change("player", { ...withKeysOf(await documents.read("player"), { ...who }), name: who.name });
    } catch (error) {
      pageLog.write("warn", "storage", `A seat cannot be taken back once this page is closed: ${error}`);
    }
  }
}
