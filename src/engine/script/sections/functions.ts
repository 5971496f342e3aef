// Compiles the section `functions`, in which packs define their own functions for expressions.

import { bareName } from "../../core/names.ts";
import { Types } from "../../runtime/value.ts";
import { checkLocalName } from "../actions/assignment.ts";
import { ContentError, MissingNameError, requireUsable } from "../content-error.ts";
import { compileYamlValue } from "../expressions/formula.ts";
import { type FunctionType, functions, withErrorLocation } from "../expressions/function.ts";
import { convert } from "../expressions/typed-expression.ts";
import type { Section } from "../feature.ts";
import { createFrame, type Formula } from "../frame.ts";
import { scriptScope } from "../scope.ts";
import { parameters } from "../shapes/declarations.ts";
import { optional, record } from "../shapes/record.ts";
import { text } from "../shapes/scalars.ts";
import { anything, refine } from "../shapes/shape.ts";
import { entriesOf } from "../yaml-node.ts";

const MAX_DEPTH = 32;

const shape = refine(
  record({
    about: optional(text, "What it answers.", ""),
    takes: optional(parameters, "The names and types of its arguments, in order.", new Map()),
    gives: optional(anything, "The expression for its answer."),
    says: optional(anything, "In place of `gives`: text for players, with `${...}`, which can be translated."),
  }),
  ({ about, takes, gives, says }, node, outer): FunctionType => {
    const written = gives ?? says;
    if (!written || (gives && says))
      throw new MissingNameError(node.keyAt, "gives", "A function needs `gives` or `says`, and not both.");
    for (const [name, child] of entriesOf(entriesOf(node).get("takes"))) checkLocalName(name, child);
    const bare = bareName(outer.id);
    if (outer.linker.functions.has(bare))
      outer.linker.warn(node.keyAt, `This hides the built-in function \`${bare}\`.`);
    const inputs = [...takes].map(([name, field]) => [name, requireUsable(field).type] as const);
    const scope = scriptScope(outer, inputs);
    const body = compileYamlValue(written, scope, says && Types.phrase);
    const answer = withErrorLocation(body.get, written);
    const depth = scope.usage.callDepth + 1;
    if (depth > MAX_DEPTH)
      throw new ContentError(node.keyAt, `Functions may call each other ${MAX_DEPTH} deep at most.`);
    return {
      depth,
      name: outer.id,
      about,
      takes: [...takes.keys()],
      usesRandom: scope.usage.usesRandom,
      pure: scope.usage.firstExternalRead === undefined,
      compile(site, ...args) {
        const values = inputs.map(([, type], index) => convert(args[index] as (typeof args)[number], type, site));
        return {
          type: body.type,
          get(frame) {
            frame.world.game.budget.spend(1);
            const inner = createFrame(frame.self, new Array(values.length));
            for (let index = 0; index < values.length; index++) inner.locals[index] = (values[index] as Formula)(frame);
            inner.randomOverride = frame.randomOverride;
            return answer(inner);
          },
        };
      },
    };
  },
);

export const functionsSection: Section<FunctionType> = {
  ...functions,
  about: "Expressions with names and arguments. They may not recurse.",
  shape,
};
