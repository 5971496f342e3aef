import { mapTexts } from "../../features/signals/stored-text.ts";
import type { Save } from "../saves/save.ts";
import { Redactor } from "./redactor.ts";

/** The save without the chat of anyone but its keeper. It is the same object if it held none. */
export function redactSave(save: Save): Save {
  const redactor = new Redactor(save.snapshot.seats.find(({ number }) => number === save.seat)?.badge);
  const snapshot = redactor.snapshot(save.snapshot);
  if (snapshot === save.snapshot) return save;
  const { summary } = save;
  const words = summary.words && {
    ...summary.words,
    values: mapTexts(summary.words.values, "", redactor.mapperFor(save.snapshot)),
  };
  return { ...save, snapshot, summary: { ...summary, ...(words && { words }) } };
}
