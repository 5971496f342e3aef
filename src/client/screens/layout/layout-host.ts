import { createContext } from "preact";
import type { Agent } from "../../../engine/runtime/agent.ts";
import type { Content } from "../../../engine/runtime/content.ts";

/** What the widgets of a screen do when the player uses them. Each function takes a widget's key. */
export interface LayoutActions {
  choose(key: string): void;
  setValue(key: string, value: number): void;
  enterText(key: string, text: string): void;
  /** Starts a game in a mode. */
  play(mode: string): void;
}

/** What widgets need from the screen that they are on. */
export interface LayoutHost {
  readonly content: Content;
  /** The agent of the player who is looking, if a match is running. */
  readonly player: Agent | undefined;
  /** Absent where nothing can be used, as in the HUD and in a replay. */
  readonly actions: LayoutActions | undefined;
}

/** Every layout is drawn inside a provider of this. */
export const LayoutHostContext = createContext(undefined as unknown as LayoutHost);
