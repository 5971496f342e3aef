// A shape for a record that can be repeated for each item of a list, which its `in` key gives.
import type { Value, ValueType } from "../../runtime/value.ts";
import { isAbsentAgent } from "../actions/selection.ts";
import { compileYamlValue } from "../expressions/formula.ts";
import { itemTypeOf } from "../expressions/typed-expression.ts";
import type { Formula } from "../frame.ts";
import { scriptScope } from "../scope.ts";
import { entriesOf } from "../yaml-node.ts";
import { optional } from "./record.ts";
import { anything, type Shape } from "./shape.ts";

/** The member `in` of a record that is `repeated`. */
export const repeatedOver = optional(anything, "A list. This is repeated for each `it`.");

export type Repeated<T> = T & { readonly list: Formula<readonly Value[]> | undefined };

/** If the record has an `in`, its scripts take `it` after their other `inputs`. */
export function repeated<T>(fields: Shape<T>, inputs: Readonly<Record<string, ValueType>> = {}): Shape<Repeated<T>> {
  return {
    ...fields,
    from(node, scope) {
      const written = entriesOf(node).get("in");
      if (!written) return { ...fields.from(node, scope), list: undefined };
      const list = compileYamlValue(written, { ...scope, readOnly: true });
      const of = itemTypeOf(list, written.at);
      return {
        ...fields.from(node, scriptScope(scope, Object.entries({ ...inputs, it: of }))),
        list: (frame) => (list.get(frame) as readonly Value[]).filter((it) => !isAbsentAgent(it, of)),
      };
    },
  };
}
