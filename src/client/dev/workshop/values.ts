// Formats the game's values as a modder would write them.
import { bareName } from "../../../core/names.ts";
import type { Spot } from "../../../core/point.ts";
import { Agent } from "../../../runtime/agent.ts";
import type { Content } from "../../../runtime/content.ts";
import type { Phrase, Table, Type, Value } from "../../../runtime/value.ts";
import { english } from "../../../script/phrase.ts";
import type { AgentLink, Shown } from "../../../ui/dev/model.ts";

const MOST_ITEMS = 20;

/** The name without its pack, unless another pack defines the same name. */
export function shortName(content: Content, section: string, id: string): string {
  const name = bareName(id);
  for (const other of content.all({ name: section }).keys()) if (other !== id && other.endsWith(`:${name}`)) return id;
  return name;
}

export function linkTo({ id, blueprint }: Agent): AgentLink {
  return { id, name: bareName(blueprint.id) };
}

function rounded(value: number): string {
  return String(Math.abs(value) < 1 ? Number(value.toPrecision(3)) : Number(value.toFixed(2)));
}

function axesOf({ x, y, tier }: Spot): number[] {
  return tier === 0 ? [x, y] : [x, y, tier];
}

function listed(open: string, items: readonly Shown[], count: number, close: string): Shown {
  const rest = count > items.length ? [`, and ${count - items.length} more`] : [];
  return [open, ...items.flatMap((item, index) => (index > 0 ? [", ", ...item] : item)), ...rest, close];
}

export function show(value: Value, type: Type, content: Content): Shown {
  if (value instanceof Agent) return [value.life === "gone" ? "none" : linkTo(value)];
  if (value === null) return ["none"];
  switch (type.kind) {
    case "number":
      return [rounded(value as number)];
    case "duration":
      return [`${rounded(value as number)}s`];
    case "point":
      return [
        `[${axesOf(value as Spot)
          .map(rounded)
          .join(", ")}]`,
      ];
    case "list": {
      const items = value as readonly Value[];
      const first = items.slice(0, MOST_ITEMS).map((item) => show(item, type.of, content));
      return listed("[", first, items.length, "]");
    }
    case "per_agent": {
      const rows = [...(value as Table)].filter(([agent]) => agent.life !== "gone");
      const first = rows
        .slice(0, MOST_ITEMS)
        .map(([key, item]) => [linkTo(key), ": ", ...show(item, type.of, content)]);
      return listed("{", first, rows.length, "}");
    }
    default:
      return [yamlOf(value, type, content, "setting") ?? "…"];
  }
}

/**
 * The YAML to edit: a literal for a setting, or an expression for state. Returns undefined if the value cannot be
 * written.
 */
export function yamlOf(value: Value, type: Type, content: Content, kind: "setting" | "state"): string | undefined {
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
      return JSON.stringify(english(content.phrases, value as Phrase));
    case "ref":
      return value === null ? "none" : shortName(content, type.section, value as string);
    case "agent":
      // No expression names an agent by its id.
      return kind === "state" ? "none" : undefined;
    case "point": {
      const { x, y, tier } = value as Spot;
      if (kind === "setting") return `[${axesOf(value as Spot).join(", ")}]`;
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
