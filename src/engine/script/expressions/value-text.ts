// Turns any value into readable English text, for `log`, `join` and `to_text`.
import { KEPT_DECIMALS, roundedTo } from "../../core/decimals.ts";
import type { TieredPoint } from "../../core/point.ts";
import { type Agent, presentOrNull } from "../../runtime/agent.ts";
import { type ContainerType, dropDestroyedRows, isContainerType, sizeOf } from "../../runtime/containers.ts";
import type { AgentTable, FieldValues, Phrase, TextMap, Value, ValueType } from "../../runtime/value.ts";
import { RUNTIME_LIMITS } from "../../runtime/work-budget.ts";
import type { ScriptFrame } from "../frame.ts";
import { joinedText, spendOnCopying, spendOnSorting } from "../size-limits.ts";
import { phraseToText } from "./conversions.ts";
import { type ExpressionSite, noteAgentDependency, type TypedExpression } from "./typed-expression.ts";

/** The characters of a container that a message shows. */
const MESSAGE_ROOM = 2000;
const MIN_CUT_LENGTH = 80;
const BARE_KEY = /^[a-z]\w*$/i;

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}'`;
}

/** A printer of one value. Once it has written `room` characters, it only says how many items are left. */
class ValuePrinter {
  constructor(
    private readonly frame: ScriptFrame,
    private room: number,
  ) {}

  /** Text has quotes only inside a container. */
  print(value: Value, type: ValueType, isInside: boolean): string {
    this.frame.world.game.budget.spend(1);
    if (value !== null && isContainerType(type)) return this.container(value, type);
    const text = this.single(value, type, isInside);
    spendOnCopying(this.frame, text.length);
    return isInside ? this.fit(text) : text;
  }

  /** Takes room for a text, and cuts it short if it is far too long. */
  private fit(text: string): string {
    const most = Math.max(this.room, MIN_CUT_LENGTH);
    this.room -= text.length;
    return text.length > most ? `${text.slice(0, most)}...` : text;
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
      this.room -= 2;
      parts.push(this.fit(label) + this.print(inner, innerType, true));
    }
    if (parts.length < entries.length) parts.push(`and ${entries.length - parts.length} more`);
    if (type.kind === "list") return `[${parts.join(", ")}]`;
    return parts.length === 0 ? "{}" : `{ ${parts.join(", ")} }`;
  }
}

/** Prints a value of any size, for a log or a message. The end of a long container is left out. */
export function printValue(frame: ScriptFrame, value: Value, type: ValueType): string {
  return new ValuePrinter(frame, MESSAGE_ROOM).print(value, type, false);
}

/** Returns a function that prints a value as text for a script, which is a fault if the text is too long. */
export function valueAsText(
  typed: Pick<TypedExpression, "type" | "source">,
  site: ExpressionSite,
): (value: Value, frame: ScriptFrame) => string {
  noteAgentDependency(typed, site);
  return (value, frame) =>
    joinedText(frame, [
      new ValuePrinter(frame, RUNTIME_LIMITS.textLength + 2 * RUNTIME_LIMITS.listItems).print(value, typed.type, false),
    ]);
}
