// Downloading and picking save files.
import { redactSave } from "../../../session/replay/redact-save.ts";
import { readSave, writeSave } from "../../../session/saves/file.ts";
import { SaveOpenError } from "../../../session/saves/save-open-error.ts";
import { download, pickFiles } from "../../storage/file-transfer.ts";
import type { SaveSlot } from "../../storage/saves/save-store.ts";

export const SAVE_EXTENSION = ".hulljack";

/** An export may be passed on, so it leaves out what others have said. A save that cannot be read goes as it is. */
export function withoutOthersChat(bytes: Uint8Array): Uint8Array {
  try {
    const save = readSave(bytes);
    const redacted = redactSave(save);
    return redacted === save ? bytes : writeSave(redacted);
  } catch (error) {
    if (error instanceof SaveOpenError) return bytes;
    throw error;
  }
}

export function exportSave({ bytes, savedAt }: SaveSlot): void {
  const when = new Date(savedAt).toISOString().slice(0, 16).replace(/\D/g, "-");
  download(`save-${when}${SAVE_EXTENSION}`, withoutOthersChat(bytes), "application/octet-stream");
}

export function pickSave(take: (file: File) => void): void {
  pickFiles({ accept: SAVE_EXTENSION }, ([file]) => take(file));
}
