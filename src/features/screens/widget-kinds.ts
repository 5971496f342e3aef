// The keys that say what kind of widget something is, and those that belong to only one kind.
import { MAX_COMMAND_CHARACTERS } from "../../engine/runtime/command.ts";
import { Types } from "../../engine/runtime/value.ts";
import { ContentError, MissingNameError } from "../../engine/script/content-error.ts";
import { convert } from "../../engine/script/expressions/conversions.ts";
import { compileFormula, compileUntypedValue } from "../../engine/script/expressions/formula.ts";
import { withErrorLocation } from "../../engine/script/expressions/function.ts";
import { isKnownIdentifier } from "../../engine/script/expressions/identifiers.ts";
import type { Formula } from "../../engine/script/frame.ts";
import { optional, record, shorthand } from "../../engine/script/shapes/record.ts";
import { nameIn, number } from "../../engine/script/shapes/scalars.ts";
import { amount, condition, formula, phraseFormula, readOnly, viewOnly } from "../../engine/script/shapes/scripts.ts";
import { type Shape, scoped } from "../../engine/script/shapes/shape.ts";
import { entriesOf, textIn, type YamlNode } from "../../engine/script/yaml-node.ts";
import type { PictureSubject } from "./shown-widget.ts";
import { MAX_COLUMNS, within } from "./widget-style.ts";

export const CONTAINER_KINDS = ["card", "row", "column", "grid", "stack", "tabs"] as const;
export const INPUT_TYPES = { slider: Types.number, switch: Types.boolean, field: Types.text } as const;
const LEAF_KINDS = ["text", "button", "image", "bar", "picture", "outline", "slider", "switch", "field"] as const;
const KINDS = [...CONTAINER_KINDS, ...LEAF_KINDS];

export type WidgetKind = (typeof KINDS)[number];

export function isInputKind(kind: WidgetKind): kind is keyof typeof INPUT_TYPES {
  return kind in INPUT_TYPES;
}

/** A definition's name, a template for one, or an expression. With `mayBeAgent`, the expression may give an agent. */
function nameOrExpression<T>(section: string, mayBeAgent = false): Shape<Formula<T | null>> {
  const type = { kind: "ref", section } as const;
  return viewOnly({
    schema: { type: "string", title: `a name from \`${section}\`, or an expression`, namesFrom: section },
    from(node, scope) {
      const written = textIn(node) ?? "";
      const isName = /^[a-zA-Z][\w:]*$/.test(written) && !isKnownIdentifier(written, scope);
      if (isName || /\S\$\{|\}\S/.test(written)) return compileFormula(node, scope, type);
      const typed = compileUntypedValue(node, scope);
      const wanted = mayBeAgent && typed.type.kind === "agent" ? Types.agent : type;
      return withErrorLocation(convert(typed, wanted, { scope, at: node.at }), node) as Formula<T | null>;
    },
  });
}

export const imageFormula: Shape<Formula<string | null>> = nameOrExpression("images");

const words = viewOnly(phraseFormula);
const fieldText = scoped((scope) => ({ ...scope, prefersExpressions: true }), viewOnly(formula<string>(Types.text)));
const outline = record({
  level: optional(
    nameOrExpression<string>("levels"),
    "Which level. Left out, it is what the player knows of this one.",
  ),
  seed: optional(viewOnly(amount), "The seed from which that level is made."),
});

/** The keys that a card has besides its children. */
export const cardMembers = {
  value: optional(words, "On a card: words at its right, such as a price."),
  detail: optional(words, "On a card: smaller words beneath its label."),
  image: optional(imageFormula, "Shows one of `images`. A card may have this too."),
  picture: optional(
    nameOrExpression<PictureSubject>("agents", true),
    "Shows an agent with all that it wears, or an agent's definition. A card may have this too.",
  ),
};

export const leafMembers = {
  text: optional(words, "Shows these words."),
  button: optional(words, "Shows a button with these words."),
  bar: optional(within(0, 1), "Shows a bar that is this full, from 0 to 1."),
  outline: optional(shorthand("level", outline, true), "Shows the floor plan of a level."),
  slider: optional(viewOnly(amount), "Shows a slider that stands at this number."),
  switch: optional(viewOnly(condition), "Shows a switch that is on while this holds."),
  field: optional(fieldText, "Shows a text field that holds this text."),
  columns: optional(within(1, MAX_COLUMNS), "In a grid: how many columns. Left out, it has as many as fit."),
  compared: optional(within(0, 1), "In a bar: another share. The difference is drawn as a gain or a loss."),
  spin: optional(within(-720, 720), "In a picture: the degrees a second by which it turns."),
  clip: optional(nameIn("clips"), "In a picture: the clip that it plays."),
  min: optional(readOnly(amount), "In a slider: its least value. It is 0 if left out."),
  max: optional(readOnly(amount), "In a slider: its greatest value. It is 1 if left out."),
  step: optional(
    readOnly(amount),
    "In a slider: the difference between its stops. It is 1, or 0.05 up to a `max` of 1.",
  ),
  max_length: optional(
    number({ min: 1, max: MAX_COMMAND_CHARACTERS, whole: true }),
    "In a field: the most characters that it takes.",
    40,
  ),
};

/** The kind that each of these keys belongs to. */
const OWNERS: Readonly<Record<string, WidgetKind>> = {
  value: "card",
  detail: "card",
  columns: "grid",
  compared: "bar",
  spin: "picture",
  clip: "picture",
  min: "slider",
  max: "slider",
  step: "slider",
  max_length: "field",
};

/** Finds a widget's kind by its keys, and refuses those that belong to another kind. */
export function kindOf(node: YamlNode): WidgetKind {
  const entries = entriesOf(node);
  const written = [...entries.keys()].filter((key): key is WidgetKind => KINDS.includes(key as WidgetKind));
  const others = written.filter((key) => !(key in cardMembers));
  const hasCardText = ["label", "value", "detail"].some((key) => entries.has(key));
  const isCard = entries.has("card") || (others.length === 0 && hasCardText);
  const [kind, second] = isCard ? ["card" as const, others.find((key) => key !== "card")] : written;
  if (!kind) {
    const list = KINDS.map((key) => `\`${key}\``).join(", ");
    throw new MissingNameError(node.keyAt, "text", `A widget needs one of these keys, which says what it is: ${list}.`);
  }
  if (second) {
    const message = `A widget is of one kind, and this one has both \`${kind}\` and \`${second}\`. To show both, put two widgets in a \`row\` or a \`column\`.`;
    throw new ContentError((entries.get(second) as YamlNode).keyAt, message);
  }
  for (const [key, { keyAt }] of entries)
    if (Object.hasOwn(OWNERS, key) && OWNERS[key] !== kind)
      throw new ContentError(keyAt, `\`${key}\` belongs to a \`${OWNERS[key]}\`, and this widget is a \`${kind}\`.`);
  return kind;
}
