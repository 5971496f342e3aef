// Downloading and picking recording files.
import type { Recording } from "../../../session/replay/recording.ts";
import { download, pickFiles } from "../../storage/file-transfer.ts";

export const RECORDING_TYPE = "application/json";

export function saveRecording(recording: Recording): void {
  const { start, hashes } = recording;
  const name = `hulljack-${start.seed}-${start.tick + (hashes.at(-1)?.[0] ?? 0)}.json`;
  download(name, JSON.stringify(recording), RECORDING_TYPE);
}

export function pickRecording(take: (file: File) => void): void {
  pickFiles({ accept: ".json" }, ([file]) => take(file));
}
