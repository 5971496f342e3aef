import { clamp } from "../../../engine/core/point.ts";
import type { Formula, ScriptFrame } from "../../../engine/script/frame.ts";
import type { Track } from "../keyframes.ts";
import { Channel } from "./channels.ts";
import type { Easing } from "./easings.ts";
import { EASINGS } from "./easings.ts";
import { evaluateIn } from "./look-frame.ts";
import type { Rig, RigClip } from "./rig.ts";

/** After this many seconds with no `sample`, the agent has been out of sight, and its clips start as if it were new. */
const MAX_SAMPLE_GAP = 0.5;
const MAX_SPEED = 100;
const MIN_EVENT_SPEED = 0.01;
/** The fraction of a loop by which an agent is ahead of the one before it. The golden ratio spreads a crowd evenly. */
const PHASE_PER_ID = 0.618;

interface ClipState {
  readonly clip: RigClip;
  /** Seconds into the clip. It is negative for an event that the drawn time has not reached yet. */
  position: number;
  speed: number;
  /** From 0 to 1, as the clip blends in. */
  weight: number;
  isPlaying: boolean;
  /** Whether the clip's `when` held at the last sample. */
  holds: boolean;
}

function speedFrom(speed: number | Formula<number>, frame: ScriptFrame): number {
  return clamp(typeof speed === "number" ? speed : evaluateIn(frame, speed, 1), -MAX_SPEED, MAX_SPEED);
}

/** Blends one track's value at a fraction of its clip into the channels. */
function applyTrack(
  { channel, width, times, values, easings }: Track,
  fraction: number,
  weight: number,
  adds: boolean,
  channels: Float32Array,
  offset: number,
): void {
  const last = times.length - 1;
  let to = 0;
  while (to < last && (times[to] as number) <= fraction) to++;
  const from = to === 0 || (times[to] as number) <= fraction ? to : to - 1;
  const start = times[from] as number;
  const share = from === to ? 0 : (easings[to] as Easing)((fraction - start) / ((times[to] as number) - start));
  for (let lane = 0; lane < width; lane++) {
    const before = values[from * width + lane] as number;
    const value = before + ((values[to * width + lane] as number) - before) * share;
    const under = channels[offset + lane] as number;
    if (channel === Channel.frame) channels[offset] = weight >= 0.5 ? before : under;
    else if (!adds || channel >= Channel.color) channels[offset + lane] = under + (value - under) * weight;
    else if (channel >= Channel.stretch) channels[offset + lane] = under * (1 + (value - 1) * weight);
    else channels[offset + lane] = under + value * weight;
  }
}

/** Blends a clip, at some seconds from its start, into a rig's channels. */
export function applyClip(played: RigClip, position: number, weight: number, channels: Float32Array): void {
  const { bound, clip, repeat, add } = played;
  for (let index = 0; index < bound.length; index++) {
    const { track, offset } = bound[index] as RigClip["bound"][number];
    const fraction = position / clip.length - track.delay;
    applyTrack(track, repeat === "loop" ? fraction - Math.floor(fraction) : fraction, weight, add, channels, offset);
  }
}

/**
 * The state of one agent's clips: which are playing, how far each has got, and how they blend. Times are seconds of
 * game time, so clips stop in a pause and follow the speed of a replay.
 */
export class ClipMixer {
  /** What the clips do to each node, laid out by `Channel`. `mix` writes this. */
  readonly channels: Float32Array;
  /** Whether any clip set a colour, a fade or a frame in the last `mix`. */
  changesSurface = false;
  private readonly states: readonly ClipState[];
  private sampledAt = -Infinity;
  /** Whether `channels` is out of date. */
  private isStale = false;

  constructor(
    readonly rig: Rig,
    private time: number,
  ) {
    this.channels = rig.neutralChannels.slice();
    this.states = rig.clips.map((clip) => ({ clip, position: 0, speed: 1, weight: 0, isPlaying: false, holds: false }));
  }

  /** The names of the clips that are playing or holding their last pose. A clip that is blending out is not playing. */
  get playing(): string[] {
    return this.states.filter(({ isPlaying }) => isPlaying).map(({ clip }) => clip.name);
  }

  /** Whether the channels will change as time passes. */
  get isMoving(): boolean {
    const { states } = this;
    for (let index = 0; index < states.length; index++) {
      const { clip, position, speed, weight, isPlaying } = states[index] as ClipState;
      const isHeld = speed === 0 || (clip.repeat === "hold" && position >= clip.clip.end && speed > 0);
      if (isPlaying ? weight < 1 || !isHeld : weight > 0) return true;
    }
    return this.isStale;
  }

  /** Evaluates each clip's `when` and `speed`. */
  sample(frame: ScriptFrame, time: number): void {
    const isFirstSight = time - this.sampledAt > MAX_SAMPLE_GAP;
    this.advance(time);
    this.sampledAt = time;
    for (const state of this.states) {
      const { steady, repeat, clip, inStep } = state.clip;
      if (!steady) continue;
      const holds = !steady.when || evaluateIn(frame, steady.when, false);
      if (holds) state.speed = speedFrom(steady.speed, frame);
      if (isFirstSight) {
        // The condition may have held for any length of time, so a loop is under way and anything else is over.
        const phase = inStep ? 0 : frame.self.id * PHASE_PER_ID * clip.length;
        state.position = repeat === "loop" ? time * state.speed + phase : state.speed < 0 ? 0 : clip.end;
        state.isPlaying = holds && repeat !== "once";
        state.weight = Number(state.isPlaying);
        this.isStale = true;
      } else if (holds !== state.holds) {
        state.isPlaying = holds;
        if (holds && repeat !== "loop") state.position = state.speed < 0 ? clip.end : 0;
        else if (holds && state.weight === 0) state.position = 0;
      }
      state.holds = holds;
    }
  }

  /**
   * Starts the clip at an index of the rig's `clips`, if the event in the frame meets its condition. Returns whether it
   * started.
   */
  trigger(index: number, frame: ScriptFrame, time: number): boolean {
    const state = this.states[index] as ClipState;
    const trigger = state.clip.triggers.find(({ event }) => event === frame.dispatch?.type.id);
    if (!trigger || (trigger.when && !evaluateIn(frame, trigger.when, false))) return false;
    // The state is behind the event by up to a tick while it is drawn, and by any time while it is not.
    if (time - this.time > MAX_SAMPLE_GAP) this.advance(time);
    state.speed = Math.max(MIN_EVENT_SPEED, speedFrom(trigger.speed, frame));
    state.position = Math.min(0, this.time - time) * state.speed;
    state.isPlaying = true;
    return true;
  }

  /** Moves the clips on to a later time. */
  advance(time: number): void {
    const seconds = time - this.time;
    if (seconds <= 0) return;
    this.time = time;
    const { states } = this;
    for (let index = 0; index < states.length; index++) {
      const state = states[index] as ClipState;
      if (!state.isPlaying && state.weight === 0) continue;
      this.isStale = true;
      advanceClip(state, seconds);
    }
  }

  /** Brings `channels` up to date. Each clip is blended over those of lower priority. */
  mix(): void {
    if (!this.isStale) return;
    this.isStale = false;
    const { channels, states } = this;
    channels.set(this.rig.neutralChannels);
    this.changesSurface = false;
    for (let index = 0; index < states.length; index++) {
      const { clip, position, weight } = states[index] as ClipState;
      if (weight === 0) continue;
      applyClip(clip, position, EASINGS.smooth(weight), channels);
      this.changesSurface ||= clip.changesSurface;
    }
  }
}

function advanceClip(state: ClipState, seconds: number): void {
  const { repeat, blendIn, blendOut, clip, steady } = state.clip;
  const { speed } = state;
  const position = state.position + seconds * speed;
  const secondsWaiting = steady ? 0 : clamp(-state.position / speed, 0, seconds);
  const overrun = speed < 0 ? position / speed : speed > 0 ? (position - clip.end) / speed : 0;
  const secondsOver = !state.isPlaying ? seconds : repeat === "once" ? clamp(overrun, 0, seconds) : 0;
  const secondsPlaying = seconds - secondsOver - secondsWaiting;
  state.position = repeat === "loop" ? position : clamp(position, steady ? 0 : -Infinity, clip.end);
  if (secondsPlaying > 0) state.weight = Math.min(1, state.weight + secondsPlaying / blendIn);
  if (secondsOver <= 0) return;
  state.isPlaying = false;
  state.weight = Math.max(0, state.weight - secondsOver / blendOut);
}
