// Compiles the section `procedures`, whose definitions are lists of actions that scripts run with `call`.
import { hashOf } from "../../core/hash.ts";
import type { FieldMap } from "../../runtime/field.ts";
import type { ValueType } from "../../runtime/value.ts";
import { checkLocalName } from "../actions/local-names.ts";
import type { Program } from "../actions/program.ts";
import { canonicalForm } from "../canonical-form.ts";
import { UNUSABLE_FIELD } from "../content-error.ts";
import type { Section } from "../feature.ts";
import { type LiveLocal, newSlot, type Scope, scriptScope, withNamedLocal } from "../scope.ts";
import { parameters, typeShape } from "../shapes/declarations.ts";
import { optional, record, required } from "../shapes/record.ts";
import { text } from "../shapes/scalars.ts";
import { actions } from "../shapes/scripts.ts";
import { deferred, refine } from "../shapes/shape.ts";
import { entriesOf } from "../yaml-node.ts";

export interface Procedure {
  readonly id: string;
  /** The arguments, in the order of the program's first locals. */
  readonly takes: FieldMap;
  /** The local that `return` writes, if the procedure gives a value. */
  readonly returned: LiveLocal | undefined;
  readonly program: Program;
  /**
   * Set only if the procedure takes time. It is a hash of the procedure, which a behaviour state that calls it includes
   * in its own fingerprint.
   */
  readonly fingerprint: string | undefined;
}

function procedureScope(outer: Scope, takes: FieldMap, gives: ValueType | undefined): Scope {
  let scope = scriptScope(outer);
  for (const [name, field] of takes)
    scope = withNamedLocal(scope, name, {
      type: field === UNUSABLE_FIELD ? undefined : field.type,
      slot: newSlot(scope),
    });
  return { ...scope, timed: true, returned: gives && { type: gives, slot: newSlot(scope) } };
}

const shape = refine(
  record({
    about: optional(text, "What it does.", ""),
    takes: optional(parameters, "Its arguments, declared like fields. `call` gives them under `with`.", new Map()),
    gives: optional(typeShape, "The type of the value that its `return` gives to the caller."),
    do: required(deferred(actions), "What it does. `self` is the caller's."),
  }),
  (read, node, outer): Procedure => {
    for (const [name, child] of entriesOf(entriesOf(node).get("takes"))) checkLocalName(name, child);
    const scope = procedureScope(outer, read.takes, read.gives);
    const program = read.do(scope);
    const fingerprint =
      program.resumePoints.size > 0 ? hashOf([canonicalForm(node), program.kinds, program.steps.length]) : undefined;
    return { id: outer.id, takes: read.takes, returned: scope.returned, program, fingerprint };
  },
);

export const procedures: Section<Procedure> = {
  name: "procedures",
  about: "Lists of actions with names and arguments, which `call` runs. They may not recurse.",
  shape,
};
