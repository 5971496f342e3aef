import type { InputAction } from "./actions.ts";

/** The codes that a player has chosen instead of the defaults, by action. Entries for absent mods are kept. */
export type BindingOverrides = Readonly<Record<string, string>>;

/** This key always backs out of a screen or pauses, so that no bindings can trap a player. */
export const ESCAPE = "Escape";
/** The gamepad's equivalent of `ESCAPE`. */
export const PAD_PAUSE = "PadMenu";
export const UNBOUND = "";
export const RIGHT_CLICK = "Mouse2";
/**
 * While Shift is down, as it is for sprinting, a right click opens Firefox's own menu and the page cannot prevent it.
 * So each of these does what a right click does, unless the player or a mod has given it to something else.
 */
const RIGHT_CLICK_ALTERNATIVES = ["Mouse1", "KeyL"];

/** Modifier keys are reserved by browsers and systems: walking with Ctrl held would close the tab. */
export function isBindable(code: string): boolean {
  return /^[A-Za-z0-9]+$/.test(code) && !/^(Control|Meta|OS|Alt|Unidentified)/.test(code);
}

/** The mapping between actions and key or button codes: the defaults, with the player's overrides applied. */
export class InputBindings {
  constructor(
    private readonly defaults: ReadonlyMap<InputAction, string>,
    private readonly overrides: BindingOverrides,
  ) {}

  get actions(): InputAction[] {
    return [...this.defaults.keys()];
  }

  codeOf(action: InputAction): string {
    return this.overrides[action] ?? this.defaults.get(action) ?? UNBOUND;
  }

  /** Two mods may ask for the same key, and then it does both. */
  actionsOn(code: string): InputAction[] {
    const bound = this.boundTo(code);
    return bound.length === 0 && RIGHT_CLICK_ALTERNATIVES.includes(code) ? this.boundTo(RIGHT_CLICK) : bound;
  }

  /** The other codes that also trigger an action. */
  alternativesOf(action: InputAction): string[] {
    if (this.codeOf(action) !== RIGHT_CLICK) return [];
    return RIGHT_CLICK_ALTERNATIVES.filter((code) => this.boundTo(code).length === 0);
  }

  /**
   * Returns the overrides after binding a code to an action. Any action that had the code gets this action's old code.
   */
  rebind(action: InputAction, code: string): BindingOverrides {
    const old = this.codeOf(action);
    const spare = old === ESCAPE || old === code ? UNBOUND : old;
    const swapped = this.boundTo(code).map((other) => [other, spare]);
    return { ...this.overrides, ...Object.fromEntries(swapped), [action]: code };
  }

  private boundTo(code: string): InputAction[] {
    if (code === ESCAPE || code === PAD_PAUSE) return ["pause"];
    return code === UNBOUND ? [] : this.actions.filter((action) => this.codeOf(action) === code);
  }
}
