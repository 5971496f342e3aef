// The keys that repeat a widget and name values for it. Each name is an input of every script in the widget and inside it.
import { Types, type Value, type ValueType } from "../../engine/runtime/value.ts";
import { checkLocalName, localName } from "../../engine/script/actions/local-names.ts";
import { isAbsentAgent } from "../../engine/script/actions/selection.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { compileYamlValue } from "../../engine/script/expressions/formula.ts";
import { withErrorLocation } from "../../engine/script/expressions/function.ts";
import { itemTypeOf } from "../../engine/script/expressions/typed-expression.ts";
import { createFrame, type Formula, type ScriptFrame } from "../../engine/script/frame.ts";
import { type Scope, scriptScope } from "../../engine/script/scope.ts";
import { mapOf, optional } from "../../engine/script/shapes/record.ts";
import { anything, readNode } from "../../engine/script/shapes/shape.ts";
import { entriesOf, type YamlNode } from "../../engine/script/yaml-node.ts";

export const localMembers = {
  in: optional(anything, "A list. This is repeated for each `it`."),
  as: optional(localName, "With `in`: a name for what would be `it`, which the widgets inside it can use too."),
  index_as: optional(localName, "With `in`: a name for the item's position in the list, from 0."),
  let: optional(mapOf(anything), "Names for values, in order, which it and the widgets inside it can use."),
};

export interface WidgetLocals {
  /** How many inputs the scripts around the widget have. */
  readonly inherited: number;
  readonly repeat:
    | { readonly list: Formula<readonly Value[]>; readonly itemSlot: number; readonly indexSlot: number | undefined }
    | undefined;
  readonly lets: readonly { readonly slot: number; readonly get: Formula }[];
}

/** Returns a scope with one more input, and that input's slot. An input with the same name is replaced. */
export function withInput(scope: Scope, name: string, type: ValueType | undefined): [Scope, number] {
  const inputs = new Map([...scope.locals].map(([known, local]) => [known, local.type])).set(name, type);
  return [scriptScope(scope, inputs), [...inputs.keys()].indexOf(name)];
}

/** Reads the keys of `localMembers`, and returns them with the scope of the widget's other keys. */
export function readLocals(node: YamlNode, outer: Scope): [WidgetLocals, Scope] {
  const entries = entriesOf(node);
  let scope = outer;
  const declare = (name: string, type: ValueType | undefined) => {
    const [inner, slot] = withInput(scope, name, type);
    scope = inner;
    return slot;
  };
  const compile = (written: YamlNode) => compileYamlValue(written, { ...scope, readOnly: true });
  const [written, alias, indexAlias] = [entries.get("in"), entries.get("as"), entries.get("index_as")];
  const stray = written ? undefined : (alias ?? indexAlias);
  if (stray) throw new ContentError(stray.keyAt, "This names part of a list, so it needs an `in` beside it.");
  let repeat: WidgetLocals["repeat"];
  if (written) {
    const typed = compile(written);
    const of = itemTypeOf(typed, written.at);
    const get = withErrorLocation(typed.get, written);
    repeat = {
      list: (frame) => (get(frame) as readonly Value[]).filter((item) => !isAbsentAgent(item, of)),
      itemSlot: declare(alias ? readNode(localName, alias, scope) : "it", of),
      indexSlot: indexAlias && declare(readNode(localName, indexAlias, scope), Types.number),
    };
  }
  const lets: { slot: number; get: Formula }[] = [];
  for (const [name, value] of entriesOf(entries.get("let"))) {
    const succeeded = scope.linker.attempt(() => {
      checkLocalName(name, value);
      const { type, get } = compile(value);
      lets.push({ get: withErrorLocation(get, value), slot: declare(name, type) });
    });
    // The name is declared with no type, so that its uses give no further errors.
    if (!succeeded) declare(name, undefined);
  }
  return [{ inherited: outer.locals.size, repeat, lets }, scope];
}

/** The items for which a widget is shown. One with no `in` is shown once. `outer` is the frame of what it is inside. */
export function itemsOf({ repeat, inherited }: WidgetLocals, outer: ScriptFrame): readonly Value[] {
  return repeat?.list(createFrame(outer.self, outer.locals.slice(0, inherited))) ?? [null];
}

/** The frame in which a widget's scripts run for one of its items. */
export function frameFor(locals: WidgetLocals, outer: ScriptFrame, item: Value, index: number): ScriptFrame {
  const { inherited, repeat, lets } = locals;
  const frame = createFrame(outer.self, outer.locals.slice(0, inherited));
  if (repeat) frame.locals[repeat.itemSlot] = item;
  if (repeat?.indexSlot !== undefined) frame.locals[repeat.indexSlot] = index;
  for (const { slot, get } of lets) frame.locals[slot] = get(frame);
  return frame;
}
