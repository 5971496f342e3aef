// How recordings leave the page and enter it.
import type { Recording } from "../../session/recording.ts";

const TYPE = "application/json";

export function saveRecording(recording: Recording): void {
  const { start, hashes } = recording;
  const download = `hulljack-${start.seed}-${start.tick + (hashes.at(-1)?.[0] ?? 0)}.json`;
  const href = URL.createObjectURL(new Blob([JSON.stringify(recording)], { type: TYPE }));
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}

export function pickRecording(take: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  input.addEventListener("change", () => input.files?.[0] && take(input.files[0]));
  input.click();
}

/** A lone JSON file is never a mod, so it is taken before the mod manager hears of it. */
export function watchRecordingDrops(take: (file: File) => void): void {
  const claim = (event: DragEvent) => {
    const [item, other] = event.dataTransfer?.items ?? [];
    if (other || item?.kind !== "file" || item.type !== TYPE) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const file = event.type === "drop" && item.getAsFile();
    if (file) take(file);
  };
  for (const type of ["dragenter", "drop"] as const) window.addEventListener(type, claim, { capture: true });
}
