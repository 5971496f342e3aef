// Formats the game's values as a modder would write them.
import { bareName } from "../../../engine/core/names.ts";
import type { TieredPoint } from "../../../engine/core/point.ts";
import { Agent } from "../../../engine/runtime/agent.ts";
import { type ContainerType, containsType } from "../../../engine/runtime/containers.ts";
import type { Content } from "../../../engine/runtime/content.ts";
import type { AgentTable, FieldValues, Phrase, TextMap, Value, ValueType } from "../../../engine/runtime/value.ts";
import { formatInEnglish } from "../../../engine/script/phrase.ts";
import type { AgentLink, FormattedValue } from "./view-model.ts";

const MAX_ITEMS = 20;

/** The name without its pack, unless another pack defines the same name. */
export function shortName(content: Content, section: string, id: string): string {
  const name = bareName(id);
  for (const other of content.all({ name: section }).keys()) if (other !== id && other.endsWith(`:${name}`)) return id;
  return name;
}

export function linkTo({ id, definition }: Agent): AgentLink {
  return { id, name: bareName(definition.id) };
}

function rounded(value: number): string {
  return String(Math.abs(value) < 1 ? Number(value.toPrecision(3)) : Number(value.toFixed(2)));
}

function axesOf({ x, y, tier }: TieredPoint): number[] {
  return tier === 0 ? [x, y] : [x, y, tier];
}

function formatList(open: string, items: readonly FormattedValue[], count: number, close: string): FormattedValue {
  const rest = count > items.length ? [`, and ${count - items.length} more`] : [];
  return [open, ...items.flatMap((item, index) => (index > 0 ? [", ", ...item] : item)), ...rest, close];
}

function yamlKey(key: string): string {
  return /^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key);
}

/** The entries of a map, or the fields of a record, each with its type. */
function membersOf(value: Value, type: ContainerType): [string, Value, ValueType][] {
  if (type.kind !== "record") return (value as TextMap).sortedEntries().map(([key, item]) => [key, item, type.of]);
  return [...type.fields].map(([name, field]) => [name, (value as FieldValues)[name] as Value, field.type]);
}

/** Inside a YAML list or map, an expression with commas needs quotes. */
function quotedIfCall(yaml: string | undefined): string | undefined {
  return /^(point|on_tier)\(/.test(yaml ?? "") ? `"${yaml}"` : yaml;
}

export function formatValue(value: Value, type: ValueType, content: Content): FormattedValue {
  if (value instanceof Agent) return [value.life === "gone" ? "none" : linkTo(value)];
  if (value === null) return ["none"];
  switch (type.kind) {
    case "number":
      return [rounded(value as number)];
    case "duration":
      return [`${rounded(value as number)}s`];
    case "point":
      return [
        `[${axesOf(value as TieredPoint)
          .map(rounded)
          .join(", ")}]`,
      ];
    case "list": {
      const items = value as readonly Value[];
      const first = items.slice(0, MAX_ITEMS).map((item) => formatValue(item, type.of, content));
      return formatList("[", first, items.length, "]");
    }
    case "per_agent": {
      const rows = [...(value as AgentTable)].filter(([agent]) => agent.life !== "gone");
      const first = rows
        .slice(0, MAX_ITEMS)
        .map(([key, item]) => [linkTo(key), ": ", ...formatValue(item, type.of, content)]);
      return formatList("{", first, rows.length, "}");
    }
    case "map":
    case "record": {
      const members = membersOf(value, type);
      const first = members
        .slice(0, MAX_ITEMS)
        .map(([key, item, of]) => [`${yamlKey(key)}: `, ...formatValue(item, of, content)]);
      return formatList("{", first, members.length, "}");
    }
    default:
      return [yamlOf(value, type, content, "setting") ?? "…"];
  }
}

/**
 * The YAML to edit: a literal for a setting, or an expression for state. Returns undefined if the value cannot be
 * written.
 */
export function yamlOf(value: Value, type: ValueType, content: Content, kind: "setting" | "state"): string | undefined {
  switch (type.kind) {
    case "number":
    case "boolean":
      return String(value);
    case "duration":
      return `${value}s`;
    case "text":
    case "one_of":
      return /^[a-z]\w*$/i.test(value as string) ? (value as string) : JSON.stringify(value);
    case "phrase":
      return JSON.stringify(formatInEnglish(content.phrases, value as Phrase));
    case "ref":
      return value === null ? "none" : shortName(content, type.section, value as string);
    case "agent":
      // No expression names an agent by its id.
      return kind === "state" ? "none" : undefined;
    case "point": {
      const { x, y, tier } = value as TieredPoint;
      if (kind === "setting") return `[${axesOf(value as TieredPoint).join(", ")}]`;
      return tier === 0 ? `point(${x}, ${y})` : `on_tier(point(${x}, ${y}), ${tier})`;
    }
    case "list": {
      const items = (value as readonly Value[]).map((item) => yamlOf(item, type.of, content, kind));
      if (items.includes(undefined)) return undefined;
      return `[${items.map(quotedIfCall).join(", ")}]`;
    }
    case "map":
    case "record": {
      // Agents cannot be written out, so an edit of one field would clear the others.
      if (containsType(type, (inner) => inner.kind === "agent")) return undefined;
      const members = membersOf(value, type).map(([key, item, of]) => [
        yamlKey(key),
        quotedIfCall(yamlOf(item, of, content, kind)),
      ]);
      if (members.some(([, yaml]) => yaml === undefined)) return undefined;
      return `{${members.map((member) => member.join(": ")).join(", ")}}`;
    }
    default:
      return undefined;
  }
}
