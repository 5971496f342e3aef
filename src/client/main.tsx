import { render } from "preact";
import { ModCrashPage } from "../ui/mods/crash.tsx";
import { Feed } from "../ui/online/chat.tsx";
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
import { Pad } from "./pad/pad.tsx";
import { startPhase } from "./phase.ts";
import { Replays } from "./replay/replays.ts";
import { Saves } from "./saves/saves.ts";
import { saveOverlayOf } from "./saves/screens.tsx";
import { Slots } from "./saves/slots.ts";
import { SaveStore } from "./saves/store.ts";
import { screenOf } from "./screens.tsx";
import { seedIn } from "./seed.ts";
import { Shell } from "./shell.ts";
import { DEFAULTS, loadSettings } from "./storage.ts";
import { Theatre } from "./theatre.ts";

const surface = document.getElementById("stage") as HTMLElement;
const screens = document.getElementById("screens") as HTMLElement;
const words = new Words();
let stopped = false;
/** Whether any of the player's own mods is on, and so may be what has stopped the game. */
let modded = () => false;
/** A context that is lost in the middle of a frame can make Phaser throw, which is nobody's bug. */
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

async function gatherPacks() {
  const site = await fetchSite();
  return { ...site, shelf: await Shelf.open(site.served) };
}

async function start(): Promise<{ mods: ModManager; replays: Replays; saves: Saves }> {
  const seed = seedIn(location.search);
  if (Number.isNaN(seed)) throw new Trouble("seed", location.search);
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const settings = loadSettings(() => localStorage, calm ? { ...DEFAULTS, shake: 0, flashing: false } : DEFAULTS);
  const slots = new Slots(new SaveStore());
  const [{ served, developing, hasRooms, shelf }, display, layout] = await Promise.all([
    gatherPacks(),
    Display.open(surface, screens, settings.quality),
    keyboardLayout(),
    loadFonts(),
    slots.refresh(),
  ]);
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
  const coop: Coop = new Coop(shell, slots, new Identity());
  const saves: Saves = new Saves(shell, slots);
  const replays: Replays = new Replays(shell, () => coop.view !== undefined);
  const pad: Pad = new Pad(shell, screens);
  const developer = developing ? new Developer(shell) : undefined;
  const loop = new Loop(shell, developer?.hold);

  attachKeyboard(shell.input);
  attachMouse(shell.input, surface);
  display.onLossOrReturn(() => shell.pause());
  // A developer goes to the editor in order to watch the game change.
  if (!developing) {
    window.addEventListener("blur", () => shell.solo && shell.pause());
    document.addEventListener("visibilitychange", () => document.hidden && shell.solo && shell.pause());
  }
  // A game that has crashed may be in mid-tick, and must not take the place of its last save.
  window.addEventListener("pagehide", () => stopped || saves.saveNow());
  document.addEventListener("visibilitychange", () => stopped || (document.hidden ? saves.saveNow() : slots.refresh()));
  setInterval(() => stopped || saves.watch(coop.history), TICK_MS);
  setInterval(() => stopped || (replays.viewer ?? loop).advance(), TICK_MS);
  display.onFrame(
    (deltaMs) => stopped || (replays.viewer ?? loop).drawStage(deltaMs),
    (deltaMs) => stopped || loop.drawHud(deltaMs),
  );
  window.hulljack = handleOf(shell, replays);
  if (hasRooms) coop.followLink();
  onChange();
  return { mods, replays, saves };
}

// An error that has no object comes from elsewhere, such as an extension.
window.addEventListener("error", ({ error }) => error && stop(error));
const started = start()
  .catch(stop)
  .finally(() => document.getElementById("loading")?.remove());
// What is dropped while the game starts waits for it.
const once = (work: (game: Awaited<ReturnType<typeof start>>) => unknown) =>
  started.then((game) => game && !stopped && work(game));
watchDrops({
  recording: (file) => once(({ replays }) => replays.openFile(file)),
  save: (file) => once(({ saves }) => saves.import(file)),
  mods: (offers) => once(({ mods }) => mods.add(offers)),
  hover: (hovering) => once(({ mods }) => mods.show({ hovering })),
});
