// How the game responds when the player switches away from the page or closes it.
import type { SavesController } from "../screens/saves/saves-controller.ts";
import type { App } from "./app.ts";
import type { CrashHandler } from "./crash-handler.tsx";

export function pauseWhenAway(app: Pick<App, "solo" | "pause">): void {
  addEventListener("blur", () => app.solo && app.pause());
  document.addEventListener("visibilitychange", () => document.hidden && app.solo && app.pause());
}

/** A game that has crashed may be in mid-tick and must not overwrite its last save, so these listeners are guarded. */
export function saveWhenAway(saves: SavesController, crashes: CrashHandler): void {
  addEventListener(
    "pagehide",
    crashes.guard(() => saves.saveNow()),
  );
  addEventListener(
    "beforeunload",
    crashes.guard((event: Event) => {
      saves.saveNow();
      if (saves.hasUnsavedProgress) event.preventDefault();
    }),
  );
  document.addEventListener(
    "visibilitychange",
    crashes.guard(() => (document.hidden ? saves.saveNow() : saves.slots.refresh())),
  );
}
