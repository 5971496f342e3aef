import type { StoredChatLine } from "../../features/signals/stored-chat.ts";
import { mapTexts } from "../../features/signals/stored-text.ts";
import type { Save } from "../saves/save.ts";
import { Redactor } from "./redactor.ts";

/**
 * A save is played on, so none of the game's own text may change. The game may since have written a single word such as
 * `alarm` anywhere, so such a line is removed only from the fields that scripts first put it in.
 */
function holdsChat({ text, except, into }: StoredChatLine, owner: string): boolean {
  return /^[\w:]+$/.test(text) ? into.includes(owner) : !except.includes(owner);
}

/**
 * Returns the save without the chat of anyone but its owner. The result is the same object if the save held no such
 * chat.
 */
export function redactSave(save: Save): Save {
  const redactor = new Redactor(save.snapshot.seats.find(({ number }) => number === save.seat)?.badge, holdsChat);
  const snapshot = redactor.snapshot(save.snapshot);
  if (snapshot === save.snapshot) return save;
  const { summary } = save;
  const words = summary.words && {
    ...summary.words,
    values: mapTexts(summary.words.values, "", redactor.mapperFor(save.snapshot)),
  };
  return { ...save, snapshot, summary: { ...summary, ...(words && { words }) } };
}
