import type { App } from "../../../client/app/app.ts";
import { type InputAction, SLOT_ACTIONS } from "../../../client/input/actions.ts";
import { keyHintsOf } from "../../../client/input/key-hints.ts";
import { clamp } from "../../../engine/core/point.ts";
import { toolbarOf } from "../../menus/index.ts";
import type { MenuPage } from "../../menus/menu.ts";

/** Screen heights per second, at full stick tilt. */
const POINTER_SPEED = 0.7;
const BLOCKED_ACTIONS: readonly InputAction[] = ["inventory", "map", "firstPerson", "nextItem", "previousItem"];

type ToolbarButton = MenuPage["rows"][number];

/** The input handling for board games: the item keys choose toolbar buttons, and a gamepad stick moves the pointer. */
export class BoardControls {
  toolbar: MenuPage | undefined;
  /**
   * The key of the button that the gamepad has selected. If that button disappears, no other is selected, so none is
   * pressed by mistake.
   */
  private cursor: string | undefined;
  private readonly shell: App;

  constructor(app: App) {
    this.shell = app;
  }

  private get buttons(): ToolbarButton[] {
    return this.toolbar?.rows.filter(({ choosable }) => choosable) ?? [];
  }

  private get onBoard(): boolean {
    return this.shell.parts.presenter.renderer.onBoard;
  }

  afterTick(): void {
    const player = this.shell.match?.player;
    this.toolbar = player && toolbarOf(player);
  }

  /** The label of the key that chooses a button. */
  keyOf(button: ToolbarButton): string | undefined {
    const action = this.actionFor(button);
    return action && keyHintsOf(this.shell.parts.labels, this.shell).keyFor(action);
  }

  /** Returns whether the action was consumed. */
  handleAction(action: InputAction): boolean {
    const { buttons, shell: app } = this;
    if (!this.onBoard) return false;
    const chosen = buttons.find((button) => this.actionFor(button) === action);
    if (chosen) app.choose(chosen.key);
    const at = buttons.findIndex(({ key }) => key === this.cursor);
    if (action === "nextItem") this.cursor = buttons[(at + 1) % buttons.length]?.key;
    if (action === "previousItem") this.cursor = buttons.at(Math.max(at, 0) - 1)?.key;
    return chosen !== undefined || BLOCKED_ACTIONS.includes(action);
  }

  movePointerByStick(deltaMs: number): void {
    const { input, parts } = this.shell;
    if (!input.sticks || !this.onBoard) return;
    const [{ move }, { width, height }] = [input.sticks, parts.presenter.display.size];
    const [{ x, y } = { x: 0.5, y: 0.5 }, pace] = [
      input.pointer,
      (Math.hypot(move.x, move.y) * POINTER_SPEED * deltaMs) / 1000,
    ];
    input.pointer = { x: clamp(x + (move.x * pace * height) / width, 0, 1), y: clamp(y + move.y * pace, 0, 1) };
  }

  private actionFor({ key, hotkey = 0 }: ToolbarButton): InputAction | undefined {
    if (!this.onBoard) return undefined;
    if (this.shell.input.sticks) return key === this.cursor ? "drop" : undefined;
    return SLOT_ACTIONS[hotkey - 1];
  }
}
