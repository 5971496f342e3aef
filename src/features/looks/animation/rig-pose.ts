import { cos, sin } from "../../../engine/core/angle.ts";
import { clamp } from "../../../engine/core/point.ts";
import { type Face, type LookVector, PartValue, VALUES_PER_PART } from "../parts.ts";
import { CHANNELS_PER_PART, Channel, NO_FRAME } from "./channels.ts";
import { IDENTITY, multiply } from "./matrix.ts";
import { type Rig, type RigNode, ROOT } from "./rig.ts";

/** The middle of each face, in fractions of a part's size from its `at`. */
const FACE_OFFSETS: Readonly<Record<Face, LookVector>> = {
  middle: [0, 0, 0.5],
  top: [0, 0, 1],
  bottom: [0, 0, 0],
  front: [0.5, 0, 0.5],
  back: [-0.5, 0, 0.5],
  left: [0, -0.5, 0.5],
  right: [0, 0.5, 0.5],
};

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
    this.matrices = Array.from({ length: count }, (_, node) => all.subarray(12 * node, 12 * node + 12));
    for (const matrix of this.matrices) matrix.set(IDENTITY);
    this.colors = new Uint32Array(count);
    this.hasColor = new Uint8Array(count);
    this.opacities = new Float32Array(count);
    this.frames = new Float64Array(count);
    this.inherited = new Float32Array(5 * count);
  }

  updateMatrices(values: Float32Array, channels: Float32Array, time: number): void {
    const { matrices } = this;
    const { nodes } = this.rig;
    this.setLocal(undefined, values, channels, time);
    for (let place = 0; place < nodes.length; place++) {
      const node = nodes[place] as RigNode;
      if (!node.isTransformed) continue;
      const matrix = this.setLocal(node, values, channels, time);
      multiply(matrices[node.parent] as Float32Array, matrix, matrix);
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
      const { index, parent, part } = nodes[place] as RigNode;
      const own = index * VALUES_PER_PART;
      const keyed = index * CHANNELS_PER_PART;
      const cover = clamp(channels[keyed + Channel.color + 3] as number, 0, 1);
      const weight = cover + (inherited[5 * parent + 3] as number) * (1 - cover);
      const isSeated = part.seat_color && seatColor !== undefined;
      this.hasColor[index] = Number(part.hasColor || isSeated || weight > 0);
      let color = 0;
      for (let lane = 0; lane < 4; lane++) {
        const above = inherited[5 * parent + lane] as number;
        const tint = (channels[keyed + Channel.color + lane] as number) + above * (1 - cover);
        // Only a joint hands its colour down, because it has nothing of its own to colour.
        inherited[5 * index + lane] = part.isJoint ? tint : above;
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
      if (frame === NO_FRAME) frame = (values[own + PartValue.frame] as number) + part.frame_rate * time;
      this.frames[index] = Math.floor(frame);
    }
  }

  /** Writes a node's transform relative to its parent. With no node, it writes the root's. */
  private setLocal(
    node: RigNode | undefined,
    values: Float32Array,
    channels: Float32Array,
    time: number,
  ): Float32Array {
    const index = node ? node.index : ROOT;
    const matrix = this.matrices[index] as Float32Array;
    const own = index * VALUES_PER_PART;
    const keyed = index * CHANNELS_PER_PART;
    const pivot = node?.part.pivot;
    const ownTurn = values[own + PartValue.turn] as number;
    const spun = node?.spinsInPose ? node.part.spin * time : 0;
    const turn = (channels[keyed + Channel.turn] as number) + spun + (pivot ? ownTurn : 0);
    const tilt = (channels[keyed + Channel.tilt] as number) + (values[own + PartValue.tilt] as number);
    const roll = (channels[keyed + Channel.roll] as number) + (values[own + PartValue.roll] as number);
    setRotation(matrix, turn, tilt, roll);
    const scale = channels[keyed + Channel.scale] as number;
    // The renderer's y and z are the look's third and second axes.
    for (let row = 0; row < 3; row++)
      matrix[4 * row + 3] = channels[keyed + Channel.move + (AXIS_OF_ROW[row] as number)] as number;
    for (let column = 0; column < 3; column++) {
      const axis = AXIS_OF_ROW[column] as number;
      const restAt = this.rig.restValues[own + PartValue.at + axis] as number;
      const centre =
        typeof pivot === "object"
          ? (pivot[axis] as number)
          : restAt +
            (FACE_OFFSETS[pivot ?? "middle"][axis] as number) * (values[own + PartValue.size + axis] as number);
      const factor = Math.max(0, scale * (channels[keyed + Channel.stretch + axis] as number));
      for (let row = 0; row < 12; row += 4) {
        const scaled = (matrix[row + column] as number) * factor;
        matrix[row + column] = scaled;
        matrix[row + 3] = (matrix[row + 3] as number) - scaled * centre;
      }
      const shift = (values[own + PartValue.at + axis] as number) - restAt;
      matrix[4 * column + 3] = (matrix[4 * column + 3] as number) + centre + shift;
    }
    if (!pivot && ownTurn !== 0) swing(matrix, ownTurn);
    return matrix;
  }
}

const AXIS_OF_ROW = [0, 2, 1] as const;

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
