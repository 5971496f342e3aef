// The reference pages, from the same declarations that the loader reads.

import { compareText } from "../../src/engine/core/order.ts";
import { type Content, components, events } from "../../src/engine/runtime/content.ts";
import type { Field, FieldMap } from "../../src/engine/runtime/field.ts";
import type { ValueType } from "../../src/engine/runtime/value.ts";
import { type FunctionType, functions as packFunctions } from "../../src/engine/script/expressions/function.ts";
import type { Schema } from "../../src/engine/script/shapes/shape.ts";
import type { Vocabulary } from "../../src/engine/script/vocabulary.ts";

const bare = (id: string): string => id.replace(/^base:/, "");
const cell = (text: string): string => text.replaceAll("|", "\\|").replaceAll("\n", " ");

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`);
  return rows.length > 0 ? lines.join("\n") : "";
}

function page(title: string, intro: string, parts: readonly string[]): string {
  return `${[`# ${title}`, `${intro} \`npm run generate\` writes this page.`, ...parts].filter(Boolean).join("\n\n")}\n`;
}

function typeName(type: ValueType): string {
  if (type.kind === "ref") return `ref: ${type.section}`;
  if (type.kind === "one_of") return type.options.join(", ");
  return "of" in type ? `${type.kind} of ${typeName(type.of)}` : type.kind;
}

function defaultOf({ type, default: value, required }: Field): string {
  if (required) return "required";
  const shown = ["number", "boolean", "string"].includes(typeof value) && value && type.kind !== "internal";
  return shown ? `\`${bare(String(value))}${type.kind === "duration" ? "s" : ""}\`` : "";
}

function fieldRows(fields: FieldMap, kind: string): string[][] {
  return [...fields].flatMap(([name, field]) => {
    if (field.type.kind === "internal" && !("shape" in field)) return [];
    const type = "shape" in field ? "see [looks](../looks.md)" : typeName(field.type);
    return [[`\`${name}\``, field.readOnly ? "read only" : kind, type, defaultOf(field), field.about ?? ""]];
  });
}

/** A schema's keys, and theirs, as rows. `*` stands for any name. */
function keyRows(schema: Schema, prefix = ""): string[][] {
  const inner = (schema.then ?? schema) as Schema;
  const others = inner.additionalProperties;
  if (typeof others === "object") return keyRows(others as Schema, `${prefix}*.`);
  return Object.entries((inner.properties ?? {}) as Record<string, Schema>).flatMap(([key, member]) => {
    if (key === "about") return [];
    const fallback = (inner.required as string[]).includes(key)
      ? "required"
      : "default" in member
        ? `\`${member.default}\``
        : "";
    const shown = /colour/.test(String(member.title)) && typeof member.default === "number" ? "" : fallback;
    const choices = member.enum ? ` One of ${(member.enum as string[]).map((word) => `\`${word}\``).join(", ")}.` : "";
    const short = member === schema.else ? " It may stand alone." : "";
    const meaning = `${member.description}${choices}${short}`;
    return [[`\`${prefix}${key}\``, shown, meaning], ...keyRows(member, `${prefix}${key}.`)];
  });
}

function byName<T extends { readonly name: string }>(items: readonly T[]): T[] {
  return [...items].sort((a, b) => compareText(a.name, b.name));
}

function signed({ name, takes, about }: FunctionType): string[] {
  return [`\`${bare(name)}(${takes.join(", ")})\``, about];
}

export function referencePages({ sections, actions, functions }: Vocabulary, content: Content): Record<string, string> {
  const keys = (schema: Schema) => table(["Key", "Default", "Meaning"], keyRows(schema));
  const only = { timed: " It takes time.", testing: " Only in tests." };
  return {
    sections: page(
      "Sections",
      "Any definition may also have `about`, `extends` and [`was`](../saves.md#for-modders). A `*` stands for a name of your choice.",
      byName(sections).flatMap(({ name, about, shape, schemaDefinitions = {} }) => [
        `## ${name}`,
        about,
        keys(shape.schema),
        ...Object.entries(schemaDefinitions).flatMap(([part, schema]) => [`### A ${part}`, keys(schema)]),
      ]),
    ),
    actions: page(
      "Actions",
      "What a list under `do`, `then`, `else`, `exit` or `steps` can hold. An argument that may stand alone needs no key: `emit: alerted` is `emit: { event: alerted }`.",
      byName(actions).flatMap((action) => [
        `## ${action.name}`,
        action.about + (action.only ? only[action.only] : ""),
        keys(action.shape.schema),
      ]),
    ),
    functions: page("Functions", "What expressions can call, beside a pack's own functions.", [
      table(["Function", "Gives"], byName(functions).map(signed)),
      "## The base game's own",
      "They are written in YAML, so a mod can patch them. `hulljack explain functions.NAME` shows one.",
      table(["Function", "Gives"], byName([...content.all(packFunctions).values()]).map(signed)),
    ]),
    components: page(
      "Components",
      "Those that are built in, and those that the base game writes in YAML, which mods can read and patch.",
      [...content.all(components).values()].flatMap(({ id, about, scripted, requires, settings, state }) => [
        `## ${bare(id)}`,
        [about, scripted ? "" : "Built in.", ...requires.map((other) => `Requires \`${bare(other)}\`.`)]
          .filter(Boolean)
          .join(" "),
        table(
          ["Field", "Kind", "Type", "Default", "Meaning"],
          [...fieldRows(settings, "setting"), ...fieldRows(state, "state")],
        ),
      ]),
    ),
    events: page("Events", "Those that are built in, and those of the base game.", [
      table(
        ["Event", "Fields", "Meaning"],
        [...content.all(events).values()].map(({ id, fields, about }) => [
          `\`${bare(id)}\``,
          [...fields].map(([name, { type }]) => `\`${name}\` (${typeName(type)})`).join(", "),
          about,
        ]),
      ),
    ]),
  };
}
