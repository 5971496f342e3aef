// Turns any value into readable English text, for `log`, `join` and `to_text`.
import { KEPT_DECIMALS, roundedTo } from "../../core/decimals.ts";
import type { TieredPoint } from "../../core/point.ts";
import { type Agent, presentOrNull } from "../../runtime/agent.ts";
import { type ContainerType, dropDestroyedRows, isContainerType, sizeOf } from "../../runtime/containers.ts";
import type { AgentTable, FieldValues, Phrase, TextMap, Value, ValueType } from "../../runtime/value.ts";
import { RUNTIME_LIMITS } from "../../runtime/work-budget.ts";
import type { ScriptFrame } from "../frame.ts";
import { joinedText, spendOnCopying, spendOnSorting } from "../size-limits.ts";
import { type ExpressionSite, noteAgentDependency, phraseToText, type TypedExpression } from "./typed-expression.ts";

const BARE_KEY = /^[a-z]\w*$/i;

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}'`;
}

/** A printer of one value. Once it has written as much as a text may hold, it only says how many items are left. */
class ValuePrinter {
  private room: number = RUNTIME_LIMITS.textLength;

  constructor(private readonly frame: ScriptFrame) {}

  /** Text has quotes only inside a container. */
  print(value: Value, type: ValueType, isInside: boolean): string {
    this.frame.world.game.budget.spend(1);
    if (value !== null && isContainerType(type)) return this.container(value, type);
    const text = this.single(value, type, isInside);
    spendOnCopying(this.frame, text.length);
    this.room -= text.length;
    return text;
  }

  private single(value: Value, type: ValueType, isInside: boolean): string {
    if (value === null) return "none";
    if (typeof value === "number") return String(roundedTo(KEPT_DECIMALS, value));
    if (type.kind === "agent") {
      const agent = presentOrNull(value as Agent);
      if (!agent) return "none";
      return isInside ? String(agent) : phraseToText(this.frame, agent.definition.name);
    }
    if (type.kind === "point") {
      const { x, y, tier } = value as TieredPoint;
      return `(${(tier === 0 ? [x, y] : [x, y, tier]).map((axis) => roundedTo(KEPT_DECIMALS, axis)).join(", ")})`;
    }
    const text = type.kind === "phrase" ? phraseToText(this.frame, value as Phrase) : String(value);
    return isInside && (type.kind === "text" || type.kind === "phrase") ? quoted(text) : text;
  }

  private entries(value: Value, type: ContainerType): [label: string, Value, ValueType][] {
    if (type.kind === "record") {
      const visible = [...type.fields].filter(([, field]) => field.type.kind !== "internal");
      return visible.map(([name, field]) => [`${name}: `, (value as FieldValues)[name] as Value, field.type]);
    }
    spendOnSorting(this.frame, sizeOf(value, type), 0);
    if (type.kind === "list") return (value as readonly Value[]).map((item) => ["", item, type.of]);
    if (type.kind === "map") {
      const entries = (value as TextMap).sortedEntries();
      this.frame.world.game.budget.spend(entries.reduce((total, [key]) => total + (key.length >> 4), 0));
      return entries.map(([key, item]) => [`${BARE_KEY.test(key) ? key : quoted(key)}: `, item, type.of]);
    }
    const rows = [...dropDestroyedRows(value as AgentTable)].sort(([a], [b]) => a.id - b.id);
    return rows.map(([agent, item]) => [`${agent}: `, item, type.of]);
  }

  private container(value: Value, type: ContainerType): string {
    const entries = this.entries(value, type);
    const parts: string[] = [];
    for (const [label, inner, innerType] of entries) {
      if (this.room <= 0) break;
      this.room -= label.length + 2;
      parts.push(label + this.print(inner, innerType, true));
    }
    if (parts.length < entries.length) parts.push(`and ${entries.length - parts.length} more`);
    if (type.kind === "list") return `[${parts.join(", ")}]`;
    return parts.length === 0 ? "{}" : `{ ${parts.join(", ")} }`;
  }
}

/** Prints a value of any size, for a line of the log. The end of a long one is left out. */
export function printValue(frame: ScriptFrame, value: Value, type: ValueType): string {
  return new ValuePrinter(frame).print(value, type, false);
}

/** Returns a function that prints a value as text for a script, which is a fault if the text is too long. */
export function valueAsText(
  typed: Pick<TypedExpression, "type" | "source">,
  site: ExpressionSite,
): (value: Value, frame: ScriptFrame) => string {
  noteAgentDependency(typed, site);
  return (value, frame) => joinedText(frame, [printValue(frame, value, typed.type)]);
}
