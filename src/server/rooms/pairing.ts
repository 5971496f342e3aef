// Pairs those who seek a rival. The list of rooms is some moments behind what they have been told, so each answer is
// claimed: one player is to open a room, and one is to join it. The others wait until the list has caught up.
import { setTimeout as sleep } from "node:timers/promises";
import type { Contest } from "../../session/coop/transport.ts";
import type { Claims } from "./claims.ts";

/** Time enough to open a room or to join one. It is also how long one who never does can hold the others up. */
const CLAIM_MS = 10_000;
/** Well within what a page waits for an answer. */
const PATIENCE_MS = 25_000;
const PAUSE_MS = 200;

export interface Waiting {
  readonly code: string;
  /** Its host's. */
  readonly badge: string;
}

/** The code of the room to join, or nothing if the player is to open one. `waiting` gives the best first. */
export async function pair(
  claims: Claims,
  player: string,
  { contentHash, mode }: Contest,
  waiting: () => Promise<readonly Waiting[]>,
  hasLeft: () => boolean,
): Promise<string | undefined> {
  const opening = `open ${contentHash} ${mode}`;
  for (let waited = 0; waited < PATIENCE_MS; waited += PAUSE_MS) {
    const rooms = await waiting();
    if (hasLeft()) break;
    for (const { code, badge } of rooms) {
      if (!(await claims.take(`join ${code}`, player, CLAIM_MS))) continue;
      await claims.release(opening, badge);
      return code;
    }
    if (rooms.length === 0 && (await claims.take(opening, player, CLAIM_MS))) return undefined;
    await sleep(PAUSE_MS);
  }
  return undefined;
}
