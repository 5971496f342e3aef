// A value may fit its option and still cause an error where `$option` puts it, as a factor of 0 does in a field that must
// be positive. Such a value gives way to the default, with a warning, so that no choice ever keeps a pack from loading.

import { type OptionDefinition, options } from "../script/sections/options.ts";
import type { Catalogue } from "./catalogue.ts";
import type { LoadResult } from "./pack-loader.ts";
import type { Problem, ProblemCollector } from "./problems.ts";

/** The options whose chosen values are not used, by full name, each with the error that is blamed on it. */
export type RejectedValues = ReadonlyMap<string, Problem>;

/** Each trial is a load, so only this many values are tried by themselves. Any others give way with the faulty one. */
const MAX_TRIALS = 24;

function firstError({ problems }: LoadResult): Problem {
  return problems.find(({ severity }) => severity === "error") as Problem;
}

export function loadWithUsableOptions(load: (rejected: RejectedValues) => LoadResult): LoadResult {
  const asChosen = load(new Map());
  if (asChosen.content) return asChosen;
  const changed = [...asChosen.inspector.all<OptionDefinition | undefined>(options).values()].flatMap((option) =>
    option && option.value !== option.field.default ? option.id : [],
  );
  if (changed.length === 0) return asChosen;
  const rejected = new Map(changed.sort().map((id) => [id, firstError(asChosen)]));
  const withDefaults = load(rejected);
  if (!withDefaults.content) return withDefaults;
  for (const id of changed.slice(0, MAX_TRIALS)) {
    rejected.delete(id);
    const trial = load(rejected);
    if (!trial.content) rejected.set(id, firstError(trial));
  }
  return load(rejected);
}

export function withoutRejectedValues(
  catalogue: Catalogue,
  rejected: RejectedValues,
  problems: ProblemCollector,
): Catalogue {
  const chosenValues = new Map(catalogue.chosenValues);
  for (const [id, { file, line, message }] of rejected) {
    const at = catalogue.definitions.get(options.name)?.get(id)?.node.keyAt;
    const cause = `With that value, ${file}:${line} has an error: ${message}`;
    if (at)
      problems.warning(
        at,
        `The option \`${id}\` cannot be \`${chosenValues.get(id)}\`, so its default is used. ${cause}`,
      );
    chosenValues.delete(id);
  }
  return { ...catalogue, chosenValues };
}
