import type { ReadonlySignal } from "@preact/signals";
import type { MenuPage } from "../../features/menus/page.ts";
import type { GamePresenter } from "../render/game-presenter.ts";
import type { InputAction } from "./actions.ts";
import type { InputRouter } from "./input-router.ts";

export type ToolbarButton = MenuPage["rows"][number];

/** The part of the client that a feature's input handling may use. */
export interface InputContext {
  readonly input: Pick<InputRouter, "pointer" | "sticks">;
  readonly presenter: Pick<GamePresenter, "renderer" | "display">;
  /** The player's toolbar, as of the last tick. */
  readonly toolbar: ReadonlySignal<MenuPage | undefined>;
  /** Chooses a row of the open menu, or a button of the toolbar, by its key. */
  choose(row: string): void;
}

/** The input handling that a feature's view adds to the client. */
export interface FeatureInput {
  /** Receives each action that is pressed during play, before the game does. Returns whether it consumed the action. */
  handleAction?(action: InputAction): boolean;
  /** Runs once in every frame. */
  update?(deltaMs: number): void;
  /** The action that chooses a toolbar button. The button shows that action's key. */
  actionFor?(button: ToolbarButton): InputAction | undefined;
}
