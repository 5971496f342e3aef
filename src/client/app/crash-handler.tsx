import { render } from "preact";
import { ModCrashPage } from "../screens/mods/mod-crash-page.tsx";
import { ErrorPage } from "./error-page.tsx";
import { UserFacingError } from "./user-facing-error.ts";

/** The handler of fatal errors, which stops the game and replaces every screen with a page that says why. */
export class CrashHandler {
  stopped = false;
  /** Whether any of the player's own mods is on, and so may be what has stopped the game. */
  isModded = () => false;
  /** Losing a WebGL context in the middle of a frame can make Phaser throw, which should not be reported as a crash. */
  isContextLost = () => false;

  /** Uncaught errors stop the game too, except those of browser extensions, which also run scripts in the page. */
  constructor(private readonly root: HTMLElement) {
    const ownFolder = import.meta.url.slice(0, import.meta.url.lastIndexOf("/") + 1);
    addEventListener("error", ({ error, filename }) => error && filename.startsWith(ownFolder) && this.stop(error));
  }

  stop(error: unknown): void {
    if (this.stopped) return;
    this.stopped = true;
    console.error(error instanceof UserFacingError ? `${error.kind}: ${error.message}` : error);
    const details =
      error instanceof Error
        ? [...new Set([String(error), ...(error.stack?.split("\n") ?? [])])].join("\n")
        : String(error);
    const shown =
      error instanceof UserFacingError
        ? error
        : new UserFacingError(this.isContextLost() ? "graphics" : "crash", details);
    render(
      shown.kind === "crash" && this.isModded() ? <ModCrashPage details={details} /> : <ErrorPage error={shown} />,
      this.root,
    );
  }

  /** Wraps work that must end once the game has stopped. Any error in it stops the game, as a tick may be half done. */
  guard<Args extends unknown[]>(work: (...args: Args) => unknown): (...args: Args) => void {
    return (...args) => {
      try {
        if (!this.stopped) work(...args);
      } catch (error) {
        this.stop(error);
      }
    };
  }
}
