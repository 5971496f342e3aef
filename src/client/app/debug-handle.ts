import type { Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Game } from "../../engine/runtime/game.ts";
import type { Recording } from "../../session/replay/recording.ts";
import { parseRecording, type ReplayResult, replay } from "../../session/replay/replay.ts";
import type { App } from "./app.ts";
import type { ActiveScreen } from "./screen-stack.ts";

/** `window.hulljack`, for browser tests and the console. It only reads. */
export interface DebugHandle {
  /** Undefined on the title screen. In a replay, this is the replay's game. */
  readonly game: Game | undefined;
  readonly player: Agent | undefined;
  readonly showing: ActiveScreen;
  recording(): Recording | undefined;
  /** Plays a recording's text through, apart from the running game. */
  replay(text: string): ReplayResult;
  /** Where to point, in CSS pixels, to aim at a place. */
  pageOf(at: Point): Point;
}

declare global {
  interface Window {
    hulljack?: DebugHandle;
  }
}

export function debugHandleOf({
  screens,
  loadedPacks,
  presenter,
}: Pick<App, "screens" | "loadedPacks" | "presenter">): DebugHandle {
  return {
    get game() {
      return (screens.open.replay ?? screens.open.play)?.game;
    },
    get player() {
      return (screens.open.replay ?? screens.open.play)?.player;
    },
    get showing() {
      return screens.showing;
    },
    recording: () => screens.open.play?.recorder.recording(),
    replay(text) {
      const recording = parseRecording(text);
      return replay(loadedPacks.contentFor(recording), recording, loadedPacks.loader);
    },
    pageOf: (at) => presenter.worldToPage(at),
  };
}
