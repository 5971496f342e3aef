import { type InputAction, SLOT_ACTIONS } from "../../../client/input/actions.ts";
import type { FeatureInput, InputContext, ToolbarButton } from "../../../client/input/feature-input.ts";
import { clamp } from "../../../engine/core/point.ts";
import { BoardScene } from "./board-scene.ts";

/** Screen heights per second, at full stick tilt. */
const POINTER_SPEED = 0.7;
const BLOCKED_ACTIONS: readonly InputAction[] = ["inventory", "map", "firstPerson", "nextItem", "previousItem"];

/** The input handling for board games: the item keys choose toolbar buttons, and a gamepad stick moves the pointer. */
export class BoardControls implements FeatureInput {
  /**
   * The key of the button that the gamepad has selected. If that button disappears, no other is selected, so none is
   * pressed by mistake.
   */
  private cursor: string | undefined;

  constructor(private readonly context: InputContext) {}

  private get onBoard(): boolean {
    return this.context.presenter.renderer.scene instanceof BoardScene;
  }

  handleAction(action: InputAction): boolean {
    if (!this.onBoard) return false;
    const buttons = this.context.toolbar.value?.rows.filter(({ choosable }) => choosable) ?? [];
    const chosen = buttons.find((button) => this.actionFor(button) === action);
    if (chosen) this.context.choose(chosen.key);
    const at = buttons.findIndex(({ key }) => key === this.cursor);
    if (action === "nextItem") this.cursor = buttons[(at + 1) % buttons.length]?.key;
    if (action === "previousItem") this.cursor = buttons.at(Math.max(at, 0) - 1)?.key;
    return chosen !== undefined || BLOCKED_ACTIONS.includes(action);
  }

  update(deltaMs: number): void {
    const { input, presenter } = this.context;
    if (!input.sticks || !this.onBoard) return;
    const { move } = input.sticks;
    const { width, height } = presenter.display.size;
    const { x, y } = input.pointer ?? { x: 0.5, y: 0.5 };
    const pace = (Math.hypot(move.x, move.y) * POINTER_SPEED * deltaMs) / 1000;
    input.pointer = { x: clamp(x + (move.x * pace * height) / width, 0, 1), y: clamp(y + move.y * pace, 0, 1) };
  }

  actionFor({ key, hotkey = 0 }: ToolbarButton): InputAction | undefined {
    if (!this.onBoard) return undefined;
    if (this.context.input.sticks) return key === this.cursor ? "drop" : undefined;
    return SLOT_ACTIONS[hotkey - 1];
  }
}
