// Keeps the settings in the browser. Whatever is missing, damaged or of another version takes its default.
import { MOST_SEATS } from "../features/modes/index.ts";
import { QUALITIES, type Settings, TEXT_SIZES } from "../ui/settings.ts";
import { isBindable, UNBOUND } from "../view/input/bindings.ts";
import { journal } from "./journal.ts";

const KEY = "hulljack.settings";
const VERSION = 1;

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

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? { ...value } : {};
}

function recordIn(storage: Pick<Storage, "getItem">): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(storage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

function within(value: unknown, most: number, otherwise: number): number {
  return typeof value === "number" && value >= 0 && value <= most ? value : otherwise;
}

function isChoice(entry: [string, unknown]): entry is [string, string] {
  const [, code] = entry;
  return typeof code === "string" && (code === UNBOUND || isBindable(code));
}

/** `storage` is a function because a browser that forbids storing throws on the mere mention of it. */
export function loadSettings(storage: () => Pick<Storage, "getItem">, defaults = DEFAULTS): Settings {
  try {
    const {
      version,
      volume,
      music,
      shake,
      look,
      flashing,
      captions,
      textSize,
      quality,
      language,
      crewmates,
      keys,
      buttons,
    } = recordIn(storage());
    if (version !== VERSION) return defaults;
    return {
      volume: within(volume, 1, defaults.volume),
      shake: within(shake, 1, defaults.shake),
      look: within(look, 1, defaults.look),
      // Whoever turned the sound off before there was music gets none.
      music: within(music, 1, volume === 0 ? 0 : defaults.music),
      flashing: typeof flashing === "boolean" ? flashing : defaults.flashing,
      captions: typeof captions === "boolean" ? captions : defaults.captions,
      textSize: TEXT_SIZES.find((known) => known === textSize) ?? defaults.textSize,
      quality: QUALITIES.find((known) => known === quality) ?? defaults.quality,
      language: typeof language === "string" ? language : defaults.language,
      crewmates: Math.floor(within(crewmates, MOST_SEATS - 1, defaults.crewmates)),
      keys: Object.fromEntries(Object.entries(fieldsOf(keys)).filter(isChoice)),
      buttons: Object.fromEntries(Object.entries(fieldsOf(buttons)).filter(isChoice)),
    };
  } catch {
    return defaults;
  }
}

/** Only the change is written, onto what is stored now, since another tab may have saved its own. */
export function saveSettings(storage: () => Pick<Storage, "getItem" | "setItem">, change: Partial<Settings>): void {
  try {
    const stored = recordIn(storage());
    if (typeof stored.version === "number" && stored.version > VERSION)
      throw new Error("a later release has stored its own");
    const kept = stored.version === VERSION ? stored : {};
    storage().setItem(KEY, JSON.stringify({ ...kept, ...change, version: VERSION }));
  } catch (error) {
    journal.write("warn", "storage", `The settings hold only until this page is closed: ${error}`);
  }
}
