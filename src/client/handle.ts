import type { Point } from "../core/point.ts";
import type { Agent } from "../runtime/agent.ts";
import type { Game } from "../runtime/game.ts";
import type { Recording } from "../session/recording.ts";
import { parseRecording, type Replayed, replay } from "../session/replay.ts";
import type { Replays } from "./replay/replays.ts";
import type { Shell, Showing } from "./shell.ts";

/** `window.hulljack`, for browser tests and the console. It only reads. */
export interface Handle {
  /** Undefined on the title screen. In a replay, this is the replay's game. */
  readonly game: Game | undefined;
  readonly player: Agent | undefined;
  readonly showing: Showing;
  recording(): Recording | undefined;
  /** Plays a recording's text through, apart from the running game. */
  replay(text: string): Replayed;
  /** Where to point, in CSS pixels, to aim at a place. */
  pageOf(at: Point): Point;
}

declare global {
  interface Window {
    hulljack?: Handle;
  }
}

export function handleOf(shell: Shell, replays: Replays): Handle {
  return {
    get game() {
      return (replays.viewer ?? shell.match)?.game;
    },
    get player() {
      return (replays.viewer ?? shell.match)?.player;
    },
    get showing() {
      return shell.showing;
    },
    recording: () => shell.match?.recorder.recording(),
    replay(text) {
      const recording = parseRecording(text);
      return replay(shell.parts.library.contentFor(recording.madeWith), recording);
    },
    pageOf: (at) => shell.parts.theatre.pageOf(at),
  };
}
