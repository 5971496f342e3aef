// What a player's menus and panels show, for tests to expect.
import { toCssColor } from "../../engine/core/color.ts";
import { sortedByKey } from "../../engine/core/order.ts";
import { Agent } from "../../engine/runtime/agent.ts";
import { controlledAgentOf } from "../../engine/runtime/control-chain.ts";
import { field } from "../../engine/runtime/field.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { type Phrase, Types, type Value, type ValueType, zeroValue } from "../../engine/runtime/value.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { phraseToText } from "../../engine/script/expressions/conversions.ts";
import { defineFunction, type FunctionType } from "../../engine/script/expressions/function.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
import { hudOf } from "../../features/hud/index.ts";
import { menuOf, toolbarOf } from "../../features/menus/index.ts";
import { BUILT_IN_SCREENS } from "../../features/screens/panels.ts";
import { captionOf, inReadingOrder } from "../../features/screens/reading-order.ts";
import type { ShownWidget } from "../../features/screens/shown-widget.ts";
import { widgetsBefore, widgetsOfPage, widgetsOfScreen } from "./shown-screens.ts";

function said(frame: ScriptFrame, phrases: readonly (Phrase | undefined)[], separator: string): string {
  return phrases
    .map((phrase) => phrase && phraseToText(frame, phrase).trim())
    .filter(Boolean)
    .join(separator);
}

function shownValueOf(frame: ScriptFrame, widget: ShownWidget): string {
  if (widget.kind === "card") return said(frame, [widget.value], "");
  return "value" in widget ? String(widget.value) : "";
}

/** What the widgets say, with a line for each that says anything. */
export function linesOf(frame: ScriptFrame, widgets: readonly ShownWidget[]): string[] {
  const lineOf = (widget: ShownWidget) => [
    said(frame, [widget.label, "text" in widget ? widget.text : undefined], " | "),
    shownValueOf(frame, widget),
    said(frame, [widget.refusal, widget.kind === "card" ? widget.detail : undefined], " "),
  ];
  return widgets.map((widget) => lineOf(widget).filter(Boolean).join(" | ")).filter(Boolean);
}

const FIELD_TYPES: Readonly<Record<string, ValueType>> = {
  text: Types.text,
  value: Types.text,
  number: Types.number,
  tooltip: Types.text,
  image: { kind: "ref", section: "images" },
  picture: { kind: "ref", section: "agents" },
  color: Types.text,
  background: Types.text,
  x: Types.number,
  y: Types.number,
  angle: Types.number,
  enabled: Types.boolean,
  lit: Types.boolean,
};

const widgetType: ValueType = {
  kind: "record",
  name: "",
  fields: sortedByKey(Object.entries(FIELD_TYPES).map(([name, type]) => [name, { type, default: zeroValue(type) }])),
};

function describe(frame: ScriptFrame, widget: ShownWidget): Value {
  const { color, background, x = 0, y = 0, angle = 0 } = widget.style;
  const subject = widget.kind === "picture" ? widget.subject : widget.kind === "card" ? widget.picture : undefined;
  return {
    text: said(frame, ["text" in widget ? widget.text : captionOf(widget)], ""),
    value: shownValueOf(frame, widget),
    number: widget.kind === "bar" ? widget.share : widget.kind === "slider" ? widget.value : 0,
    tooltip: linesOf(frame, inReadingOrder(widget.tooltip)).join(" | "),
    image: ("image" in widget && widget.image) || null,
    picture: subject instanceof Agent ? subject.definition.id : (subject ?? null),
    color: color === undefined ? "" : toCssColor(color),
    background: background === undefined ? "" : toCssColor(background),
    x,
    y,
    angle,
    enabled: widget.enabled,
    lit: widget.lit ?? false,
  };
}

export const widgetFunctions: FunctionType[] = [
  defineFunction("menu_lines", {
    about:
      "The list of what an agent's open menu, or else its toolbar, says in English: the title, the text, then each widget and line as `LABEL | VALUE | DETAIL`, without the parts that it lacks.",
    takes: [argumentField.agent("agent")],
    gives: { kind: "list", of: Types.text },
    run(frame, agent) {
      const page = menuOf(agent) ?? toolbarOf(agent);
      const heading = page ? [page.title, page.text].map((phrase) => said(frame, [phrase], "")).filter(Boolean) : [];
      return page ? [...heading, ...linesOf(frame, widgetsOfPage(page))] : [];
    },
  }),
  defineFunction("screen_lines", {
    about:
      "The list of what the panels of `inventory`, `map` or `title` say to an agent's player, as `menu_lines` has it.",
    takes: [argumentField.agent("agent"), field.text("screen")],
    gives: { kind: "list", of: Types.text },
    run(frame, agent, screen) {
      if (BUILT_IN_SCREENS.includes(screen)) return linesOf(frame, widgetsOfScreen(screen, agent));
      throw new ScriptError(`\`${screen}\` is not inventory, map or title. For a menu, use \`menu_lines\``);
    },
  }),
  defineFunction("widgets", {
    about:
      "The list of the widgets with this name that an agent's player can see: in the open menu or else the panels, and in the HUD. Each is a record of `text`, `value`, `number` (of a bar or a slider), `tooltip`, `image`, `picture`, `color`, `background`, `x`, `y`, `angle`, `enabled` and `lit`.",
    takes: [argumentField.agent("agent"), field.text("name")],
    gives: { kind: "list", of: widgetType },
    run(frame, agent, name) {
      const inHud = inReadingOrder(hudOf(controlledAgentOf(agent)).flatMap(({ layout }) => layout));
      const all = [...widgetsBefore(agent), ...inHud, ...widgetsOfScreen("title", agent)];
      return all.filter((widget) => widget.name === name).map((widget) => describe(frame, widget));
    },
  }),
];
