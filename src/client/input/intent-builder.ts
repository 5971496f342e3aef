import type { Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { controlledAgentsOf, type Game } from "../../engine/runtime/game.ts";
import { Button, type Controls, controlsFrom } from "../../features/controls/controls.ts";
import { press, wieldItem } from "../../features/controls/index.ts";
import { commandFrom } from "../../features/controls/intent.ts";
import { heldBy, quickSlotsOf } from "../../features/items/item.ts";
import { ping } from "../../features/signals/index.ts";
import type { Intent } from "../../session/intent.ts";
import { type InputAction, isBuiltInAction, SLOT_ACTIONS } from "./actions.ts";
import { CENTRED } from "./gamepad/pad-state.ts";
import { addScreenOffset } from "./gamepad/twin-stick.ts";
import type { TickInput } from "./input-buffer.ts";

/** The camera's heading and the player's aim, which are needed to turn actions into controls. */
export interface AimContext {
  /** Degrees that the camera is turned. */
  readonly heading: number;
  readonly aim: Point | undefined;
  /** The left stick's deflection, right and down the screen. */
  readonly push?: Point | undefined;
  /**
   * The id of the agent under the crosshair. It is given online, where the game will have moved on before a shot
   * arrives.
   */
  readonly target?: number | undefined;
}

/** Movement is relative to the camera, so up is always up the screen. */
export function controlsOf(
  held: ReadonlySet<InputAction>,
  { heading, aim, target, push = CENTRED }: AimContext,
): Controls {
  const axis = (less: InputAction, more: InputAction) => Number(held.has(more)) - Number(held.has(less));
  const [across, down] = [axis("left", "right") + push.x, axis("up", "down") + push.y];
  const length = Math.max(1, Math.hypot(across, down));
  const move = addScreenOffset(CENTRED, { x: across / length, y: down / length }, heading);
  const buttons = Object.entries(Button).reduce(
    (all, [name, bit]) => (held.has(name as InputAction) ? all | bit : all),
    0,
  );
  return controlsFrom(move, aim, buttons, target);
}

function itemFor(player: Agent, action: InputAction): Agent | undefined {
  if (action !== "nextItem" && action !== "previousItem") return quickSlotsOf(player)[SLOT_ACTIONS.indexOf(action)];
  const items = quickSlotsOf(player).filter((item) => item !== undefined);
  const inHand = heldBy(player);
  const held = inHand ? items.indexOf(inHand) : -1;
  return items.at(action === "nextItem" ? (held + 1) % items.length : Math.max(held, 0) - 1);
}

/** The converter of one seat's input actions into intents, tick by tick. */
export class IntentBuilder {
  private sent = "";

  constructor(
    private readonly game: Game,
    private readonly seat: number,
  ) {}

  /**
   * Controls stay in force until they are replaced, so they are sent only when they, or the agents that they steer,
   * change.
   */
  intents({ held, pressed }: TickInput, view: AimContext): Intent[] {
    const { game, seat } = this;
    const commands = pressed.flatMap((action) => this.commandsFor(action, view));
    const controls = controlsOf(held, view);
    const sending = JSON.stringify([controls, controlledAgentsOf(game, seat).map(({ id }) => id)]);
    if (sending === this.sent) return commands;
    this.sent = sending;
    return [...commands, { seat, controls }];
  }

  private commandsFor(action: InputAction, { aim }: AimContext): Intent[] {
    if (action === "ping") return aim ? [commandFrom(this.seat, ping, aim)] : [];
    if (!isBuiltInAction(action)) return [commandFrom(this.seat, press, { input: action })];
    const [player] = controlledAgentsOf(this.game, this.seat);
    const item = player && itemFor(player, action);
    return item ? [commandFrom(this.seat, wieldItem, { item })] : [];
  }
}
