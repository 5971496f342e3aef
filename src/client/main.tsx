// The browser's entry point. It loads the packs and the player's data, creates the app and its screens, and starts the
// loop.

import { render } from "preact";
import { featureViews } from "../features/views.ts";
import { heistViews } from "../heist/views.ts";
import { activeScreenOf } from "./app/active-screen.tsx";
import { App } from "./app/app.ts";
import { debugHandleOf } from "./app/debug-handle.ts";
import { ErrorPage } from "./app/error-page.tsx";
import { watchDrops } from "./app/file-drops.ts";
import { GameLoop } from "./app/game-loop.ts";
import { loadGame, loadStartupData } from "./app/load-game.ts";
import { startPhase } from "./app/profiling.ts";
import { seedIn } from "./app/seed.ts";
import { TICK_MS } from "./app/tick-clock.ts";
import { watchOwnErrors } from "./app/uncaught-errors.ts";
import { UserFacingError } from "./app/user-facing-error.ts";
import { Localizer } from "./i18n/localizer.ts";
import { withLanguageIn } from "./i18n/page-language.ts";
import { dropDoubleClicks } from "./input/double-clicks.ts";
import { attachMouseLook } from "./input/first-person.ts";
import { GamepadController } from "./input/gamepad/gamepad-controller.tsx";
import { InputLabels } from "./input/input-labels.ts";
import { attachKeyboard } from "./input/keyboard.ts";
import { attachMouse } from "./input/mouse.ts";
import { GamePresenter } from "./render/game-presenter.ts";
import { modOverlayOf } from "./screens/mods/index.tsx";
import { ModCrashPage } from "./screens/mods/mod-crash-page.tsx";
import { ModManager } from "./screens/mods/mod-manager.ts";
import { areModsDisabled, restartWithMods } from "./screens/mods/safe-mode.ts";
import { ChatFeed } from "./screens/online/chat.tsx";
import { OnlineController } from "./screens/online/online-controller.ts";
import { ReplayController } from "./screens/replay/replay-controller.ts";
import { saveOverlayOf } from "./screens/saves/index.tsx";
import { SavesController } from "./screens/saves/saves-controller.ts";
import { DevClient } from "./screens/workshop/dev-client.ts";
import { devOverlayOf } from "./screens/workshop/dev-overlay.tsx";
import { reloadOnNewSecret } from "./storage/secret.ts";
import { saveSettings } from "./storage/stored-settings.ts";

const surface = document.getElementById("stage") as HTMLElement;
const screens = document.getElementById("screens") as HTMLElement;
const words = new Localizer();
let stopped = false;
/** Whether any of the player's own mods is on, and so may be what has stopped the game. */
let isModded = () => false;
/** Losing a WebGL context in the middle of a frame can make Phaser throw, which should not be reported as a crash. */
let isContextLost = () => false;

/** Ends the game with a page that says why. */
function stop(error: unknown): void {
  if (stopped) return;
  stopped = true;
  console.error(error instanceof UserFacingError ? `${error.kind}: ${error.message}` : error);
  const details =
    error instanceof Error
      ? [...new Set([String(error), ...(error.stack?.split("\n") ?? [])])].join("\n")
      : String(error);
  const trouble =
    error instanceof UserFacingError ? error : new UserFacingError(isContextLost() ? "graphics" : "crash", details);
  render(
    trouble.kind === "crash" && isModded() ? (
      <ModCrashPage words={words} details={details} onWithoutMods={() => restartWithMods("off")} />
    ) : (
      <ErrorPage error={trouble} words={words} />
    ),
    screens,
  );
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

async function start(): Promise<{ mods: ModManager; replays: ReplayController; saves: SavesController }> {
  const seed = seedIn(location.search);
  if (Number.isNaN(seed)) throw new UserFacingError("seed", location.search);
  const [{ site, data, slots, installedMods, identity, settings }, display, layout] = await loadStartupData(
    surface,
    screens,
  );
  const { developing, hasRooms } = site;
  isContextLost = () => display.isContextLost;
  const modsDisabled = areModsDisabled();
  isModded = () => !modsDisabled && installedMods.anyOn;
  const { loadedPacks } = await loadGame(site, modsDisabled ? [] : installedMods.modList(site.served).enabled);
  const { content } = loadedPacks.playable;
  words.setPhrases(content.phrases);
  const onChange = () => {
    if (stopped) return;
    startPhase("screens");
    syncPointerLock();
    render(
      <>
        {app.match && coop.view && <ChatFeed room={coop.view} words={words} />}
        {activeScreenOf(app, mods, coop, replays, saves)}
        {modOverlayOf(mods)}
        {saveOverlayOf(saves)}
        {pad.overlay}
        {developer && devOverlayOf(developer)}
      </>,
      screens,
    );
  };
  const presenter = new GamePresenter(display, loadedPacks, words, [...featureViews, ...heistViews]);
  const app: App = new App(
    {
      loadedPacks,
      developing,
      hasRooms,
      words,
      labels: new InputLabels(content, words, layout),
      presenter,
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
  const syncPointerLock = attachMouseLook(app, surface);
  const mods: ModManager = new ModManager(app, installedMods, modsDisabled);
  const coop: OnlineController = new OnlineController(app, slots, identity);
  const saves: SavesController = new SavesController(app, slots, {
    folder: data.folder,
    isDevCopy: site.hotReloads,
    isLocalGuest: site.nearDataFolder && !data.folder,
  });
  const replays: ReplayController = new ReplayController(app, () => coop.view !== undefined);
  const pad: GamepadController = new GamepadController(app, screens);
  const developer = developing ? new DevClient(app) : undefined;
  const loop = new GameLoop(app, developer?.time);

  attachKeyboard(app.input);
  attachMouse(app.input, surface);
  display.onContextChange(() => app.pause());
  // A developer switches to the editor in order to watch the game change, so their page does not pause.
  if (!developing) {
    window.addEventListener("blur", () => app.solo && app.pause());
    document.addEventListener("visibilitychange", () => document.hidden && app.solo && app.pause());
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
    untilStopped(() => saves.update(coop.history)),
    TICK_MS,
  );
  setInterval(
    untilStopped(() => (replays.viewer ?? loop).advance()),
    TICK_MS,
  );
  display.onFrame(
    untilStopped((deltaMs: number) => (replays.viewer ?? loop).drawWorld(deltaMs)),
    untilStopped((deltaMs: number) => loop.drawHud(deltaMs)),
  );
  window.hulljack = debugHandleOf(app, replays);
  if (hasRooms) coop.openRoomFromUrl();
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
const whenStarted = (work: (game: Awaited<ReturnType<typeof start>>) => unknown) =>
  started.then((game) => game && !stopped && work(game));
watchDrops({
  recording: (file) => whenStarted(({ replays }) => replays.openFile(file)),
  save: (file) => whenStarted(({ saves }) => saves.import(file)),
  mods: (offers) => whenStarted(({ mods }) => mods.add(offers)),
  hover: (hovering) => whenStarted(({ mods }) => mods.show({ hovering })),
});
