import { Fault } from "../runtime/fault.ts";

/** Gives up one try at a level. Its message says what could not be done. */
export class DeadEnd extends Error {}

/** Each try goes on from where the last left its random stream, so a seed always ends at the same level. */
export function firstThatWorks<T>(tries: number, attempt: () => T): T {
  for (let tried = 1; ; tried++) {
    try {
      return attempt();
    } catch (error) {
      if (!(error instanceof DeadEnd)) throw error;
      if (tried === tries) throw new Fault(`${tries} tries failed, the last because ${error.message}`);
    }
  }
}
