// The one way in for every device. A device names its inputs by codes, and knows nothing of what they do.
import type { Point } from "../../core/point.ts";
import type { Action } from "./actions.ts";
import type { Bindings } from "./bindings.ts";
import type { Sticks } from "./sticks.ts";
import { Timeline } from "./timeline.ts";

/** What the rest of the client decides for the input layer. */
export interface Listener {
  bindings(): Bindings;
  /** Does an action that belongs to the screen, such as opening the map, and says whether it was one. */
  onScreen(action: Action): boolean;
  /** Whether actions may reach the game just now. */
  steers(): boolean;
}

export class Input {
  readonly timeline = new Timeline();
  /** Where the pointer is, as shares of the stage's width and height, once it has been seen. */
  pointer: Point | undefined;
  /** They steer in place of the pointer, for as long as a gamepad was used last. */
  sticks: Sticks | undefined;
  /** While this is set, it gets the next code in place of the bindings. */
  capture: ((code: string) => void) | undefined;
  /** The actions that have been used in play, which the player need not be told of. */
  readonly tried = new Set<Action>();
  private readonly listener: Listener;
  /** What each code that is down has pressed, so that a change of bindings cannot leave an action held. */
  private readonly holding = new Map<string, readonly Action[]>();

  constructor(listener: Listener) {
    this.listener = listener;
  }

  /** Says whether the game had a use for it, and so the browser should not. */
  press(code: string, at: number): boolean {
    if (this.capture) {
      this.capture(code);
      return true;
    }
    return this.act(code, this.listener.bindings().actionsOn(code), at);
  }

  /** A press whose actions are known already. */
  act(code: string, bound: readonly Action[], at: number): boolean {
    const { listener } = this;
    if (listener.steers()) for (const action of bound) this.tried.add(action);
    const others = bound.filter((action) => !listener.onScreen(action));
    const played = listener.steers() ? others : [];
    this.holding.set(code, played);
    for (const action of played) this.timeline.note(action, true, at);
    return played.length > 0 || others.length < bound.length;
  }

  holds(code: string): boolean {
    return this.holding.has(code);
  }

  release(code: string, at: number): void {
    for (const action of this.holding.get(code) ?? []) this.timeline.note(action, false, at);
    this.holding.delete(code);
  }

  /** For when releases may go unheard, as they do while the window has no focus. */
  releaseAll(): void {
    this.holding.clear();
    this.timeline.clear();
  }
}
