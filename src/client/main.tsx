// The browser's entry point. It loads the packs and the player's data, creates the app and its screens, and starts the
// loop.
import { render } from "preact";
import { ModCrashPage } from "../ui/mods/crash.tsx";
import { Feed } from "../ui/online/chat.tsx";
import type { Settings } from "../ui/settings.ts";
import { Trouble, TroublePage } from "../ui/trouble.tsx";
import { attachKeyboard } from "../view/input/keyboard.ts";
import { keyboardLayout, Labels } from "../view/input/labels.ts";
import { attachMouse } from "../view/input/mouse.ts";
import { loadFonts } from "../view/text/fonts.ts";
import { ownWords, Words } from "../view/text/words.ts";
import { TICK_MS } from "./clock.ts";
import { Developer } from "./dev/developer.ts";
import { overlayOf } from "./dev/overlay.tsx";
import { Display } from "./display.ts";
import { dropDoubleClicks } from "./double-clicks.ts";
import { watchDrops } from "./drops.ts";
import { attachMouseLook } from "./first-person.ts";
import { handleOf } from "./handle.ts";
import { journal } from "./journal.ts";
import { withLanguageIn } from "./language.ts";
import { fetchSite, Library } from "./library.ts";
import { Loop } from "./loop.ts";
import { ModManager } from "./mods/manager.ts";
import { modsHeldBack, restart } from "./mods/rescue.ts";
import { modOverlayOf } from "./mods/screens.tsx";
import { Shelf } from "./mods/shelf.ts";
import { Coop } from "./online/coop.ts";
import { Identity } from "./online/identity.ts";
import { watchOwnErrors } from "./own-errors.ts";
import { Pad } from "./pad/pad.tsx";
import { startPhase } from "./phase.ts";
import { Replays } from "./replay/replays.ts";
import { CopyOnWriteStore } from "./saves/copy-on-write-store.ts";
import { Saves } from "./saves/saves.ts";
import { saveOverlayOf } from "./saves/screens.tsx";
import { Slots } from "./saves/slots.ts";
import { screenOf } from "./screens.tsx";
import { seedIn } from "./seed.ts";
import { Shell } from "./shell.ts";
import { FolderError } from "./storage/errors.ts";
import { openPlayerData, type PlayerData } from "./storage/player-data.ts";
import { reloadOnNewSecret } from "./storage/secret.ts";
import { DEFAULTS, saveSettings, settingsIn } from "./storage/settings.ts";
import { Theatre } from "./theatre.ts";

const surface = document.getElementById("stage") as HTMLElement;
const screens = document.getElementById("screens") as HTMLElement;
const words = new Words();
let stopped = false;
/** Whether any of the player's own mods is on, and so may be what has stopped the game. */
let modded = () => false;
/** Losing a WebGL context in the middle of a frame can make Phaser throw, which should not be reported as a crash. */
let blinded = () => false;

/** Ends the game with a page that says why. */
function stop(error: unknown): void {
  if (stopped) return;
  stopped = true;
  console.error(error instanceof Trouble ? `${error.kind}: ${error.message}` : error);
  const details =
    error instanceof Error
      ? [...new Set([String(error), ...(error.stack?.split("\n") ?? [])])].join("\n")
      : String(error);
  const trouble = error instanceof Trouble ? error : new Trouble(blinded() ? "graphics" : "crash", details);
  render(
    trouble.kind === "crash" && modded() ? (
      <ModCrashPage words={words} details={details} onWithoutMods={() => restart("off")} />
    ) : (
      <TroublePage trouble={trouble} words={words} />
    ),
    screens,
  );
}

async function loadSettings({ documents }: PlayerData): Promise<Settings> {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return settingsIn(await documents.read("settings"), calm ? { ...DEFAULTS, shake: 0, flashing: false } : DEFAULTS);
}

/** Fetches the packs and reads the player's data. The display opens meanwhile, as soon as its quality is known. */
async function gather() {
  const opening = openPlayerData();
  const settings = opening.then(loadSettings);
  const stored = Promise.all([fetchSite(), opening]).then(async ([site, data]) => {
    const { saves, "dev-saves": copies } = data.saves;
    const slots = new Slots(site.hotReloads ? new CopyOnWriteStore(saves, copies) : saves);
    const [shelf, identity] = await Promise.all([
      Shelf.open(site.served, data.mods),
      Identity.load(data.documents),
      slots.refresh(),
    ]);
    return { site, data, slots, shelf, identity, settings: await settings };
  });
  const display = settings.then(({ quality }) => Display.open(surface, screens, quality));
  return Promise.all([stored, display, keyboardLayout(), loadFonts()]).catch((error) => {
    throw error instanceof FolderError ? new Trouble("folder", error.message) : error;
  });
}

/** Runs the game's periodic work until it stops. Any error there may have left a tick half done, whoever threw it. */
function untilStopped<Args extends unknown[]>(work: (...args: Args) => unknown): (...args: Args) => void {
  return (...args) => {
    try {
      if (!stopped) work(...args);
    } catch (error) {
      stop(error);
    }
  };
}

async function start(): Promise<{ mods: ModManager; replays: Replays; saves: Saves }> {
  const seed = seedIn(location.search);
  if (Number.isNaN(seed)) throw new Trouble("seed", location.search);
  const [{ site, data, slots, shelf, identity, settings }, display, layout] = await gather();
  const { served, developing, hasRooms } = site;
  blinded = () => display.lost;
  const held = modsHeldBack();
  modded = () => !held && shelf.anyOn;
  const library = new Library(served, held ? [] : shelf.lineup(served).wanted, ownWords);
  for (const problem of library.report) journal.write("warn", "packs", problem);
  const { content } = library.playable;
  words.use(content.phrases);
  const onChange = () => {
    if (stopped) return;
    startPhase("screens");
    holdPointer();
    render(
      <>
        {shell.match && coop.view && <Feed room={coop.view} words={words} />}
        {screenOf(shell, mods, coop, replays, saves)}
        {modOverlayOf(mods)}
        {saveOverlayOf(saves)}
        {pad.overlay}
        {developer && overlayOf(developer)}
      </>,
      screens,
    );
  };
  const theatre = new Theatre(display, library, words);
  const shell: Shell = new Shell(
    {
      library,
      developing,
      hasRooms,
      words,
      labels: new Labels(content, words, layout),
      theatre,
      seed,
      onChange,
      onSettingsChange: (change) => void saveSettings(data.documents, change),
      onCrew: () => coop.showCrew(),
      onQuit: () => {
        coop.leave();
        mods.install();
      },
    },
    withLanguageIn(location.search, settings),
  );
  const holdPointer = attachMouseLook(shell, surface);
  const mods: ModManager = new ModManager(shell, shelf, held);
  const coop: Coop = new Coop(shell, slots, identity);
  const saves: Saves = new Saves(shell, slots, {
    folder: data.folder,
    isDevCopy: site.hotReloads,
    isLocalGuest: site.nearDataFolder && !data.folder,
  });
  const replays: Replays = new Replays(shell, () => coop.view !== undefined);
  const pad: Pad = new Pad(shell, screens);
  const developer = developing ? new Developer(shell) : undefined;
  const loop = new Loop(shell, developer?.hold);

  attachKeyboard(shell.input);
  attachMouse(shell.input, surface);
  display.onLossOrReturn(() => shell.pause());
  // A developer switches to the editor in order to watch the game change, so their page does not pause.
  if (!developing) {
    window.addEventListener("blur", () => shell.solo && shell.pause());
    document.addEventListener("visibilitychange", () => document.hidden && shell.solo && shell.pause());
  }
  // The player may have been away to copy a mod or a save into the data folder.
  window.addEventListener("focus", () => {
    if (!data.folder) return;
    mods.readAgain();
    void slots.refresh();
  });
  // A game that has crashed may be in mid-tick, and must not overwrite its last save.
  window.addEventListener(
    "pagehide",
    untilStopped(() => saves.saveNow()),
  );
  window.addEventListener(
    "beforeunload",
    untilStopped((event: Event) => {
      saves.saveNow();
      if (saves.hasUnsavedProgress) event.preventDefault();
    }),
  );
  document.addEventListener(
    "visibilitychange",
    untilStopped(() => (document.hidden ? saves.saveNow() : slots.refresh())),
  );
  setInterval(
    untilStopped(() => saves.watch(coop.history)),
    TICK_MS,
  );
  setInterval(
    untilStopped(() => (replays.viewer ?? loop).advance()),
    TICK_MS,
  );
  display.onFrame(
    untilStopped((deltaMs: number) => (replays.viewer ?? loop).drawStage(deltaMs)),
    untilStopped((deltaMs: number) => loop.drawHud(deltaMs)),
  );
  window.hulljack = handleOf(shell, replays);
  if (hasRooms) coop.followLink();
  onChange();
  return { mods, replays, saves };
}

watchOwnErrors(stop);
reloadOnNewSecret();
dropDoubleClicks(surface);
const started = start()
  .catch(stop)
  .finally(() => document.getElementById("loading")?.remove());
// Files that are dropped during start-up are handled once it has finished.
const once = (work: (game: Awaited<ReturnType<typeof start>>) => unknown) =>
  started.then((game) => game && !stopped && work(game));
watchDrops({
  recording: (file) => once(({ replays }) => replays.openFile(file)),
  save: (file) => once(({ saves }) => saves.import(file)),
  mods: (offers) => once(({ mods }) => mods.add(offers)),
  hover: (hovering) => once(({ mods }) => mods.show({ hovering })),
});
