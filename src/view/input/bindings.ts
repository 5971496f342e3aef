import type { Action } from "./actions.ts";

/** What a player has chosen instead of the defaults, by action. It keeps the choices for mods that are absent. */
export type Choices = Readonly<Record<string, string>>;

/** It always backs out of a screen, or pauses, so that no choice of keys can trap a player. */
export const ESCAPE = "Escape";
/** The same, on a gamepad. */
export const PAD_PAUSE = "PadMenu";
export const UNBOUND = "";

/** Browsers and systems keep these: walking with Ctrl held would close the tab. */
export function isBindable(code: string): boolean {
  return /^[A-Za-z0-9]+$/.test(code) && !/^(Control|Meta|OS|Alt|Unidentified)/.test(code);
}

export class Bindings {
  private readonly defaults: ReadonlyMap<Action, string>;
  private readonly choices: Choices;

  constructor(defaults: ReadonlyMap<Action, string>, choices: Choices) {
    this.defaults = defaults;
    this.choices = choices;
  }

  get actions(): Action[] {
    return [...this.defaults.keys()];
  }

  codeOf(action: Action): string {
    return this.choices[action] ?? this.defaults.get(action) ?? UNBOUND;
  }

  /** Two mods may ask for the same key, and then it does both. */
  actionsOn(code: string): Action[] {
    if (code === ESCAPE || code === PAD_PAUSE) return ["pause"];
    return code === UNBOUND ? [] : this.actions.filter((action) => this.codeOf(action) === code);
  }

  /** The choices after giving a code to an action. Whatever had that code gets the action's old one. */
  choosing(action: Action, code: string): Choices {
    const old = this.codeOf(action);
    const spare = old === ESCAPE || old === code ? UNBOUND : old;
    const swapped = this.actionsOn(code).map((other) => [other, spare]);
    return { ...this.choices, ...Object.fromEntries(swapped), [action]: code };
  }
}
