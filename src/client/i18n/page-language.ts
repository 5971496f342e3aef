import { languageTag } from "../../engine/packs/translations/ids.ts";
import type { Translation } from "../../engine/runtime/content.ts";
import type { PlayerSettings } from "../storage/settings.ts";
import { Localizer } from "./localizer.ts";

/** The localizer for all text on this page, which has one language at a time. */
export const words = new Localizer();

/** `?language=es` in the page's URL overrides the setting, until the player changes the setting. */
export function withLanguageIn(search: string, settings: PlayerSettings): PlayerSettings {
  return { ...settings, language: languageTag(new URLSearchParams(search).get("language") ?? "") ?? settings.language };
}

/** `chosen` is the setting. Where it is empty, or no pack has that language, the browser's languages decide. */
export function applyLanguage(chosen: string, translations: readonly Translation[]): void {
  words.setLanguage([chosen, ...navigator.languages], translations);
  document.documentElement.lang = words.language;
}
