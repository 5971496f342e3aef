// A bug report is a file that the player may look into and pass on. Nothing is sent anywhere.

import { strToU8, zipSync } from "fflate";
import type { Settings } from "../ui/settings.ts";
import { download } from "./files.ts";
import { journal } from "./journal.ts";
import type { Match } from "./match.ts";

export function saveBugReport({ game, recorder }: Match, settings: Settings): void {
  const recording = recorder.recording();
  const page = { browser: navigator.userAgent, window: [innerWidth, innerHeight, devicePixelRatio], settings };
  const zip = zipSync({
    "log.txt": strToU8(journal.text),
    "mods.json": strToU8(JSON.stringify(recording.madeWith ?? [], null, 2)),
    "page.json": strToU8(JSON.stringify(page, null, 2)),
    "recording.json": strToU8(JSON.stringify(recording)),
  });
  download(`hulljack-report-${game.seed}-${game.tick}.zip`, zip, "application/zip");
}
