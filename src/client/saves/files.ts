// How saves leave the page and enter it.
import type { Slot } from "./store.ts";

const ENDING = ".hulljack";

export function exportSave({ bytes, savedAt }: Slot): void {
  const download = `save-${new Date(savedAt).toISOString().slice(0, 16).replace(/\D/g, "-")}${ENDING}`;
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}

export function pickSave(take: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ENDING });
  input.addEventListener("change", () => input.files?.[0] && take(input.files[0]));
  input.click();
}
