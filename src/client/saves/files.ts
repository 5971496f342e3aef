// How saves leave the page and enter it.
import { download, pickFiles } from "../files.ts";
import type { Slot } from "./store.ts";

export const SAVE_ENDING = ".hulljack";

export function exportSave({ bytes, savedAt }: Slot): void {
  const when = new Date(savedAt).toISOString().slice(0, 16).replace(/\D/g, "-");
  download(`save-${when}${SAVE_ENDING}`, bytes, "application/octet-stream");
}

export function pickSave(take: (file: File) => void): void {
  pickFiles({ accept: SAVE_ENDING }, ([file]) => take(file));
}
