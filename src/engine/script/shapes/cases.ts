import { ContentError } from "../content-error.ts";
import type { Formula } from "../frame.ts";
import type { YamlNode } from "../yaml-node.ts";
import { listOf, optional, type RecordMembers, type RecordOf, record } from "./record.ts";
import { condition } from "./scripts.ts";
import { type Deferred, deferred, refine, type Shape } from "./shape.ts";

export type Case<M extends RecordMembers> = RecordOf<M> & {
  readonly when: Deferred<Formula<boolean>> | undefined;
  readonly node: YamlNode;
};

/** The shape of `cases`: a list of entries that have these keys and a `when`, which only the last entry may leave out. */
export function casesOf<M extends RecordMembers>(members: M): Shape<readonly Case<M>[]> {
  const when = optional(deferred(condition), "This case applies if it is the first whose `when` holds.");
  const entry = refine(record({ when, ...members }), (read, node) => ({ ...read, node }) as Case<M>);
  return refine(listOf(entry, { least: 1 }), (cases, _, { linker }) => {
    linker.attempt(() => {
      const early = cases.slice(0, -1).find((other) => !other.when);
      if (early)
        throw new ContentError(
          early.node.at,
          "Only the last case may leave `when` out, because none after it is tried.",
        );
    });
    return cases;
  });
}
