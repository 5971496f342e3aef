// Formats the game's values as a modder would write them.
import { bareName } from "../../../engine/core/names.ts";
import type { TieredPoint } from "../../../engine/core/point.ts";
import { Agent } from "../../../engine/runtime/agent.ts";
import type { Content } from "../../../engine/runtime/content.ts";
import type { AgentTable, Phrase, Value, ValueType } from "../../../engine/runtime/value.ts";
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
      return `[${items.map((item) => (/^(point|on_tier)\(/.test(item ?? "") ? `"${item}"` : item)).join(", ")}]`;
    }
    default:
      return undefined;
  }
}
