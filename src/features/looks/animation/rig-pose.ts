import { cos, sin } from "../../../engine/core/angle.ts";
import { IDENTITY, multiply } from "../../../engine/core/matrix.ts";
import { clamp } from "../../../engine/core/point.ts";
import { PartValue, VALUES_PER_PART } from "../parts.ts";
import { CHANNELS_PER_PART, Channel, NO_FRAME } from "./channels.ts";
import { type NodeMotion, ROOT_MOTION } from "./node-motion.ts";
import { type Rig, type RigNode, ROOT } from "./rig.ts";

/**
 * The pose of a rig at one moment, which combines the parts' values, the clips' channels and the hierarchy. Every array
 * is indexed by node.
 */
export class RigPose {
  /**
   * Each matrix takes a point of the look as it is written to where that node has carried it. A part is drawn by
   * applying its matrix to the box that its `at` and `size` describe.
   */
  readonly matrices: readonly Float32Array[];
  readonly colors: Uint32Array;
  /** 1 where the colour is written, or comes from a seat or a clip, and 0 where it is only the default. */
  readonly hasColor: Uint8Array;
  /** From 0 for invisible to 1 for solid. */
  readonly opacities: Float32Array;
  readonly frames: Float64Array;
  /** The colour that clips give each node, in the four numbers of `Channel.color`, and the opacity that they give it. */
  private readonly inherited: Float32Array;

  constructor(private readonly rig: Rig) {
    const count = rig.nodes.length + 1;
    const all = new Float32Array(12 * count);
    const matrices = Array.from({ length: count }, (_, node) => all.subarray(12 * node, 12 * node + 12));
    for (const matrix of matrices) matrix.set(IDENTITY);
    // A node that only follows its parent shares the parent's matrix.
    for (const { index, parent, movesItself } of rig.nodes)
      if (!movesItself) matrices[index] = matrices[parent] as (typeof matrices)[number];
    this.matrices = matrices;
    this.colors = new Uint32Array(count);
    this.hasColor = new Uint8Array(count);
    this.opacities = new Float32Array(count);
    this.frames = new Float64Array(count);
    this.inherited = new Float32Array(5 * count);
  }

  updateMatrices(values: Float32Array, channels: Float32Array, time: number): void {
    const { matrices } = this;
    const { movingNodes, isRootKeyed } = this.rig;
    if (isRootKeyed) setLocal(matrices[ROOT] as Float32Array, ROOT, ROOT_MOTION, values, channels, time);
    for (let place = 0; place < movingNodes.length; place++) {
      const { index, parent, motion } = movingNodes[place] as RigNode;
      const matrix = matrices[index] as Float32Array;
      setLocal(matrix, index, motion, values, channels, time);
      if (parent !== ROOT || isRootKeyed) multiply(matrices[parent] as Float32Array, matrix, matrix);
    }
  }

  /** Updates the colours, opacities and frames. Parts with `seat_color` take `seatColor`, if there is one. */
  updateSurfaces(values: Float32Array, channels: Float32Array, time: number, seatColor: number | undefined): void {
    const { inherited } = this;
    const { nodes } = this.rig;
    for (let lane = 0; lane < 4; lane++) inherited[lane] = channels[Channel.color + lane] as number;
    inherited[4] = 1 - clamp(channels[Channel.fade] as number, 0, 1);
    this.frames[ROOT] = channels[Channel.frame] as number;
    for (let place = 0; place < nodes.length; place++) {
      const { index, parent, isJoint, takesSeatColor, hasColor, frameRate } = nodes[place] as RigNode;
      const own = index * VALUES_PER_PART;
      const keyed = index * CHANNELS_PER_PART;
      const cover = clamp(channels[keyed + Channel.color + 3] as number, 0, 1);
      const weight = cover + (inherited[5 * parent + 3] as number) * (1 - cover);
      const isSeated = takesSeatColor && seatColor !== undefined;
      this.hasColor[index] = Number(hasColor || isSeated || weight > 0);
      let color = 0;
      for (let lane = 0; lane < 4; lane++) {
        const above = inherited[5 * parent + lane] as number;
        const tint = (channels[keyed + Channel.color + lane] as number) + above * (1 - cover);
        // Only a joint hands its colour down, because it has nothing of its own to colour.
        inherited[5 * index + lane] = isJoint ? tint : above;
        if (lane === 3) break;
        const base = isSeated ? (seatColor >> (16 - 8 * lane)) & 255 : (values[own + PartValue.color + lane] as number);
        color = (color << 8) | clamp(Math.round(tint + base * (1 - weight)), 0, 255);
      }
      this.colors[index] = color;
      const opacity =
        (inherited[5 * parent + 4] as number) * (1 - clamp(channels[keyed + Channel.fade] as number, 0, 1));
      inherited[5 * index + 4] = opacity;
      this.opacities[index] = opacity * (1 - (values[own + PartValue.fade] as number));
      let frame = channels[keyed + Channel.frame] as number;
      if (frame === NO_FRAME) frame = this.frames[ROOT] as number;
      if (frame === NO_FRAME) frame = (values[own + PartValue.frame] as number) + frameRate * time;
      this.frames[index] = Math.floor(frame);
    }
  }
}

/** Writes a node's transform relative to its parent. */
function setLocal(
  matrix: Float32Array,
  index: number,
  motion: NodeMotion,
  values: Float32Array,
  channels: Float32Array,
  time: number,
): void {
  const own = index * VALUES_PER_PART;
  const keyed = index * CHANNELS_PER_PART;
  const ownTurn = values[own + PartValue.turn] as number;
  setRotation(
    matrix,
    (channels[keyed + Channel.turn] as number) + motion.spin * time + (motion.swings ? 0 : ownTurn),
    (channels[keyed + Channel.tilt] as number) + (values[own + PartValue.tilt] as number),
    (channels[keyed + Channel.roll] as number) + (values[own + PartValue.roll] as number),
  );
  // The renderer's x, y and z are the look's forward, up and right.
  const scale = channels[keyed + Channel.scale] as number;
  const scaleX = Math.max(0, scale * (channels[keyed + Channel.stretch] as number));
  const scaleY = Math.max(0, scale * (channels[keyed + Channel.stretch + 2] as number));
  const scaleZ = Math.max(0, scale * (channels[keyed + Channel.stretch + 1] as number));
  const { pivot, pivotPerSize, restAt } = motion;
  const pivotX = (pivot[0] as number) + (pivotPerSize[0] as number) * (values[own + PartValue.size] as number);
  const pivotY = (pivot[2] as number) + (pivotPerSize[2] as number) * (values[own + PartValue.size + 2] as number);
  const pivotZ = (pivot[1] as number) + (pivotPerSize[1] as number) * (values[own + PartValue.size + 1] as number);
  for (let row = 0; row < 12; row += 4) {
    const axis = row === 0 ? 0 : row === 4 ? 2 : 1;
    const x = (matrix[row] as number) * scaleX;
    const y = (matrix[row + 1] as number) * scaleY;
    const z = (matrix[row + 2] as number) * scaleZ;
    const shift = (values[own + PartValue.at + axis] as number) - (restAt[axis] as number);
    const centre = row === 0 ? pivotX : row === 4 ? pivotY : pivotZ;
    matrix[row] = x;
    matrix[row + 1] = y;
    matrix[row + 2] = z;
    matrix[row + 3] =
      centre + shift + (channels[keyed + Channel.move + axis] as number) - x * pivotX - y * pivotY - z * pivotZ;
  }
  if (motion.swings && ownTurn !== 0) swing(matrix, ownTurn);
}

/** Writes a rotation that rolls, then tilts and then turns. The angles are in degrees. */
function setRotation(matrix: Float32Array, turn: number, tilt: number, roll: number): void {
  const cosTurn = turn === 0 ? 1 : cos(turn);
  const sinTurn = turn === 0 ? 0 : sin(turn);
  const cosTilt = tilt === 0 ? 1 : cos(tilt);
  const sinTilt = tilt === 0 ? 0 : sin(tilt);
  const cosRoll = roll === 0 ? 1 : cos(roll);
  const sinRoll = roll === 0 ? 0 : sin(roll);
  matrix[0] = cosTurn * cosTilt;
  matrix[1] = cosTurn * sinTilt * cosRoll - sinTurn * sinRoll;
  matrix[2] = -cosTurn * sinTilt * sinRoll - sinTurn * cosRoll;
  matrix[4] = -sinTilt;
  matrix[5] = cosTilt * cosRoll;
  matrix[6] = -cosTilt * sinRoll;
  matrix[8] = sinTurn * cosTilt;
  matrix[9] = sinTurn * sinTilt * cosRoll + cosTurn * sinRoll;
  matrix[10] = cosTurn * cosRoll - sinTurn * sinTilt * sinRoll;
}

/** Follows a transform with a clockwise turn about the agent's upright. */
function swing(matrix: Float32Array, degrees: number): void {
  const cosine = cos(degrees);
  const sine = sin(degrees);
  for (let column = 0; column < 4; column++) {
    const x = matrix[column] as number;
    const z = matrix[8 + column] as number;
    matrix[column] = x * cosine - z * sine;
    matrix[8 + column] = x * sine + z * cosine;
  }
}

const restPoses = new WeakMap<Rig, RigPose>();

/** The pose that all the agents share whose rig is not animated. Only its matrices are filled in. */
export function restPoseOf(rig: Rig): RigPose {
  const known = restPoses.get(rig);
  if (known) return known;
  const pose = new RigPose(rig);
  pose.updateMatrices(rig.restValues, rig.neutralChannels, 0);
  restPoses.set(rig, pose);
  return pose;
}
