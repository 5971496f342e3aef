// Compares straight, restored and replayed runs of random mods.
import fc from "fast-check";
import { compareRuns, type Schedule, TICKS } from "./compare-runs.ts";
import type { Fuzzer } from "./fuzzer.ts";
import { intent } from "./intents.ts";
import { MODES, type Mods, mods, packsOf } from "./mods/mods.ts";
import { modLoader, soundContent } from "./packs.ts";

const BUSY = 200;

export interface Trial extends Schedule {
  readonly mods: Mods;
}

const tick = fc.nat(TICKS - 1);

export const trials: fc.Arbitrary<Trial> = fc.record({
  mods,
  mode: fc.constantFrom(...MODES),
  seed: fc.nat(),
  intents: fc.array(fc.tuple(tick, intent), { maxLength: 60, size: "max" }),
  restores: fc.array(fc.noBias(tick), { minLength: 1, maxLength: 12, size: "max" }),
});

export function agreement(): Fuzzer<Trial> {
  const load = modLoader();
  return {
    inputs: trials,
    attempt(trial) {
      const { events } = compareRuns(soundContent(load(packsOf(trial.mods))), trial);
      return `agreed over ${events < BUSY ? "fewer than" : "at least"} ${BUSY} events`;
    },
  };
}
