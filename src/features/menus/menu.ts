import { hashOf } from "../../engine/core/hash.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { encodeValue } from "../../engine/runtime/encoding.ts";
import { type Phrase, Types } from "../../engine/runtime/value.ts";
import type { Section } from "../../engine/script/feature.ts";
import { createFrame, type ScriptFrame } from "../../engine/script/frame.ts";
import { mapOf, optional, record, required } from "../../engine/script/shapes/record.ts";
import { repeated, repeatedOver } from "../../engine/script/shapes/repeated.ts";
import { boolean, color, nameIn, number } from "../../engine/script/shapes/scalars.ts";
import {
  actions,
  amount,
  condition,
  formula,
  phraseFormula,
  readOnly,
  withInputs,
} from "../../engine/script/shapes/scripts.ts";
import { refine } from "../../engine/script/shapes/shape.ts";

const refusal = record({
  when: required(condition, "The line is refused while this holds."),
  text: required(phraseFormula, "The reason, as a sentence."),
});

const confirmation = record({
  when: optional(condition, "The player is asked only while this holds."),
  question: required(phraseFormula, "What the player is asked."),
  detail: required(phraseFormula, "Smaller words beneath the question, which say what cannot be undone."),
  decline: required(phraseFormula, "The answer that changes nothing. It has the focus."),
  accept: optional(phraseFormula, "The answer that goes ahead. Left out, it is the line's label."),
});

const fields = record({
  in: repeatedOver,
  order: optional(number(), "Lower comes first.", 0),
  when: optional(readOnly(condition), "It shows only while this holds."),
  label: required(readOnly(phraseFormula), "What it says."),
  detail: optional(readOnly(phraseFormula), "Smaller words beneath."),
  value: optional(readOnly(phraseFormula), "Words at its right, such as a price."),
  color: optional(color, "The colour of its value."),
  picture: optional(
    readOnly(formula<Agent | null>(Types.agent)),
    "An agent that is drawn beside it, with all that it wears.",
  ),
  enabled: optional(
    readOnly(condition),
    "While this does not hold, it is greyed and cannot be chosen. `refusals` also say why.",
  ),
  refusals: optional(
    readOnly(mapOf(refusal, { inWrittenOrder: true })),
    "Reasons why it cannot be chosen, by any name. The first that holds greys it, and is shown beneath it.",
  ),
  confirm: optional(readOnly(confirmation), "A question that the player must answer before its `do` runs."),
  lit: optional(readOnly(condition), "While this holds, it is marked as the one in use."),
  key: optional(readOnly(amount), "In a toolbar on a board: the number key that chooses it, from 1 to 6."),
  do: optional(actions, "What choosing it does. Without this it is only a line to read."),
  appeal: optional(
    readOnly(amount),
    "Bots choose the line with most, if that is over 0, and otherwise close the menu.",
  ),
  stay: optional(boolean, "The menu stays open after it is chosen.", false),
});

const item = repeated(fields, { user: Types.agent });

type Item = ReturnType<typeof item.from>;

/**
 * Resolving the other menu here makes the linker reject a cycle of `back` links, which a player could not get out of.
 */
const parent = refine(nameIn("menus"), (id, { at }, { linker }): string => {
  linker.get(menus, id, at);
  return id;
});

const shape = withInputs(
  { user: Types.agent },
  record({
    title: required(readOnly(phraseFormula), "Its heading."),
    text: optional(readOnly(phraseFormula), "A paragraph under the heading."),
    back: optional(parent, "The menu that going back from it leads to, with the same `self`. Without one, it closes."),
    items: optional(
      refine(mapOf(item), (items) => [...items].sort(([, a], [, b]) => a.order - b.order)),
      "Its lines, by any name.",
      [],
    ),
  }),
);

export type Menu = ReturnType<typeof shape.from>;

export const menus: Section<Menu> = {
  name: "menus",
  about: "Lists to choose from. `self` opened it for `user`.",
  shape,
};

/** One line of an open menu. */
export interface MenuRow {
  /** Identifies this row among the others, even if its list changes between being shown and being chosen. */
  readonly key: string;
  readonly item: Item;
  readonly frame: ScriptFrame;
}

export function rowsOf(menu: Menu, host: Agent, user: Agent): MenuRow[] {
  const rows = menu.items.flatMap(([name, entry]) => {
    const repeats = new Map<string, number>();
    return (entry.list?.(createFrame(host, [user])) ?? [null]).map((it) => {
      const value = hashOf(encodeValue(it));
      repeats.set(value, (repeats.get(value) ?? 0) + 1);
      return { key: `${name}/${value}/${repeats.get(value)}`, item: entry, frame: createFrame(host, [user, it]) };
    });
  });
  return rows.filter((row) => row.item.when?.(row.frame) ?? true);
}

/** The first of a row's `refusals` that holds. */
export function refusalOf({ item, frame }: MenuRow): ReturnType<typeof refusal.from> | undefined {
  return [...(item.refusals?.values() ?? [])].find(({ when }) => when(frame));
}

export function canChoose(row: MenuRow): boolean {
  const { item, frame } = row;
  return item.do !== undefined && (item.enabled?.(frame) ?? true) && !refusalOf(row);
}

export function needsConfirming({ item: { confirm }, frame }: MenuRow): boolean {
  return confirm !== undefined && (confirm.when?.(frame) ?? true);
}

/** An open menu with its expressions evaluated, ready to be shown to its player. */
export interface MenuPage {
  readonly id: string;
  readonly title: Phrase;
  readonly text: Phrase | undefined;
  /** Whether going back from this menu leads to another menu. */
  readonly isNested: boolean;
  readonly rows: readonly {
    readonly key: string;
    readonly label: Phrase;
    readonly detail: Phrase | undefined;
    readonly value: Phrase | undefined;
    readonly color: number | undefined;
    readonly picture: Agent | null;
    readonly choosable: boolean;
    readonly enabled: boolean;
    readonly lit: boolean | undefined;
    readonly hotkey: number | undefined;
  }[];
}
