// Lets an action name a definition either outright, which is checked at load time, or with `${...}`.
import { sortedByKey } from "../../core/order.ts";
import type { SectionKey } from "../../runtime/content.ts";
import { clampToField, type FieldMap, isSettableByContent } from "../../runtime/field.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import type { FieldValues, Value, ValueType } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import { convert } from "../expressions/conversions.ts";
import { compileFormula, compileUntypedValue } from "../expressions/formula.ts";
import type { ExpressionSite, TypedExpression } from "../expressions/typed-expression.ts";
import { createFrame, type Formula, type ScriptFrame } from "../frame.ts";
import { readAll, type Scope, scriptScope } from "../scope.ts";
import { definitionIn } from "../shapes/scalars.ts";
import type { Shape } from "../shapes/shape.ts";
import { entriesOf, type SourceLocation, textIn, type YamlNode } from "../yaml-node.ts";
import { compileFieldValues, missingField } from "./with.ts";

export interface NamedDefinition<T> {
  /** The definition, if its name is written outright. */
  readonly fixed: T | undefined;
  readonly get: Formula<T>;
  readonly at: SourceLocation;
}

export function namedDefinition<T>(section: SectionKey<T>): Shape<NamedDefinition<T>> {
  const outright = definitionIn(section);
  return {
    schema: outright.schema,
    from(node, scope) {
      if (!textIn(node)?.includes("${")) {
        const fixed = outright.from(node, scope);
        return { fixed, get: () => fixed, at: node.at };
      }
      const name = compileFormula<string | null>(node, scope, { kind: "ref", section: section.name });
      return { fixed: undefined, get: (frame) => frame.world.game.content.get(section, name(frame)), at: node.at };
    },
  };
}

/** The fields that a definition lets an action give, and the values of those that the action leaves out. */
type FieldsOf<T> = (definition: T) => { readonly fields: FieldMap; readonly rest?: FieldValues };

function needsField(id: string, name: string): string {
  return `\`${id}\` needs its \`${name}\`, under \`with\`.`;
}

/** Evaluates and converts a value at run time. The conversion has its own locals, because the script's are fixed by now. */
function convertNow(
  typed: TypedExpression,
  wanted: ValueType,
  { scope, at }: ExpressionSite,
  frame: ScriptFrame,
): Value {
  const value = typed.get(frame);
  const converted = convert({ ...typed, get: () => value }, wanted, { scope: scriptScope(scope), at });
  return converted(createFrame(frame.self));
}

/**
 * Compiles the `with` of an action that names a definition. If the name is only known at run time, so are the fields,
 * and a value that does not fit its field is a fault.
 */
export function compileWith<T extends { readonly id: string }>(
  node: YamlNode | undefined,
  { fixed, at: namedAt }: NamedDefinition<T>,
  fieldsOf: FieldsOf<T>,
  scope: Scope,
): (frame: ScriptFrame, definition: T) => FieldValues {
  if (fixed) {
    const { fields, rest } = fieldsOf(fixed);
    const values = compileFieldValues(node, fixed.id, fields, scope, rest);
    const missing = rest && missingField(fields, node);
    if (missing) throw new ContentError(namedAt, needsField(fixed.id, missing));
    return values;
  }
  const values = readAll(scope, sortedByKey(entriesOf(node)), ([name, child]) => {
    // Without `quoted`, a name is looked up in the running game, and converting needs no linker.
    const { type, get, source } = compileUntypedValue(child, scope);
    return { name, typed: { type, get, source }, at: child.at };
  });
  return (frame, definition) => {
    const { fields, rest } = fieldsOf(definition);
    const missing = rest && missingField(fields, node);
    if (missing) throw new ScriptError(needsField(definition.id, missing));
    const result = { ...rest };
    for (const { name, typed, at } of values) {
      const field = fields.get(name);
      if (!field || "shape" in field || !isSettableByContent(field))
        throw new ScriptError(`\`${definition.id}\` has no field \`${name}\` to give`);
      try {
        result[name] = clampToField(field, convertNow(typed, field.type, { scope, at }, frame));
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        throw new ScriptError(`for \`${name}\` of \`${definition.id}\`: ${error.message}`);
      }
    }
    return result;
  };
}
