// Shapes for single YAML values, such as numbers, text, durations, colours and names.
import type { SectionKey } from "../../runtime/content.ts";
import type { Phrase } from "../../runtime/value.ts";
import { parseDuration } from "../expressions/parse.ts";
import { fixedPhrase } from "../expressions/template.ts";
import { verbatim } from "../phrase.ts";
import type { ScalarNode, YamlNode } from "../yaml-node.ts";
import { refine, type Schema, type Shape } from "./shape.ts";

function scalar<T>(schema: Schema): Shape<T> {
  return { schema, from: (node: YamlNode) => (node as ScalarNode).value as T };
}

export const NAME_PATTERN = "[a-z][a-z0-9_]*";

export const boolean: Shape<boolean> = scalar({ type: "boolean" });

export function number(range: { min?: number; max?: number; whole?: boolean } = {}): Shape<number> {
  return scalar({
    type: range.whole ? "integer" : "number",
    ...(range.min === undefined ? {} : { minimum: range.min }),
    ...(range.max === undefined ? {} : { maximum: range.max }),
  });
}

/** YAML reads `7` and `1.10` as numbers, but where text is wanted they are what was typed. */
export const text: Shape<string> = {
  schema: { type: ["string", "number"], title: "text" },
  from: (node, { linker }) => linker.asText(node as ScalarNode),
};

/** Player-facing text, with no insertions. */
export const phrase: Shape<Phrase> = {
  schema: text.schema,
  from: (node, scope) =>
    node.kind === "scalar" && node.isLiteral ? verbatim(String(node.value)) : fixedPhrase(node as ScalarNode, scope),
};

/** A duration, read as seconds. */
export const duration: Shape<number> = refine(
  scalar<string | number>({
    type: ["string", "number"],
    pattern: "^(\\d+(\\.\\d+)?|\\.\\d+)(ms|s|m)$",
    minimum: 0,
    title: "a duration (such as 250ms, 2s or 1m)",
  }),
  (value) => (typeof value === "number" ? value : (parseDuration(value) as number)),
);

/** Matches `#rgb` and `#rrggbb`. Colours are read as numbers of the form 0xRRGGBB. */
export const COLOR_PATTERN = "^#([0-9a-fA-F]{3}){1,2}$";

export function parseColor(written: string): number {
  return Number.parseInt(written.length === 4 ? written.slice(1).replace(/./g, "$&$&") : written.slice(1), 16);
}

export const color: Shape<number> = refine(
  scalar<string>({
    type: "string",
    pattern: COLOR_PATTERN,
    title: 'a colour (such as "#f80" or "#ff8800")',
  }),
  parseColor,
);

export function oneOf<const T extends string>(options: readonly T[]): Shape<T> {
  return scalar({ enum: options });
}

/** The name of a definition, read as its full name. */
export function nameIn(section: string): Shape<string> {
  return refine(
    scalar<string>({ type: "string", title: `a name from \`${section}\``, namesFrom: section }),
    (name, node, { linker }) => linker.names.resolve(section, name, node.at),
  );
}

/** The name of a definition, read as that definition. */
export function definitionIn<T>(section: SectionKey<T>): Shape<T> {
  return refine(nameIn(section.name), (id, node, { linker }) => linker.get(section, id, node.at));
}

/** The name of a section. */
export const sectionName: Shape<string> = refine(scalar<string>({ type: "string" }), (name, node, { linker }) =>
  linker.names.resolveSection(name, node.at),
);
