// Reads gamepads of the standard layout. Several count as one, so it does not matter which is picked up.
import type { Point } from "../../../engine/core/point.ts";

/** In the order of the standard mapping, by an Xbox pad's names. */
export const PAD_CODES = [
  "PadA",
  "PadB",
  "PadX",
  "PadY",
  "PadLB",
  "PadRB",
  "PadLT",
  "PadRT",
  "PadView",
  "PadMenu",
  "PadLS",
  "PadRS",
  "PadUp",
  "PadDown",
  "PadLeft",
  "PadRight",
] as const;

export type PadCode = (typeof PAD_CODES)[number];

export function isPadCode(code: string): code is PadCode {
  return PAD_CODES.some((known) => known === code);
}

export const CENTRED: Point = { x: 0, y: 0 };
/** A worn stick may rest this far from its centre, and may reach no further than `MAX_TILT`. */
const DEAD_ZONE = 0.2;
const MAX_TILT = 0.92;
/**
 * A trigger is pressed above the first threshold and released below the second, so that a shaky finger makes one press.
 */
const [PRESS_THRESHOLD, RELEASE_THRESHOLD] = [0.4, 0.25];

export interface PadState {
  readonly down: ReadonlySet<PadCode>;
  /** Each stick's vector is at most 1 long, and y points down the screen. */
  readonly left: Point;
  readonly right: Point;
}

export const IDLE_PAD: PadState = { down: new Set(), left: CENTRED, right: CENTRED };

export function tiltOf({ x, y }: Point): number {
  return Math.hypot(x, y);
}

function stickOf(x = 0, y = 0): Point {
  const tilt = Math.hypot(x, y);
  const scale = Math.min(1, (tilt - DEAD_ZONE) / (MAX_TILT - DEAD_ZONE)) / tilt;
  return tilt > DEAD_ZONE ? { x: x * scale, y: y * scale } : CENTRED;
}

type Device = Pick<Gamepad, "mapping" | "axes"> & { readonly buttons: readonly Pick<GamepadButton, "value">[] };

export function readPads(devices: readonly (Device | null)[], before: PadState): PadState {
  const pads = devices.flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
  const isDown = (code: PadCode, index: number) =>
    pads.some(
      ({ buttons }) => (buttons[index]?.value ?? 0) > (before.down.has(code) ? RELEASE_THRESHOLD : PRESS_THRESHOLD),
    );
  const stick = (first: number) =>
    pads.map(({ axes }) => stickOf(axes[first], axes[first + 1])).find((one) => one !== CENTRED) ?? CENTRED;
  return { down: new Set(PAD_CODES.filter(isDown)), left: stick(0), right: stick(2) };
}
