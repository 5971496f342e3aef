// Compiles a layout, which is a tree of named widgets. A menu's line is a widget too: a card that may not be of another kind.
import type { Program } from "../../engine/script/actions/program.ts";
import { AlreadyReported, ContentError } from "../../engine/script/content-error.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
import type { Scope } from "../../engine/script/scope.ts";
import { mapOf, optional, type RecordOf, record, required } from "../../engine/script/shapes/record.ts";
import { nameIn, number, text } from "../../engine/script/shapes/scalars.ts";
import { actions, amount, condition, phraseFormula, readOnly, viewOnly } from "../../engine/script/shapes/scripts.ts";
import { readNode, refine, type Schema, type Shape, validateAndRead } from "../../engine/script/shapes/shape.ts";
import { entriesOf, isEmpty, type SourceLocation, type YamlNode } from "../../engine/script/yaml-node.ts";
import { choiceMembers } from "./choice.ts";
import type { WidgetStyle } from "./shown-widget.ts";
import {
  CONTAINER_KINDS,
  cardMembers,
  INPUT_TYPES,
  isInputKind,
  kindOf,
  leafMembers,
  type WidgetKind,
} from "./widget-kinds.ts";
import { localMembers, readLocals, type WidgetLocals, withInput } from "./widget-locals.ts";
import { compileStyle, styleMembers } from "./widget-style.ts";

/** Widgets with their names, in the order in which they are shown. */
export type Layout = readonly (readonly [name: string, widget: Widget])[];

export interface Widget {
  readonly kind: WidgetKind;
  readonly at: SourceLocation;
  readonly keys: WidgetKeys;
  readonly locals: WidgetLocals;
  readonly children: Layout;
  readonly style: (frame: ScriptFrame) => WidgetStyle;
  /** The compiled `do`. For an input, `valueSlot` is where it takes the new value. */
  readonly action: { readonly program: Program; readonly valueSlot: number | undefined } | undefined;
  readonly closesMenu: boolean;
  /** Whether it or anything inside it can be chosen. The simulation evaluates no other widget. */
  readonly isInteractive: boolean;
}

function inOrder(widgets: ReadonlyMap<string, Widget>): Layout {
  return [...widgets].sort(([, a], [, b]) => a.keys.order - b.keys.order);
}

/** The loader leaves a `$ref` open, so each widget is validated when it is read. */
const anyWidget: Shape<Widget> = {
  schema: { $ref: "#/definitions/widget" },
  child: (key, site) => widgetShape.child?.(key, site) ?? { key },
  from: (node, scope) => validateAndRead(widgetShape, node, scope),
};

export const layout: Shape<Layout> = refine(mapOf(anyWidget, { inWrittenOrder: true }), inOrder);

const words = viewOnly(phraseFormula);

/** Words stand for a layout with one text. */
const tooltip: Shape<Layout> = {
  ...layout,
  schema: { if: { type: ["object", "null"] }, then: layout.schema, else: words.schema },
  from(node, scope) {
    const inner = { ...scope, readOnly: true, viewOnly: true };
    if (node.kind === "map" || isEmpty(node)) return layout.from(node, inner);
    return [["text", widgetShape.from({ ...node, kind: "map", entries: new Map([["text", node]]) }, inner)]];
  },
};

const secondary = record({
  label: required(words, "What it is called in the screen's list of keys."),
  enabled: choiceMembers.enabled,
  do: required(actions, "What it does."),
});

const lineMembers = {
  ...localMembers,
  order: optional(number(), "Lower comes first.", 0),
  when: optional(readOnly(condition), "It shows only while this holds."),
  label: optional(words, "The heading of a card, a container or a tab, or the name of a bar or an input."),
  alt: optional(words, "What a screen reader says for it, where its own words are not enough."),
  ...cardMembers,
  card: optional(layout, "Shows a framed card, with these widgets beneath its label."),
  tooltip: optional(tooltip, "Words or a layout, shown while it has the pointer or the focus."),
  lit: optional(viewOnly(condition), "While this holds, it is marked as the one in use."),
  ...choiceMembers,
  secondary: optional(secondary, "A second thing to do with it, by the right mouse button, a key or a gamepad button."),
  ...styleMembers,
};

const widgetMembers = {
  row: optional(layout, "Shows these widgets side by side."),
  column: optional(layout, "Shows these widgets one above another."),
  grid: optional(layout, "Shows these widgets in rows of equal columns."),
  stack: optional(layout, "Shows these widgets over each other, centred, and cuts off what lies outside it."),
  tabs: optional(layout, "Shows one of these widgets at a time. The `label` of each is its tab."),
  ...leafMembers,
  ...lineMembers,
  starts: optional(nameIn("modes"), "In a panel on the title screen: the mode that pressing it starts."),
};

const itemMembers = {
  ...lineMembers,
  label: required(words, "What it says."),
  into: optional(
    text,
    "The container in the menu's `layout` that shows it as a card. Left out, it is a line of the list.",
  ),
  key: optional(viewOnly(amount), "In a toolbar on a board: the number key that chooses it, from 1 to 6."),
};

type WidgetKeys = RecordOf<typeof lineMembers> &
  Partial<RecordOf<typeof widgetMembers> & Pick<RecordOf<typeof itemMembers>, "into" | "key">>;

/** The `do` or `secondary` of this widget, or else of the first widget inside it that has one. */
function firstActionIn(node: YamlNode): YamlNode | undefined {
  const entries = entriesOf(node);
  const children = CONTAINER_KINDS.flatMap((kind) => [...entriesOf(entries.get(kind)).values()]);
  return entries.get("do") ?? entries.get("secondary") ?? children.map(firstActionIn).find(Boolean);
}

function checkUsable(kind: WidgetKind, keys: WidgetKeys, children: Layout, node: YamlNode): void {
  const refuse = (key: string, message: string) => {
    throw new ContentError(entriesOf(node).get(key)?.keyAt ?? node.keyAt, message);
  };
  const pressedBy = (["do", "secondary", "starts"] as const).find((key) => keys[key]);
  if (!pressedBy && (kind === "button" || isInputKind(kind))) refuse(kind, `A \`${kind}\` needs a \`do\`.`);
  if (pressedBy && (kind === "tabs" || children.some(([, child]) => child.isInteractive)))
    refuse(pressedBy, "A widget that can be chosen cannot hold another. Put the two side by side.");
  const inner = allWidgetsIn([...(pressedBy ? children : []), ...(keys.tooltip ?? [])]);
  const [, unreachable] =
    inner.find(([, child]) => child.keys.tooltip || child.keys.starts || child.kind === "tabs") ?? [];
  if (unreachable)
    throw new ContentError(
      unreachable.at,
      "This is inside a tooltip or inside a widget that can be chosen, so it cannot have a `tooltip`, `tabs` or `starts` of its own.",
    );
  for (const key of ["confirm", "secondary", "appeal", "starts"] as const)
    if (keys[key] && isInputKind(kind)) refuse(key, `A \`${kind}\` cannot have \`${key}\`.`);
}

function compileAction(kind: WidgetKind, keys: WidgetKeys, scope: Scope): Widget["action"] {
  if (!keys.do) return undefined;
  const [inner, valueSlot] = isInputKind(kind) ? withInput(scope, "value", INPUT_TYPES[kind]) : [scope, undefined];
  return { program: keys.do(inner), valueSlot };
}

function widgetOf(fields: Shape<WidgetKeys>, isLine: boolean): Shape<Widget> {
  return {
    ...fields,
    from(node, outer) {
      const firstAction = firstActionIn(node);
      if (firstAction && outer.viewOnly)
        throw new ContentError(
          firstAction.keyAt,
          "Nothing in the HUD or in a tooltip can be chosen. Use a menu or a panel.",
        );
      const [locals, scope] = readLocals(node, firstAction ? outer : { ...outer, readOnly: true, viewOnly: true });
      const keys = readNode(fields, node, scope);
      // An unknown key has been reported already, and may have been meant as the one that gives the kind.
      if ([...entriesOf(node).keys()].some((key) => !(key in keys))) throw new AlreadyReported();
      const kind = isLine ? "card" : kindOf(node);
      const action = compileAction(kind, keys, scope);
      const children = CONTAINER_KINDS.flatMap((container) => keys[container] ?? []);
      checkUsable(kind, keys, children, node);
      const closesMenu = !(keys.stay ?? !isLine);
      const style = compileStyle(keys);
      return { kind, at: node.keyAt, keys, locals, children, style, action, closesMenu, isInteractive: !!firstAction };
    },
  };
}

const widgetShape: Shape<Widget> = widgetOf(record(widgetMembers), false);

/** A menu's lines. Those with the same `order` are in order of name. */
export const menuLines: Shape<Layout> = refine(mapOf(widgetOf(record(itemMembers), true)), inOrder);

/** The schema that `#/definitions/widget` refers to. */
export const widgetSchema: Schema = widgetShape.schema;

/** Every widget of a layout with its name, at any depth, but not those of tooltips. */
export function allWidgetsIn(widgets: Layout): Layout {
  return widgets.flatMap((entry) => [entry, ...allWidgetsIn(entry[1].children)]);
}
