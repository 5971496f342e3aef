// A bug report is a file that the player may look into and pass on. Nothing is sent anywhere.

import { strToU8, zipSync } from "fflate";
import type { Recording } from "../../session/replay/recording.ts";
import { download } from "../storage/file-transfer.ts";
import type { PlayerSettings } from "../storage/settings.ts";
import type { Match } from "./match.ts";

/** An error may quote an address, and the fragment of the page's own address can hold the secret that opens its saves. */
export function withoutFragments(log: string): string {
  return log.replace(/(\bhttps?:\/\/[^\s#]*)#[^\s"')]*/g, "$1");
}

export function saveBugReport({ game }: Match, settings: PlayerSettings, recording: Recording, log: string): void {
  const window = [innerWidth, innerHeight, devicePixelRatio];
  const page = { browser: navigator.userAgent, window, settings, personalMods: game.content.personalPacks };
  const zip = zipSync({
    "log.txt": strToU8(withoutFragments(log)),
    "mods.json": strToU8(JSON.stringify(recording.madeWith ?? [], null, 2)),
    "page.json": strToU8(JSON.stringify(page, null, 2)),
    "recording.json": strToU8(JSON.stringify(recording)),
  });
  download(`hulljack-report-${game.seed}-${game.tick}.zip`, zip, "application/zip");
}
