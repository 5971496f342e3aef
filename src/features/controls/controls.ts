import { distance, type Point } from "../../engine/core/point.ts";
import { type Infer, Types } from "../../engine/runtime/value.ts";

export const Button = { use: 1, throw: 2, interact: 4, drop: 8, sprint: 16, sneak: 32 } as const;

export const BUTTON_NAMES = Object.keys(Button) as (keyof typeof Button)[];

export const MAX_MOVE_AXIS = 100;
export const MAX_AIM = 10_000_000;

export const ALL_BUTTONS = Object.values(Button).reduce((all, button) => all | button, 0);

const moveAxis = Types.integerIn(-MAX_MOVE_AXIS, MAX_MOVE_AXIS);
const aimAxis = Types.integerIn(-MAX_AIM, MAX_AIM);

/** The state of a player's input devices, as integers so that every peer reads the same values. */
export type Controls = Infer<typeof controlsType>;
export const controlsType = Types.record({
  /** From -100 to 100. */
  moveX: moveAxis,
  moveY: moveAxis,
  /**
   * The point that is aimed at, in centimetres. If both coordinates are 0, the player aims in the direction of
   * movement.
   */
  aimX: aimAxis,
  aimY: aimAxis,
  buttons: Types.integerIn(0, ALL_BUTTONS),
  /** The id of the agent under the crosshair, or 0. */
  target: Types.count,
});

export const IDLE_CONTROLS: Controls = { moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0, target: 0 };

/** The vector `move` has a length of at most 1. */
export function controlsFrom(move: Point, aim: Point | undefined, buttons: number, target = 0): Controls {
  const whole = (value: number, scale: number, most: number) =>
    Math.max(-most, Math.min(most, Math.round(value * scale))) + 0;
  return {
    moveX: whole(move.x, MAX_MOVE_AXIS, MAX_MOVE_AXIS),
    moveY: whole(move.y, MAX_MOVE_AXIS, MAX_MOVE_AXIS),
    aimX: whole(aim?.x ?? 0, 100, MAX_AIM),
    aimY: whole(aim?.y ?? 0, 100, MAX_AIM),
    buttons,
    target,
  };
}

/** The result has a length of at most 1, so that moving diagonally is no faster. */
export function moveVectorOf({ moveX: x, moveY: y }: Controls): Point {
  const length = Math.max(MAX_MOVE_AXIS, distance({ x: 0, y: 0 }, { x, y }));
  return { x: x / length, y: y / length };
}

export function aimOf({ aimX, aimY }: Controls): Point | undefined {
  return aimX === 0 && aimY === 0 ? undefined : { x: aimX / 100, y: aimY / 100 };
}
