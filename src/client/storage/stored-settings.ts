// The stored form of the settings. Whatever is missing, damaged or of another version takes its default.
import { isSkinName } from "../../engine/runtime/saved-types.ts";
import { matchesType } from "../../engine/runtime/value-checks.ts";
import type { OptionValue } from "../../engine/script/option-values.ts";
import { MAX_SEATS } from "../../features/modes/seats.ts";
import { optionValueType } from "../../session/option-choices.ts";
import { DOCUMENT_VERSION, type DocumentFields, fieldsOf } from "../../session/player-data/documents.ts";
import { pageLog } from "../app/log.ts";
import { isBindable, UNBOUND } from "../input/bindings.ts";
import type { DocumentStore } from "./documents.ts";
import { type PlayerSettings, QUALITIES, TEXT_SIZES } from "./settings.ts";

export const DEFAULT_SETTINGS: PlayerSettings = {
  volume: 0.7,
  music: 0.5,
  flashing: true,
  captions: false,
  textSize: 1,
  shake: 1,
  look: 0.5,
  quality: "high",
  language: "",
  crewmates: 1,
  skin: "",
  options: {},
  keys: {},
  buttons: {},
};

function numberInRange(value: unknown, most: number, otherwise: number): number {
  return typeof value === "number" && value >= 0 && value <= most ? value : otherwise;
}

function isBindingEntry(entry: [string, unknown]): entry is [string, string] {
  const [, code] = entry;
  return typeof code === "string" && (code === UNBOUND || isBindable(code));
}

function isOptionEntry(entry: [string, unknown]): entry is [string, OptionValue] {
  return matchesType(entry[1], optionValueType);
}

export function parseSettings(stored: DocumentFields, defaults = DEFAULT_SETTINGS): PlayerSettings {
  const { version, volume, music, shake, look, flashing, captions, textSize, quality, language, crewmates } = stored;
  if (version !== DOCUMENT_VERSION) return defaults;
  return {
    volume: numberInRange(volume, 1, defaults.volume),
    shake: numberInRange(shake, 1, defaults.shake),
    look: numberInRange(look, 1, defaults.look),
    // A player who turned the sound off before the game had music gets no music either.
    music: numberInRange(music, 1, volume === 0 ? 0 : defaults.music),
    flashing: typeof flashing === "boolean" ? flashing : defaults.flashing,
    captions: typeof captions === "boolean" ? captions : defaults.captions,
    textSize: TEXT_SIZES.find((known) => known === textSize) ?? defaults.textSize,
    quality: QUALITIES.find((known) => known === quality) ?? defaults.quality,
    language: typeof language === "string" ? language : defaults.language,
    crewmates: Math.floor(numberInRange(crewmates, MAX_SEATS - 1, defaults.crewmates)),
    skin: isSkinName(stored.skin) ? stored.skin : defaults.skin,
    options: Object.fromEntries(Object.entries(fieldsOf(stored.options)).filter(isOptionEntry)),
    keys: Object.fromEntries(Object.entries(fieldsOf(stored.keys)).filter(isBindingEntry)),
    buttons: Object.fromEntries(Object.entries(fieldsOf(stored.buttons)).filter(isBindingEntry)),
  };
}

export async function saveSettings(documents: DocumentStore, change: Partial<PlayerSettings>): Promise<void> {
  try {
    await documents.change("settings", change);
  } catch (error) {
    pageLog.write("warn", "storage", `The settings hold only until this page is closed: ${error}`);
  }
}
