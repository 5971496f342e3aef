import { clamp } from "../core/point.ts";
import { toolbarOf } from "../features/menus/index.ts";
import type { MenuPage } from "../features/menus/menu.ts";
import { type Action, SLOTS } from "../view/input/actions.ts";
import { keysOf } from "../view/input/prompts.ts";
import type { Shell } from "./shell.ts";

/** Screen heights per second, at full stick tilt. */
const POINTER_SPEED = 0.7;
const NOT_IN_GAME: readonly Action[] = ["inventory", "map", "firstPerson", "nextItem", "previousItem"];

type Button = MenuPage["rows"][number];

/** The input handling for board games: the item keys choose toolbar buttons, and a gamepad stick moves the pointer. */
export class BoardControls {
  toolbar: MenuPage | undefined;
  /**
   * The key of the button that the gamepad has selected. If that button disappears, no other is selected, so none is
   * pressed by mistake.
   */
  private cursor: string | undefined;
  private readonly shell: Shell;

  constructor(shell: Shell) {
    this.shell = shell;
  }

  private get buttons(): Button[] {
    return this.toolbar?.rows.filter(({ choosable }) => choosable) ?? [];
  }

  private get onBoard(): boolean {
    return this.shell.parts.theatre.stage.onBoard;
  }

  afterTick(): void {
    const player = this.shell.match?.player;
    this.toolbar = player && toolbarOf(player);
  }

  /** The label of the key that chooses a button. */
  keyOf(button: Button): string | undefined {
    const action = this.actionFor(button);
    return action && keysOf(this.shell.parts.labels, this.shell).keyFor(action);
  }

  /** Returns whether the action was consumed. */
  heed(action: Action): boolean {
    const { buttons, shell } = this;
    if (!this.onBoard) return false;
    const chosen = buttons.find((button) => this.actionFor(button) === action);
    if (chosen) shell.choose(chosen.key);
    const at = buttons.findIndex(({ key }) => key === this.cursor);
    if (action === "nextItem") this.cursor = buttons[(at + 1) % buttons.length]?.key;
    if (action === "previousItem") this.cursor = buttons.at(Math.max(at, 0) - 1)?.key;
    return chosen !== undefined || NOT_IN_GAME.includes(action);
  }

  pointByStick(deltaMs: number): void {
    const { input, parts } = this.shell;
    if (!input.sticks || !this.onBoard) return;
    const [{ push }, { width, height }] = [input.sticks, parts.theatre.display.room];
    const [{ x, y } = { x: 0.5, y: 0.5 }, pace] = [
      input.pointer,
      (Math.hypot(push.x, push.y) * POINTER_SPEED * deltaMs) / 1000,
    ];
    input.pointer = { x: clamp(x + (push.x * pace * height) / width, 0, 1), y: clamp(y + push.y * pace, 0, 1) };
  }

  private actionFor({ key, hotkey = 0 }: Button): Action | undefined {
    if (!this.onBoard) return undefined;
    if (this.shell.input.sticks) return key === this.cursor ? "drop" : undefined;
    return SLOTS[hotkey - 1];
  }
}
