// The stored form of the settings. Whatever is missing, damaged or of another version takes its default.
import { MOST_SEATS } from "../../features/modes/index.ts";
import { DOCUMENT_VERSION, type Fields, fieldsOf } from "../../session/player-data/documents.ts";
import { QUALITIES, type Settings, TEXT_SIZES } from "../../ui/settings.ts";
import { isBindable, UNBOUND } from "../../view/input/bindings.ts";
import { journal } from "../journal.ts";
import type { Documents } from "./documents.ts";

export const DEFAULTS: Settings = {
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
  keys: {},
  buttons: {},
};

function within(value: unknown, most: number, otherwise: number): number {
  return typeof value === "number" && value >= 0 && value <= most ? value : otherwise;
}

function isChoice(entry: [string, unknown]): entry is [string, string] {
  const [, code] = entry;
  return typeof code === "string" && (code === UNBOUND || isBindable(code));
}

export function settingsIn(stored: Fields, defaults = DEFAULTS): Settings {
  const { version, volume, music, shake, look, flashing, captions, textSize, quality, language, crewmates } = stored;
  if (version !== DOCUMENT_VERSION) return defaults;
  return {
    volume: within(volume, 1, defaults.volume),
    shake: within(shake, 1, defaults.shake),
    look: within(look, 1, defaults.look),
    // A player who turned the sound off before the game had music gets no music either.
    music: within(music, 1, volume === 0 ? 0 : defaults.music),
    flashing: typeof flashing === "boolean" ? flashing : defaults.flashing,
    captions: typeof captions === "boolean" ? captions : defaults.captions,
    textSize: TEXT_SIZES.find((known) => known === textSize) ?? defaults.textSize,
    quality: QUALITIES.find((known) => known === quality) ?? defaults.quality,
    language: typeof language === "string" ? language : defaults.language,
    crewmates: Math.floor(within(crewmates, MOST_SEATS - 1, defaults.crewmates)),
    keys: Object.fromEntries(Object.entries(fieldsOf(stored.keys)).filter(isChoice)),
    buttons: Object.fromEntries(Object.entries(fieldsOf(stored.buttons)).filter(isChoice)),
  };
}

export async function saveSettings(documents: Documents, change: Partial<Settings>): Promise<void> {
  try {
    await documents.change("settings", change);
  } catch (error) {
    journal.write("warn", "storage", `The settings hold only until this page is closed: ${error}`);
  }
}
