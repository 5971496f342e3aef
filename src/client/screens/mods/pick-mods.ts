import { pickFiles } from "../../storage/file-transfer.ts";
import { type ModUpload, pickedUpload, zipUpload } from "./mod-upload.ts";

export function pickMods(kind: "folder" | "zip", take: (uploads: ModUpload[]) => void): void {
  if (kind === "folder") pickFiles({ webkitdirectory: true }, (files) => take([pickedUpload(files)]));
  else pickFiles({ accept: ".zip", multiple: true }, (files) => take(files.map(zipUpload)));
}
