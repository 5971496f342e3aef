import { signal } from "@preact/signals";
import type { Point } from "../../engine/core/point.ts";
import type { InputAction } from "./actions.ts";
import type { InputBindings } from "./bindings.ts";
import type { TwinStick } from "./gamepad/twin-stick.ts";
import { InputBuffer } from "./input-buffer.ts";

/** What the rest of the client decides for the input layer. */
export interface InputHost {
  bindings(): InputBindings;
  /**
   * Performs an action that belongs to the screen, such as opening the map. Returns whether the action was consumed.
   */
  handleScreenAction(action: InputAction): boolean;
  /** Whether actions may reach the game just now. */
  isSteering(): boolean;
}

/**
 * The single entry point for every input device. It turns key and button codes into actions, and sends each action to
 * the screens or to the game.
 */
export class InputRouter {
  readonly timeline = new InputBuffer();
  /**
   * The pointer's position in fractions of the game's width and height, or undefined until the pointer has been seen.
   */
  pointer: Point | undefined;
  /** While this is set, it receives the next code instead of the bindings. */
  capture: ((code: string) => void) | undefined;
  /** The actions that have been used in play, which the HUD no longer needs to teach. */
  readonly tried = new Set<InputAction>();
  private readonly activeSticks = signal<TwinStick>();
  /** The actions that each held code has pressed, so that a change of bindings cannot leave an action held. */
  private readonly holding = new Map<string, readonly InputAction[]>();

  constructor(private readonly host: InputHost) {}

  /** Set while a gamepad is the last device used. The sticks then aim in place of the pointer. */
  get sticks(): TwinStick | undefined {
    return this.activeSticks.value;
  }

  set sticks(sticks: TwinStick | undefined) {
    this.activeSticks.value = sticks;
  }

  /** Returns whether the game used the press, in which case the browser's default should be prevented. */
  press(code: string, at: number): boolean {
    if (this.capture) {
      this.capture(code);
      return true;
    }
    return this.pressActions(code, this.host.bindings().actionsOn(code), at);
  }

  /** Handles a press whose actions have already been looked up. */
  pressActions(code: string, bound: readonly InputAction[], at: number): boolean {
    const { host } = this;
    if (host.isSteering()) for (const action of bound) this.tried.add(action);
    const others = bound.filter((action) => !host.handleScreenAction(action));
    const played = host.isSteering() ? others : [];
    this.holding.set(code, played);
    for (const action of played) this.timeline.record(action, true, at);
    return played.length > 0 || others.length < bound.length;
  }

  isHeld(code: string): boolean {
    return this.holding.has(code);
  }

  release(code: string, at: number): void {
    for (const action of this.holding.get(code) ?? []) this.timeline.record(action, false, at);
    this.holding.delete(code);
  }

  /** Call this when releases may be missed, as they are while the window has no focus. */
  releaseAll(): void {
    this.holding.clear();
    this.timeline.clear();
  }
}
