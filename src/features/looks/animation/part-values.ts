import { angleDifference } from "../../../engine/core/angle.ts";
import { clamp } from "../../../engine/core/point.ts";
import type { ScriptFrame } from "../../../engine/script/frame.ts";
import { PartValue, VALUES_PER_PART } from "../parts.ts";
import { evaluateIn } from "./look-frame.ts";
import type { Rig } from "./rig.ts";

/** This is longer than the time between two samples, so a value that changes steadily is drawn moving steadily. */
const DEFAULT_EASE_SECONDS = 0.1;
/** After this many seconds with no `sample`, the agent has been out of sight, and its values jump. */
const MAX_SAMPLE_GAP = 0.5;
const MAX_VALUE = 1e6;

/** One number that is on its way to what its expression last gave. */
interface Tween {
  readonly offset: number;
  readonly seconds: number;
  /** Whether the number is an angle that goes the shorter way round. */
  readonly wraps: boolean;
  /** The expression's last result. For an angle that wraps, `to` may differ from this by whole turns. */
  result: number;
  from: number;
  to: number;
  start: number;
}

function lowestOf(offset: number): number {
  const isSigned = offset < PartValue.size || (offset >= PartValue.tilt && offset < PartValue.color);
  return isSigned || offset === PartValue.frame ? -MAX_VALUE : 0;
}

/** The values of one agent's parts, which follow the parts' expressions smoothly. */
export class PartValues {
  /** Laid out by `PartValue`. */
  readonly values: Float32Array;
  /** Whether any value is still on its way. */
  isMoving = false;
  private readonly tweens: readonly Tween[];
  private sampledAt = -Infinity;

  constructor(private readonly rig: Rig) {
    this.values = rig.restValues.slice();
    this.tweens = rig.nodes.flatMap(({ index, part: { formulas, ease } }) =>
      formulas.flatMap(({ offset }) =>
        (offset === PartValue.color ? [0, 1, 2] : [0]).map((lane) => ({
          offset: index * VALUES_PER_PART + offset + lane,
          seconds: offset === PartValue.frame ? 0 : (ease ?? DEFAULT_EASE_SECONDS),
          wraps: ease === undefined && offset >= PartValue.tilt && offset <= PartValue.roll,
          result: Number.NaN,
          from: 0,
          to: 0,
          start: 0,
        })),
      ),
    );
  }

  /** Evaluates the expressions of the parts that show. A hidden part's expressions may rely on its `when`. */
  sample(frame: ScriptFrame, time: number, shown: Uint8Array): void {
    // A change with no time passing comes from outside the game, such as an option that is set in a pause.
    const jumps = time - this.sampledAt > MAX_SAMPLE_GAP || time === this.sampledAt;
    const wasMoving = this.isMoving;
    this.advance(time);
    this.isMoving ||= wasMoving;
    this.sampledAt = time;
    let next = 0;
    for (const { index, part } of this.rig.nodes) {
      for (const { offset, formula } of part.formulas) {
        const result = shown[index] ? evaluateIn(frame, formula, Number.NaN) : Number.NaN;
        if (offset !== PartValue.color) {
          const highest = offset === PartValue.fade ? 1 : MAX_VALUE;
          this.retarget(next++, clamp(result, lowestOf(offset), highest), time, jumps);
          continue;
        }
        for (let shift = 16; shift >= 0; shift -= 8)
          this.retarget(next++, Number.isNaN(result) ? result : (result >> shift) & 255, time, jumps);
      }
    }
  }

  advance(time: number): void {
    if (!this.isMoving) return;
    const { tweens, values } = this;
    this.isMoving = false;
    for (let index = 0; index < tweens.length; index++) {
      const { offset, seconds, from, to, start, result } = tweens[index] as Tween;
      if (from === to) continue;
      const share = Math.max(0, (time - start) / seconds);
      if (share < 1) this.isMoving = true;
      values[offset] = share < 1 ? from + (to - from) * share : Number.isNaN(result) ? to : result;
    }
  }

  /** A result of NaN means that there is none. The value then stays, and jumps to the next result. */
  private retarget(index: number, result: number, time: number, jumps: boolean): void {
    const tween = this.tweens[index] as Tween;
    const isFirst = Number.isNaN(tween.result);
    if (result === tween.result) return;
    tween.result = result;
    if (Number.isNaN(result)) return;
    if (jumps || isFirst || tween.seconds === 0) this.values[tween.offset] = result;
    tween.from = this.values[tween.offset] as number;
    tween.to = tween.wraps ? tween.from + angleDifference(tween.from, result) : result;
    if (jumps || isFirst || tween.seconds === 0) tween.to = tween.from;
    tween.start = time;
    this.isMoving = true;
  }
}

/** Evaluates each part's `when`, and writes 1 for each node that shows. A part is hidden while its parent is. */
export function evaluateShown(rig: Rig, frame: ScriptFrame, shown: Uint8Array): void {
  for (const { index, parent, part, isConditional } of rig.nodes)
    if (isConditional)
      shown[index] = Number(shown[parent] === 1 && (!part.when || evaluateIn(frame, part.when, false)));
}
