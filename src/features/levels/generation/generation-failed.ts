import { ScriptError } from "../../../engine/runtime/script-error.ts";

/** The error that abandons one attempt at generating a level. Its message says what could not be done. */
export class GenerationFailed extends ScriptError {}

/**
 * Repeats `attempt` until it does not throw `GenerationFailed`. Each attempt continues the same random stream, so a
 * seed always leads to the same level.
 */
export function retryGeneration<T>(tries: number, attempt: (failures: number) => T): T {
  for (let tried = 1; ; tried++) {
    try {
      return attempt(tried - 1);
    } catch (error) {
      if (!(error instanceof GenerationFailed)) throw error;
      if (tried === tries)
        throw new ScriptError(
          tries === 1 ? error.message : `${tries} tries failed, the last because ${error.message}`,
          error.where,
        );
    }
  }
}
