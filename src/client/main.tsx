import { render } from "preact";
import { Trouble, TroublePage } from "../ui/trouble.tsx";
import { attachKeyboard } from "../view/input/keyboard.ts";
import { keyboardLayout, Labels } from "../view/input/labels.ts";
import { attachMouse } from "../view/input/mouse.ts";
import { loadFonts } from "../view/text/fonts.ts";
import { Words } from "../view/text/words.ts";
import { TICK_MS } from "./clock.ts";
import { Developer } from "./dev/developer.ts";
import { overlayOf } from "./dev/overlay.tsx";
import { Display } from "./display.ts";
import { handleOf } from "./handle.ts";
import { fetchServed, Library } from "./library.ts";
import { screenOf } from "./screens.tsx";
import { seedIn } from "./seed.ts";
import { Shell } from "./shell.ts";
import { DEFAULTS, loadSettings } from "./storage.ts";
import { Theatre } from "./theatre.ts";

const surface = document.getElementById("stage") as HTMLElement;
const screens = document.getElementById("screens") as HTMLElement;
let stopped = false;

/** Ends the game with a page that says why. */
function stop(error: unknown): void {
  if (stopped) return;
  stopped = true;
  console.error(error instanceof Trouble ? `${error.kind}: ${error.message}` : error);
  const details =
    error instanceof Error
      ? [...new Set([String(error), ...(error.stack?.split("\n") ?? [])])].join("\n")
      : String(error);
  render(
    <TroublePage trouble={error instanceof Trouble ? error : new Trouble("crash", details)} words={new Words()} />,
    screens,
  );
}

async function start(): Promise<void> {
  const seed = seedIn(location.search);
  if (Number.isNaN(seed)) throw new Trouble("seed", location.search);
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const settings = loadSettings(() => localStorage, calm ? { ...DEFAULTS, shake: 0 } : DEFAULTS);
  const [{ served, developer: developing }, display, layout] = await Promise.all([
    fetchServed(),
    Display.open(surface, screens, settings.quality),
    keyboardLayout(),
    loadFonts(),
  ]);
  const library = new Library(served);
  for (const problem of library.report) console.warn(problem);
  const { content } = library.playable;
  const words = new Words(content.phrases);
  const onChange = () =>
    stopped ||
    render(
      <>
        {screenOf(shell)}
        {developer && overlayOf(developer)}
      </>,
      screens,
    );
  const theatre = new Theatre(display, library, words);
  const shell: Shell = new Shell(
    { library, developing, words, labels: new Labels(content, words, layout), theatre, seed, onChange },
    settings,
  );
  const developer = developing ? new Developer(shell) : undefined;

  attachKeyboard(shell.input);
  attachMouse(shell.input, surface);
  // A developer goes to the editor in order to watch the game change.
  if (!developing) {
    window.addEventListener("blur", () => shell.pause());
    document.addEventListener("visibilitychange", () => document.hidden && shell.pause());
  }
  setInterval(() => stopped || shell.advance(), TICK_MS);
  display.onFrame(
    (deltaMs) => stopped || shell.drawStage(deltaMs),
    (deltaMs) => stopped || shell.drawHud(deltaMs),
  );
  window.hulljack = handleOf(shell);
  onChange();
}

// An error that has no object comes from elsewhere, such as an extension.
window.addEventListener("error", ({ error }) => error && stop(error));
start()
  .catch(stop)
  .finally(() => document.getElementById("loading")?.remove());
