// On a board, the keys for items choose from the toolbar, and a stick moves the pointer.
import { clamp } from "../core/point.ts";
import { toolbarOf } from "../features/menus/index.ts";
import type { MenuPage } from "../features/menus/menu.ts";
import { type Action, SLOTS } from "../view/input/actions.ts";
import { keysOf } from "../view/input/prompts.ts";
import type { Shell } from "./shell.ts";

/** Heights of the screen in a second, at full tilt. */
const POINTER_SPEED = 0.7;
const NOT_ON_BOARDS: readonly Action[] = ["inventory", "map", "firstPerson"];

export class BoardControls {
  toolbar: MenuPage | undefined;
  /** The button that a gamepad is on. */
  private cursor = 0;
  private readonly shell: Shell;

  constructor(shell: Shell) {
    this.shell = shell;
  }

  private get buttons(): MenuPage["rows"] {
    return this.toolbar?.rows.filter(({ choosable }) => choosable) ?? [];
  }

  private get onBoard(): boolean {
    return this.shell.parts.theatre.stage.onBoard;
  }

  afterTick(): void {
    const player = this.shell.match?.player;
    this.toolbar = player && toolbarOf(player);
    this.cursor = clamp(this.cursor, 0, Math.max(0, this.buttons.length - 1));
  }

  keyOf(index: number): string | undefined {
    const { parts, bindings, padBindings, input } = this.shell;
    const action = input.sticks ? index === this.cursor && "drop" : SLOTS[index];
    return action && this.onBoard
      ? keysOf(parts.labels, bindings, input.sticks && padBindings).keyFor(action)
      : undefined;
  }

  /** Says whether it has dealt with the action. */
  heed(action: Action): boolean {
    const { buttons, shell } = this;
    if (!this.onBoard) return false;
    const step = Number(action === "nextItem") - Number(action === "previousItem");
    const button = buttons[action === "drop" && shell.input.sticks ? this.cursor : SLOTS.indexOf(action)];
    if (button) shell.choose(button.key);
    this.cursor = (this.cursor + step + buttons.length) % Math.max(1, buttons.length);
    return button !== undefined || step !== 0 || NOT_ON_BOARDS.includes(action);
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
}
