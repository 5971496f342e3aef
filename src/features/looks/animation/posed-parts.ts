// Lists the parts that a look shows at one moment, for pictures and tests. The world's renderer keeps its poses between
// frames instead.

import { coordinateOf, multiply } from "../../../engine/core/matrix.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import type { ScriptFrame } from "../../../engine/script/frame.ts";
import type { Clip } from "../clips.ts";
import { effectiveLookOf, type Look } from "../effective-look.ts";
import { look } from "../look.ts";
import { type LookPart, type LookVector, PartValue, VALUES_PER_PART } from "../parts.ts";
import { alwaysPlayed, type PlayedClips } from "../played-clips.ts";
import { applyClip, ClipMixer } from "./clip-mixer.ts";
import { HAND_SLOTS, type HandSlot, HELD_SCALE, heldPlaceOf } from "./hands.ts";
import { lookFrameOf } from "./look-frame.ts";
import { boundsOfRig } from "./model-bounds.ts";
import { evaluateShown, PartValues } from "./part-values.ts";
import { type Rig, type RigNode, ROOT, rigOf, rigOfLook } from "./rig.ts";
import { RigPose } from "./rig-pose.ts";

/** A picture shows the last pose of a clip that does not loop for this long, before the clip starts again. */
const REST_SECONDS = 0.8;

/** A part with its expressions, its clips and its parents applied. */
export interface PosedPart {
  readonly name: string;
  /** The definition, for `model`, `texture`, `glow` and `isJoint`. */
  readonly part: LookPart;
  /**
   * Three rows of four, which take the cube from -0.5 to 0.5 to the part's box, in metres from the agent's feet. As in
   * the renderer, x is forward, y is up and z is to the right.
   */
  readonly matrix: Float32Array;
  /** Where the middle of the part's underside is. */
  readonly at: LookVector;
  readonly size: LookVector;
  readonly color: number;
  /** False if `color` is only the default, which must not tint a model. */
  readonly hasColor: boolean;
  readonly fade: number;
  /** A whole number, which is not yet wrapped to the model's count of frames. */
  readonly frame: number;
}

export interface PoseOptions {
  readonly viewer?: Agent | null | undefined;
  /** The seconds that looping clips and `frame_rate` have run for. Left out, it is 0. */
  readonly time?: number | undefined;
  /** A clip to play over and over, in place of the look's own. */
  readonly clip?: Clip | undefined;
  /** The colour of the parts that have `seat_color`. */
  readonly seatColor?: number | undefined;
  /** The agent's clips as they have played so far. Left out, they are as a player who has just arrived sees them. */
  readonly mixer?: ClipMixer | undefined;
}

interface PosedLook {
  readonly rig: Rig;
  readonly pose: RigPose;
  readonly values: Float32Array;
  readonly shown: Uint8Array;
}

function channelsOf(rig: Rig, frame: ScriptFrame, { time = 0, clip, mixer }: PoseOptions): Float32Array {
  const [first] = rig.clips;
  if (!first) return rig.neutralChannels;
  if (clip) {
    const channels = rig.neutralChannels.slice();
    applyClip(first, clip.repeat === "loop" ? time : time % (clip.end + REST_SECONDS), 1, channels);
    return channels;
  }
  const current = mixer ?? new ClipMixer(rig, time);
  if (!mixer) current.sample(frame, time);
  current.mix();
  return current.channels;
}

const soloClips = new WeakMap<Clip, PlayedClips>();

/** The rig of a look, which plays only `clip` if that is given. */
function rigFor(look: Look, clip: Clip | undefined): Rig {
  if (!clip) return rigOfLook(look);
  const clips = soloClips.get(clip) ?? new Map([["solo", alwaysPlayed(clip)]]);
  soloClips.set(clip, clips);
  return rigOfLook({ ...look, clips });
}

function evaluateValues(rig: Rig, frame: ScriptFrame): Pick<PosedLook, "values" | "shown"> {
  const shown = new Uint8Array(rig.nodes.length + 1).fill(1);
  evaluateShown(rig, frame, shown);
  if (!rig.hasFormulas) return { values: rig.restValues, shown };
  const eased = new PartValues(rig);
  eased.sample(frame, 0, shown);
  return { values: eased.values, shown };
}

function poseLook(rig: Rig, frame: ScriptFrame, options: PoseOptions): PosedLook {
  const { time = 0, seatColor } = options;
  const { values, shown } = evaluateValues(rig, frame);
  const channels = channelsOf(rig, frame, options);
  const pose = new RigPose(rig);
  pose.updateMatrices(values, channels, time);
  pose.updateSurfaces(values, channels, time, seatColor);
  return { rig, pose, values, shown };
}

/** Gives the transform that carries an item's node into the look of its holder. */
type Anchors = (node: RigNode) => Float32Array | undefined;

function anchorsOn({ rig, pose }: PosedLook): Anchors {
  return ({ wearerPart }) => pose.matrices[rig.byName.get(wearerPart ?? "")?.index ?? ROOT];
}

function listParts({ rig, pose, values, shown }: PosedLook, anchorOf?: Anchors): PosedPart[] {
  const nodes = rig.nodes.filter(({ index }) => shown[index]).sort((a, b) => a.index - b.index);
  return nodes.map((node) => {
    const { index, name, part } = node;
    const first = index * VALUES_PER_PART + PartValue.size;
    const [length = 0, breadth = 0, height = 0] = values.subarray(first, first + 3);
    const [forward, right, up] = part.at;
    const matrix = Float32Array.of(length, 0, 0, forward, 0, height, 0, up + height / 2, 0, 0, breadth, right);
    multiply(pose.matrices[index] as Float32Array, matrix, matrix);
    const anchor = anchorOf?.(node);
    if (anchor) multiply(anchor, matrix, matrix);
    const underside = (axis: number) => coordinateOf(matrix, axis, 0, -0.5, 0);
    const edge = (column: number) =>
      Math.sqrt([0, 4, 8].reduce((sum, row) => sum + (matrix[row + column] ?? 0) * (matrix[row + column] ?? 0), 0));
    return {
      name,
      part,
      matrix,
      at: [underside(0), underside(2), underside(1)],
      size: [edge(0), edge(2), edge(1)],
      color: pose.colors[index] as number,
      hasColor: pose.hasColor[index] === 1,
      fade: 1 - (pose.opacities[index] as number),
      frame: pose.frames[index] as number,
    };
  });
}

function poseAgent(agent: Agent, options: PoseOptions): PosedLook {
  return poseLook(rigFor(effectiveLookOf(agent), options.clip), lookFrameOf(agent, options.viewer ?? null), options);
}

/** The parts and the joints that an agent's own look shows. If it is worn, `onWearer` poses it on its wearer. */
export function posedPartsOf(agent: Agent, options: PoseOptions = {}, onWearer?: PoseOptions): PosedPart[] {
  const wearer = onWearer && agent.holder ? poseAgent(agent.holder, onWearer) : undefined;
  return listParts(poseAgent(agent, options), wearer && anchorsOn(wearer));
}

function heldParts(holder: PosedLook, item: Agent, slot: HandSlot, options: PoseOptions): PosedPart[] {
  const held = poseAgent(item, options);
  const measured = ({ rig, values }: PosedLook) => ({ rig, extent: boundsOfRig(rig, values) });
  const { node, forward, right, up } = heldPlaceOf(measured(holder), slot, measured(held));
  const place = Float32Array.of(HELD_SCALE, 0, 0, forward, 0, HELD_SCALE, 0, up, 0, 0, HELD_SCALE, right);
  multiply(holder.pose.matrices[node] as Float32Array, place, place);
  return listParts(held, () => place);
}

/** The parts to draw for a picture of an agent, with those of what it wears, and of what it holds if `withHeld` is set. */
export function drawnPartsOf(agent: Agent, options: PoseOptions & { readonly withHeld?: boolean } = {}): PosedPart[] {
  const own = poseAgent(agent, options);
  const ofItems = { viewer: options.viewer, time: options.time };
  const carried = agent.carried.flatMap((item) => {
    const slot = options.withHeld && HAND_SLOTS.find((hand) => hand === item.slot);
    if (item.get(look)?.settings.worn) return listParts(poseAgent(item, ofItems), anchorsOn(own));
    return slot ? heldParts(own, item, slot, ofItems) : [];
  });
  return [...listParts(own), ...carried].filter(isDrawn);
}

/** Evaluates the expressions of an agent's parts, only so that their faults are reported. */
export function evaluateParts(agent: Agent, viewer: Agent | null): void {
  const rig = rigOf(agent);
  if (rig.hasConditions || rig.hasFormulas) evaluateValues(rig, lookFrameOf(agent, viewer));
}

function isDrawn({ part, fade, size }: PosedPart): boolean {
  const isEmpty = part.formulas.length > 0 ? size.includes(0) : size.every((metres) => metres === 0);
  return !part.isJoint && fade < 1 && !isEmpty;
}
