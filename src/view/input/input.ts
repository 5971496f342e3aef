import type { Point } from "../../core/point.ts";
import type { Action } from "./actions.ts";
import type { Bindings } from "./bindings.ts";
import type { Sticks } from "./sticks.ts";
import { Timeline } from "./timeline.ts";

/** What the rest of the client decides for the input layer. */
export interface Listener {
  bindings(): Bindings;
  /**
   * Performs an action that belongs to the screen, such as opening the map. Returns whether the action was consumed.
   */
  onScreen(action: Action): boolean;
  /** Whether actions may reach the game just now. */
  steers(): boolean;
}

/**
 * The single entry point for every input device. It turns key and button codes into actions, and sends each action to
 * the screens or to the game.
 */
export class Input {
  readonly timeline = new Timeline();
  /**
   * The pointer's position in fractions of the game's width and height, or undefined until the pointer has been seen.
   */
  pointer: Point | undefined;
  /** Set while a gamepad is the last device used. The sticks then aim in place of the pointer. */
  sticks: Sticks | undefined;
  /** While this is set, it receives the next code instead of the bindings. */
  capture: ((code: string) => void) | undefined;
  /** The actions that have been used in play, which the HUD no longer needs to teach. */
  readonly tried = new Set<Action>();
  private readonly listener: Listener;
  /** The actions that each held code has pressed, so that a change of bindings cannot leave an action held. */
  private readonly holding = new Map<string, readonly Action[]>();

  constructor(listener: Listener) {
    this.listener = listener;
  }

  /** Returns whether the game used the press, in which case the browser's default should be prevented. */
  press(code: string, at: number): boolean {
    if (this.capture) {
      this.capture(code);
      return true;
    }
    return this.act(code, this.listener.bindings().actionsOn(code), at);
  }

  /** Handles a press whose actions have already been looked up. */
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

  /** Call this when releases may be missed, as they are while the window has no focus. */
  releaseAll(): void {
    this.holding.clear();
    this.timeline.clear();
  }
}
