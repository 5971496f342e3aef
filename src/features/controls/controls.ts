import { distance, type Point } from "../../core/point.ts";
import { form } from "../../runtime/forms.ts";

export const Button = { use: 1, throw: 2, interact: 4, drop: 8, sprint: 16, sneak: 32 } as const;

/** The state of a player's input devices, as integers so that every peer reads the same values. */
export type Controls = {
  /** From -100 to 100. */
  readonly moveX: number;
  readonly moveY: number;
  /**
   * The point that is aimed at, in centimetres. If both coordinates are 0, the player aims in the direction of
   * movement.
   */
  readonly aimX: number;
  readonly aimY: number;
  readonly buttons: number;
  /** The id of the agent under the crosshair, or 0. */
  readonly target: number;
};

export const AT_REST: Controls = { moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0, target: 0 };

export const FULL_PUSH = 100;
export const FURTHEST_AIM = 10_000_000;

export const ALL_BUTTONS = Object.values(Button).reduce((all, button) => all | button, 0);

const pushForm = form.whole(-FULL_PUSH, FULL_PUSH);
const aimForm = form.whole(-FURTHEST_AIM, FURTHEST_AIM);

export const controlsForm = form.record<Controls>({
  moveX: pushForm,
  moveY: pushForm,
  aimX: aimForm,
  aimY: aimForm,
  buttons: form.whole(0, ALL_BUTTONS),
  target: form.whole(),
});

/** The vector `move` has a length of at most 1. */
export function controlsFrom(move: Point, aim: Point | undefined, buttons: number, target = 0): Controls {
  const whole = (value: number, scale: number, most: number) =>
    Math.max(-most, Math.min(most, Math.round(value * scale))) + 0;
  return {
    moveX: whole(move.x, FULL_PUSH, FULL_PUSH),
    moveY: whole(move.y, FULL_PUSH, FULL_PUSH),
    aimX: whole(aim?.x ?? 0, 100, FURTHEST_AIM),
    aimY: whole(aim?.y ?? 0, 100, FURTHEST_AIM),
    buttons,
    target,
  };
}

/** The result has a length of at most 1, so that moving diagonally is no faster. */
export function pushOf({ moveX: x, moveY: y }: Controls): Point {
  const length = Math.max(FULL_PUSH, distance({ x: 0, y: 0 }, { x, y }));
  return { x: x / length, y: y / length };
}

export function aimOf({ aimX, aimY }: Controls): Point | undefined {
  return aimX === 0 && aimY === 0 ? undefined : { x: aimX / 100, y: aimY / 100 };
}
