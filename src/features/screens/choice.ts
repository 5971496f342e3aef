// The keys that make a widget or a menu's line something to choose.
import type { ScriptFrame } from "../../engine/script/frame.ts";
import { mapOf, optional, type RecordOf, record, required } from "../../engine/script/shapes/record.ts";
import { boolean } from "../../engine/script/shapes/scalars.ts";
import { actions, amount, condition, phraseFormula, readOnly, viewOnly } from "../../engine/script/shapes/scripts.ts";
import { deferred } from "../../engine/script/shapes/shape.ts";

const words = viewOnly(phraseFormula);

const refusal = record({
  when: required(readOnly(condition), "It is refused while this holds."),
  text: required(words, "The reason, as a sentence."),
});

const confirmation = record({
  when: optional(readOnly(condition), "The player is asked only while this holds."),
  question: required(words, "What the player is asked."),
  detail: required(words, "Smaller words beneath the question, which say what cannot be undone."),
  decline: required(words, "The answer that changes nothing. It has the focus."),
  accept: optional(words, "The answer that goes ahead. Left out, it is the label."),
});

export const choiceMembers = {
  enabled: optional(
    readOnly(condition),
    "While this does not hold, it is greyed and cannot be chosen. `refusals` also say why.",
  ),
  refusals: optional(
    mapOf(refusal, { inWrittenOrder: true }),
    "Reasons why it cannot be chosen, by any name. The first that holds greys it, and is shown with it.",
  ),
  confirm: optional(confirmation, "A question that the player must answer before its `do` runs."),
  do: optional(deferred(actions), "What choosing it does. In a slider, a switch or a field, `value` is the new value."),
  appeal: optional(readOnly(amount), "Bots choose what has most, if that is over 0, and otherwise close the menu."),
  stay: optional(
    boolean,
    "Whether the menu stays open after it is chosen. Left out, it stays for a widget, and closes for one of the `items`.",
  ),
};

export type ChoiceKeys = RecordOf<typeof choiceMembers>;

/** The first of the `refusals` that holds. */
export function refusalOf(
  { refusals }: Pick<ChoiceKeys, "refusals">,
  frame: ScriptFrame,
): ReturnType<typeof refusal.from> | undefined {
  return refusals && [...refusals.values()].find(({ when }) => when(frame));
}

export function isEnabled(keys: Pick<ChoiceKeys, "enabled" | "refusals">, frame: ScriptFrame): boolean {
  return (keys.enabled?.(frame) ?? true) && !refusalOf(keys, frame);
}
