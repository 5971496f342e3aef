// Start-up loading: fetches the packs, opens the player's data and the display, and loads the content.
import { featureViews } from "../../features/views.ts";
import { heistViews } from "../../heist/views.ts";
import { CodeModLoader } from "../../session/code-mods.ts";
import { loadFonts } from "../i18n/fonts.ts";
import { clientMessages } from "../i18n/localizer.ts";
import { keyboardLayout } from "../input/input-labels.ts";
import { Display } from "../render/display.ts";
import { FolderError } from "../storage/errors.ts";
import { InstalledMods } from "../storage/mods/installed-mods.ts";
import { openPlayerData, type PlayerData } from "../storage/player-data.ts";
import { PlayerIdentity } from "../storage/player-identity.ts";
import { CopyOnWriteStore } from "../storage/saves/copy-on-write-store.ts";
import { SaveSlots } from "../storage/saves/save-slots.ts";
import type { PlayerSettings } from "../storage/settings.ts";
import { DEFAULT_SETTINGS, parseSettings } from "../storage/stored-settings.ts";
import { fetchCodeMods } from "./code-mods.ts";
import { fetchServerInfo, LoadedPacks, type PackEntry, type ServerInfo } from "./loaded-packs.ts";
import { pageLog } from "./log.ts";
import { UserFacingError } from "./user-facing-error.ts";

async function loadSettings({ documents }: PlayerData): Promise<PlayerSettings> {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return parseSettings(
    await documents.read("settings"),
    calm ? { ...DEFAULT_SETTINGS, shake: 0, flashing: false } : DEFAULT_SETTINGS,
  );
}

/** Fetches the packs and reads the player's data. The display opens meanwhile, as soon as its quality is known. */
export async function loadStartupData(surface: HTMLElement, screens: HTMLElement) {
  const opening = openPlayerData();
  const settings = opening.then(loadSettings);
  const stored = Promise.all([fetchServerInfo(), opening]).then(async ([site, data]) => {
    const { saves, "dev-saves": copies } = data.saves;
    const slots = new SaveSlots(site.hotReloads ? new CopyOnWriteStore(saves, copies) : saves);
    const [installedMods, identity] = await Promise.all([
      InstalledMods.open(site.served, data.mods),
      PlayerIdentity.load(data.documents),
      slots.refresh(),
    ]);
    return { site, data, slots, installedMods, identity, settings: await settings };
  });
  const display = settings.then(({ quality }) => Display.open(surface, screens, quality));
  return Promise.all([stored, display, keyboardLayout(), loadFonts()]).catch((error) => {
    throw error instanceof FolderError ? new UserFacingError("folder", error.message) : error;
  });
}

/** Loads the served packs, followed by the mods that the player has turned on, and lists the views of those that load. */
export async function loadGame({ served, hasCode }: ServerInfo, mods: readonly PackEntry[]) {
  const codeMods = hasCode ? await fetchCodeMods() : [];
  const loadedPacks = new LoadedPacks(new CodeModLoader(codeMods, clientMessages), served, mods);
  for (const problem of loadedPacks.problemReports) pageLog.write("warn", "packs", problem);
  const inUse = codeMods.filter((mod) => loadedPacks.playable.packs.some(({ id }) => id === mod.id));
  return { loadedPacks, views: [...featureViews, ...heistViews, ...inUse.flatMap(({ view }) => view ?? [])] };
}
