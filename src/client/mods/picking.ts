import { pickFiles } from "../files.ts";
import { type Offer, pickedOffer, zipOffer } from "./intake.ts";

export function pick(kind: "folder" | "zip", take: (offers: Offer[]) => void): void {
  if (kind === "folder") pickFiles({ webkitdirectory: true }, (files) => take([pickedOffer(files)]));
  else pickFiles({ accept: ".zip", multiple: true }, (files) => take(files.map(zipOffer)));
}
