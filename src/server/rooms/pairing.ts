// Pairs players who are looking for a rated opponent. The list of rooms lags behind the answers that players have been
// given, so each answer is backed by a claim: one player may open a room, and one may join it. The others wait until
// the list has caught up.
import { setTimeout as sleep } from "node:timers/promises";
import type { RatedMatchKey } from "../../net/transport.ts";
import type { Claims } from "./claims.ts";

/**
 * This is enough time to open or join a room. It is also how long a player who never does so can hold up the others.
 */
const CLAIM_MS = 10_000;
/** This is well within the time that a page waits for an answer. */
const TIMEOUT_MS = 25_000;
const POLL_MS = 200;

export interface WaitingRoom {
  readonly code: string;
  /** The badge of the room's host. */
  readonly badge: string;
}

/**
 * Returns the code of the room to join, or undefined if the player should open one. `waiting` returns the best room
 * first.
 */
export async function pairPlayer(
  claims: Claims,
  player: string,
  { contentHash, mode }: RatedMatchKey,
  waiting: () => Promise<readonly WaitingRoom[]>,
  hasLeft: () => boolean,
): Promise<string | undefined> {
  const opening = `open ${contentHash} ${mode}`;
  for (let waited = 0; waited < TIMEOUT_MS; waited += POLL_MS) {
    const rooms = await waiting();
    if (hasLeft()) break;
    for (const { code, badge } of rooms) {
      if (!(await claims.take(`join ${code}`, player, CLAIM_MS))) continue;
      await claims.release(opening, badge);
      return code;
    }
    if (rooms.length === 0 && (await claims.take(opening, player, CLAIM_MS))) return undefined;
    await sleep(POLL_MS);
  }
  return undefined;
}
