// The browser's entry point. It loads the packs and the player's data, creates the app and its screens, and starts the
// loop.

import { render } from "preact";
import { App } from "./app/app.ts";
import { CrashHandler } from "./app/crash-handler.tsx";
import { debugHandleOf } from "./app/debug-handle.ts";
import { watchDrops } from "./app/file-drops.ts";
import { GameLoop } from "./app/game-loop.ts";
import { loadGame, loadStartupData } from "./app/load-game.ts";
import { pauseWhenAway, saveWhenAway } from "./app/page-events.ts";
import { ScreenRoot } from "./app/screen-root.tsx";
import { seedIn } from "./app/seed.ts";
import { TICK_MS } from "./app/tick-clock.ts";
import { UserFacingError } from "./app/user-facing-error.ts";
import { withLanguageIn, words } from "./i18n/page-language.ts";
import { dropDoubleClicks } from "./input/double-clicks.ts";
import { attachMouseLook } from "./input/first-person.ts";
import { GamepadController } from "./input/gamepad/gamepad-controller.tsx";
import { InputLabels } from "./input/input-labels.ts";
import { attachKeyboard } from "./input/keyboard.ts";
import { attachMouse } from "./input/mouse.ts";
import { GamePresenter } from "./render/game-presenter.ts";
import { ModManager } from "./screens/mods/mod-manager.ts";
import { areModsDisabled } from "./screens/mods/safe-mode.ts";
import { OnlineController } from "./screens/online/online-controller.ts";
import { OptionsController } from "./screens/options/options-controller.ts";
import { ReplayController } from "./screens/replay/replay-controller.ts";
import { SavesController } from "./screens/saves/saves-controller.ts";
import { DevClient } from "./screens/workshop/dev-client.ts";
import { reloadOnNewSecret } from "./storage/secret.ts";
import { saveSettings } from "./storage/stored-settings.ts";

const surface = document.getElementById("stage") as HTMLElement;
const screens = document.getElementById("screens") as HTMLElement;
const crashes = new CrashHandler(screens);

async function start() {
  const seed = seedIn(location.search);
  if (Number.isNaN(seed)) throw new UserFacingError("seed", location.search);
  const [{ site, data, slots, installedMods, identity, settings }, display, layout] = await loadStartupData(
    surface,
    document.getElementById("interface") as HTMLElement,
  );
  const { developing, hasRooms } = site;
  crashes.isContextLost = () => display.isContextLost;
  const modsDisabled = areModsDisabled();
  crashes.isModded = () => !modsDisabled && installedMods.anyOn;
  const { loadedPacks, views } = await loadGame(site, modsDisabled ? [] : installedMods.modList(site.served).enabled);
  const presenter = new GamePresenter(display, loadedPacks, words, views);
  const app = new App(
    {
      loadedPacks,
      developing,
      labels: new InputLabels(loadedPacks.playable.content, layout),
      presenter,
      views,
      seed,
      onSettingsChange: (change) => void saveSettings(data.documents, change),
      onQuit: () => {
        online.leave();
        mods.install();
      },
    },
    withLanguageIn(location.search, settings),
  );
  const mods: ModManager = new ModManager(app, installedMods, modsDisabled);
  const online: OnlineController = new OnlineController(app, slots, identity);
  const saves = new SavesController(app, slots, {
    folder: data.folder,
    isDevCopy: site.hotReloads,
    isLocalGuest: site.nearDataFolder && !data.folder,
  });
  const replays = new ReplayController(app, () => online.view !== undefined);
  const options = new OptionsController(app, online, saves);
  const pad = new GamepadController(app, screens);
  const developer = developing ? new DevClient(app) : undefined;
  const loop = new GameLoop(app, developer?.time);

  attachMouseLook(app, surface);
  attachKeyboard(app.input);
  attachMouse(app.input, surface);
  const showGraphicsLoss = () => {
    app.screens.set("graphicsLost", display.isContextLost);
    app.presenter.hideHud();
    app.pause();
  };
  display.onContextChange(showGraphicsLoss);
  showGraphicsLoss();
  // A developer switches to the editor in order to watch the game change, so their page does not pause.
  if (!developing) pauseWhenAway(app);
  saveWhenAway(saves, crashes);
  // The player may have been away to copy a mod or a save into the data folder.
  window.addEventListener("focus", () => {
    if (!data.folder) return;
    mods.readAgain();
    void slots.refresh();
  });
  const onTimer = () => {
    saves.update(online.history);
    loop.advance();
  };
  setInterval(crashes.guard(onTimer), TICK_MS);
  display.onFrame(
    crashes.guard((deltaMs: number) => loop.drawWorld(deltaMs)),
    crashes.guard((deltaMs: number) => loop.drawHud(deltaMs)),
  );
  window.hulljack = debugHandleOf(app);
  if (hasRooms) online.openRoomFromUrl();
  if (!crashes.stopped)
    render(
      <ScreenRoot
        {...{ app, mods, options, online, replays, saves, pad, developer, hasRooms }}
        isSeeded={seed !== undefined}
      />,
      screens,
    );
  return { mods, replays, saves };
}

reloadOnNewSecret();
dropDoubleClicks(surface);
const started = start()
  .catch((error) => crashes.stop(error))
  .finally(() => document.getElementById("loading")?.remove());
// Files that are dropped during start-up are handled once it has finished.
const whenStarted = (work: (game: Awaited<ReturnType<typeof start>>) => unknown) =>
  started.then((game) => game && !crashes.stopped && work(game));
watchDrops({
  recording: (file) => whenStarted(({ replays }) => replays.openFile(file)),
  save: (file) => whenStarted(({ saves }) => saves.import(file)),
  mods: (offers) => whenStarted(({ mods }) => mods.add(offers)),
  hover: (hovering) =>
    whenStarted(({ mods }) => {
      mods.hovering.value = hovering;
    }),
});
