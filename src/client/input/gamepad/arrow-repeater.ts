import { type PadCode, type PadState, tiltOf } from "./pad-state.ts";

const ARROWS = new Map<PadCode, string>([
  ["PadUp", "ArrowUp"],
  ["PadDown", "ArrowDown"],
  ["PadLeft", "ArrowLeft"],
  ["PadRight", "ArrowRight"],
]);
const MIN_TILT = 0.5;
/** Repeat delays are counted in polls and not in time, so that a stalled page cannot turn one press into two. */
const [FIRST_REPEAT, REPEAT] = [40, 11];

function arrowOf({ down, left }: PadState, withStick: boolean): string | undefined {
  const [, pressed] = [...ARROWS].find(([code]) => down.has(code)) ?? [];
  if (pressed || !withStick || tiltOf(left) < MIN_TILT) return pressed;
  if (Math.abs(left.x) > Math.abs(left.y)) return left.x < 0 ? "ArrowLeft" : "ArrowRight";
  return left.y < 0 ? "ArrowUp" : "ArrowDown";
}

/** A converter from the d-pad and the left stick to arrow keys, which repeat while they are held. */
export class ArrowRepeater {
  private held: string | undefined;
  private wait = 0;

  next(state: PadState, withStick: boolean): string | undefined {
    const arrow = arrowOf(state, withStick);
    const fresh = arrow !== this.held;
    this.held = arrow;
    if (!fresh && --this.wait > 0) return undefined;
    this.wait = fresh ? FIRST_REPEAT : REPEAT;
    return arrow;
  }

  /** Ignores the direction that is held now, so that a direction held during play does not scroll a menu that opens. */
  ignore(state: PadState): void {
    this.held = arrowOf(state, true);
    this.wait = Infinity;
  }
}
