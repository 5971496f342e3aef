// Lists the parts that a look shows at one moment, for pictures and tests. The world's renderer keeps its poses between
// frames instead.
import type { Agent, AgentDefinition } from "../../../engine/runtime/agent.ts";
import type { ScriptFrame } from "../../../engine/script/frame.ts";
import { lookOfDefinition } from "../effective-look.ts";
import { look } from "../look.ts";
import { type LookPart, type LookVector, PartValue, VALUES_PER_PART } from "../parts.ts";
import { applyClip, ClipMixer } from "./clip-mixer.ts";
import { lookFrameOf } from "./look-frame.ts";
import { coordinateOf, multiply } from "./matrix.ts";
import { evaluateShown, PartValues } from "./part-values.ts";
import { type Rig, ROOT, rigOf, rigOfLook } from "./rig.ts";
import { RigPose } from "./rig-pose.ts";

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
  /** The name of one of the look's clips, to play over and over in place of those that would be playing. */
  readonly clip?: string | undefined;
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

function channelsOf(rig: Rig, frame: ScriptFrame | undefined, { time = 0, clip, mixer }: PoseOptions): Float32Array {
  if (rig.clips.length === 0) return rig.neutralChannels;
  if (frame && clip === undefined) {
    const current = mixer ?? new ClipMixer(rig, time);
    if (!mixer) current.sample(frame, time);
    current.mix();
    return current.channels;
  }
  const channels = rig.neutralChannels.slice();
  for (const played of rig.clips) {
    const isAlways = played.steady && !played.steady.when && played.repeat === "loop";
    if (clip === undefined ? !isAlways : played.name !== clip) continue;
    const speed = typeof played.steady?.speed === "number" ? played.steady.speed : 1;
    applyClip(played, played.repeat === "loop" ? time * speed : time % played.clip.end, 1, channels);
  }
  return channels;
}

/** With no frame, there is no agent for expressions to read, so the parts that have a `when` are hidden. */
function evaluateValues(rig: Rig, frame: ScriptFrame | undefined): Pick<PosedLook, "values" | "shown"> {
  const shown = new Uint8Array(rig.nodes.length + 1).fill(1);
  if (frame) evaluateShown(rig, frame, shown);
  else for (const { index, isConditional } of rig.nodes) shown[index] = Number(!isConditional);
  if (!frame || !rig.hasFormulas) return { values: rig.restValues, shown };
  const eased = new PartValues(rig);
  eased.sample(frame, 0, shown);
  return { values: eased.values, shown };
}

function poseLook(rig: Rig, frame: ScriptFrame | undefined, options: PoseOptions): PosedLook {
  const { time = 0, seatColor } = options;
  const { values, shown } = evaluateValues(rig, frame);
  const channels = channelsOf(rig, frame, options);
  const pose = new RigPose(rig);
  pose.updateMatrices(values, channels, time);
  pose.updateSurfaces(values, channels, time, seatColor);
  return { rig, pose, values, shown };
}

function listParts({ rig, pose, values, shown }: PosedLook, wearer?: PosedLook): PosedPart[] {
  const nodes = rig.nodes.filter(({ index }) => shown[index]).sort((a, b) => a.index - b.index);
  return nodes.map(({ index, name, part, wearerPart }) => {
    const first = index * VALUES_PER_PART + PartValue.size;
    const [length = 0, breadth = 0, height = 0] = values.subarray(first, first + 3);
    const [forward, right, up] = part.at;
    const matrix = Float32Array.of(length, 0, 0, forward, 0, height, 0, up + height / 2, 0, 0, breadth, right);
    multiply(pose.matrices[index] as Float32Array, matrix, matrix);
    const anchor = wearer?.pose.matrices[wearer.rig.byName.get(wearerPart ?? "")?.index ?? ROOT];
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
  return poseLook(rigOf(agent), lookFrameOf(agent, options.viewer ?? null), options);
}

/** The parts and the joints that an agent's own look shows. If it is worn, `onWearer` poses it on its wearer. */
export function posedPartsOf(agent: Agent, options: PoseOptions = {}, onWearer?: PoseOptions): PosedPart[] {
  const wearer = onWearer && agent.holder ? poseAgent(agent.holder, onWearer) : undefined;
  return listParts(poseAgent(agent, options), wearer);
}

/** The parts to draw for a picture of an agent, with those of what it wears. */
export function drawnPartsOf(agent: Agent, options: PoseOptions = {}): PosedPart[] {
  const own = poseAgent(agent, options);
  const worn = agent.carried
    .filter((item) => item.get(look)?.settings.worn)
    .flatMap((item) => listParts(poseAgent(item, { ...options, mixer: undefined }), own));
  return [...listParts(own), ...worn].filter(isDrawn);
}

/** The parts to draw for a picture of a definition. Its expressions are not evaluated, since no agent exists. */
export function drawnPartsOfDefinition(definition: AgentDefinition, options: PoseOptions = {}): PosedPart[] {
  return listParts(poseLook(rigOfLook(lookOfDefinition(definition)), undefined, options)).filter(isDrawn);
}

/** Evaluates the expressions of an agent's parts, only so that their faults are reported. */
export function evaluateParts(agent: Agent, viewer: Agent | null): void {
  const rig = rigOf(agent);
  if (rig.hasConditions || rig.hasFormulas) evaluateValues(rig, lookFrameOf(agent, viewer));
}

function isDrawn({ part, fade }: PosedPart): boolean {
  return !part.isJoint && fade < 1;
}
