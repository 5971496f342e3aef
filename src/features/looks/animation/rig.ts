import { compareText } from "../../../engine/core/order.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { effectiveLookOf, type Look } from "../effective-look.ts";
import type { Track } from "../keyframes.ts";
import { type LookPart, type LookParts, PartValue, VALUES_PER_PART, WEARER_PREFIX } from "../parts.ts";
import type { PlayedClip, PlayedClips } from "../played-clips.ts";
import { CHANNELS_PER_PART, Channel, NEUTRAL_CHANNELS } from "./channels.ts";
import { motionOf, type NodeMotion } from "./node-motion.ts";

/** The index of the joint that stands for the whole look. It is at the agent's feet, and every other node descends from it. */
export const ROOT = 0;

/** One part in a rig. */
export interface RigNode {
  /** The node's place in every flat array. The parts follow the root in the order of the look. */
  readonly index: number;
  readonly name: string;
  readonly part: LookPart;
  readonly parent: number;
  /** The part of the wearer that this node or an ancestor follows. */
  readonly wearerPart: string | undefined;
  /** Whether the node or an ancestor has a `when`. */
  readonly isConditional: boolean;
  /** Whether the node is ever rotated, scaled or moved relative to its parent. */
  readonly movesItself: boolean;
  /** Whether the node or an ancestor has `movesItself`. */
  readonly isTransformed: boolean;
  readonly motion: NodeMotion;
  // These repeat keys of `part`, because nodes all have one layout in memory, which is quicker to read in every frame.
  readonly isJoint: boolean;
  readonly hasColor: boolean;
  readonly takesSeatColor: boolean;
  readonly frameRate: number;
  /** Whether the part's `size` has an expression. */
  readonly changesSize: boolean;
  /** The part's `bob`, with that of its ancestors. */
  readonly bob: number;
  /** Whether the pose includes the part's `spin`, which its children must follow. Otherwise the shader spins it. */
  readonly spinsInPose: boolean;
}

/** A clip whose tracks are bound to a rig's nodes. */
export interface RigClip extends PlayedClip {
  readonly name: string;
  /** Whether it has keyframes of a colour, a fade or a frame. */
  readonly changesSurface: boolean;
  /** Each track, with the offset in the rig's channels at which it writes. */
  readonly bound: readonly { readonly track: Track; readonly offset: number }[];
}

/** Clips of equal priority rank as: always playing, then played by a condition, then played by an event. */
function rankOf({ steady }: PlayedClip): number {
  return steady ? Number(steady.when !== undefined) : 2;
}

/** A look that is compiled for posing. It is immutable, and all the agents with that look share it. */
export class Rig {
  /** The nodes other than the root, with each after its parent. */
  readonly nodes: readonly RigNode[];
  /** Those of the nodes that have `movesItself`. */
  readonly movingNodes: readonly RigNode[];
  readonly byName: ReadonlyMap<string, RigNode>;
  /** From the lowest priority to the highest. */
  readonly clips: readonly RigClip[];
  /** The parts' values, laid out by `PartValue`, before any expression is evaluated. */
  readonly restValues: Float32Array;
  readonly neutralChannels: Float32Array;
  readonly hasConditions: boolean;
  readonly hasFormulas: boolean;
  /** Whether the pose changes with time alone. */
  readonly runsByClock: boolean;
  /** Whether the pose can ever change, apart from parts that appear and disappear. */
  readonly isAnimated: boolean;
  /** Whether a part's `at` or `size` has an expression. */
  readonly changesBounds: boolean;
  /** Whether a colour, a fade or a frame is an expression. */
  readonly hasSurfaceFormulas: boolean;
  readonly playsFrames: boolean;
  /** Whether any clip moves the whole look. */
  readonly isRootKeyed: boolean;

  constructor(look: Look) {
    const { parts } = look;
    const indices = new Map([...parts.keys()].map((name, index) => [name, index + 1]));
    this.clips = [...look.clips]
      .map(([name, played]) => bind(name, played, indices))
      .sort((a, b) => a.priority - b.priority || rankOf(a) - rankOf(b) || compareText(a.name, b.name));
    const moving = this.clips.flatMap(({ bound }) => bound).filter(({ track }) => track.channel < Channel.color);
    const keyed = new Set(moving.map(({ offset }) => Math.floor(offset / CHANNELS_PER_PART)));
    this.isRootKeyed = keyed.has(ROOT);
    this.byName = nodesOf(parts, indices, keyed);
    this.nodes = [...this.byName.values()];
    this.movingNodes = this.nodes.filter(({ movesItself }) => movesItself);
    this.restValues = restValuesOf(parts);
    this.neutralChannels = new Float32Array((parts.size + 1) * CHANNELS_PER_PART);
    for (let node = 0; node <= parts.size; node++) this.neutralChannels.set(NEUTRAL_CHANNELS, node * CHANNELS_PER_PART);
    const formulas = this.nodes.flatMap(({ part }) => part.formulas);
    this.hasConditions = this.nodes.some(({ isConditional }) => isConditional);
    this.hasFormulas = formulas.length > 0;
    this.runsByClock = this.nodes.some(({ part, spinsInPose }) => spinsInPose || part.frame_rate !== 0);
    this.isAnimated = this.hasFormulas || this.runsByClock || this.clips.length > 0;
    this.changesBounds = formulas.some(({ offset }) => offset < PartValue.tilt);
    this.hasSurfaceFormulas = formulas.some(({ offset }) => offset >= PartValue.color);
    this.playsFrames = this.nodes.some(({ frameRate }) => frameRate !== 0);
  }
}

function bind(name: string, played: PlayedClip, indices: ReadonlyMap<string, number>): RigClip {
  const { clip } = played;
  const toNode = (tracks: readonly Track[], node: number | undefined) =>
    node === undefined ? [] : tracks.map((track) => ({ track, offset: node * CHANNELS_PER_PART + track.channel }));
  const bound = [
    ...toNode(clip.tracks, ROOT),
    ...[...clip.parts].flatMap(([part, own]) => toNode(own, indices.get(part))),
  ];
  return { ...played, name, bound, changesSurface: bound.some(({ track }) => track.channel >= Channel.color) };
}

/** Parts that were merged from two looks may name a missing parent, or form a cycle. Such a part follows the root. */
function nodesOf(
  parts: LookParts,
  indices: ReadonlyMap<string, number>,
  keyed: ReadonlySet<number>,
): Map<string, RigNode> {
  const parents = new Set([...parts.values()].map(({ parent }) => parent));
  const nodes = new Map<string, RigNode>();
  for (const start of parts.keys()) {
    const lineage = new Set<string>();
    for (let at = start; parts.has(at) && !nodes.has(at) && !lineage.has(at); at = parts.get(at)?.parent ?? "")
      lineage.add(at);
    for (const name of [...lineage].reverse()) {
      const [part, index] = [parts.get(name) as LookPart, indices.get(name) as number];
      const parent = nodes.get(part.parent ?? "");
      const spinsInPose = part.spin !== 0 && (parents.has(name) || part.holds !== undefined);
      const isRotated = part.tilt !== 0 || part.turn !== 0 || part.roll !== 0 || spinsInPose;
      const movesItself = isRotated || keyed.has(index) || part.formulas.some(({ offset }) => offset < PartValue.color);
      nodes.set(name, {
        index,
        name,
        part,
        parent: parent?.index ?? ROOT,
        wearerPart: part.parent?.startsWith(WEARER_PREFIX)
          ? part.parent.slice(WEARER_PREFIX.length)
          : parent?.wearerPart,
        isConditional: part.when !== undefined || (parent?.isConditional ?? false),
        movesItself,
        isTransformed: movesItself || (parent?.isTransformed ?? keyed.has(ROOT)),
        motion: motionOf(part, spinsInPose ? part.spin : 0),
        isJoint: part.isJoint,
        hasColor: part.hasColor,
        takesSeatColor: part.seat_color,
        frameRate: part.frame_rate,
        changesSize: part.formulas.some(({ offset }) => offset >= PartValue.size && offset < PartValue.tilt),
        bob: part.bob + (parent?.bob ?? 0),
        spinsInPose,
      });
    }
  }
  return nodes;
}

function restValuesOf(parts: LookParts): Float32Array {
  const values = new Float32Array((parts.size + 1) * VALUES_PER_PART);
  for (const [index, { at, size, tilt, turn, roll, color, fade, frame }] of [...parts.values()].entries()) {
    const rgb = [color >> 16, (color >> 8) & 255, color & 255];
    values.set([...at, ...size, tilt, turn, roll, ...rgb, fade, frame], (index + 1) * VALUES_PER_PART);
  }
  return values;
}

const rigs = new WeakMap<LookParts, WeakMap<PlayedClips, Rig>>();

export function rigOfLook(look: Look): Rig {
  const known = rigs.get(look.parts)?.get(look.clips);
  if (known) return known;
  const rig = new Rig(look);
  rigs.set(look.parts, (rigs.get(look.parts) ?? new WeakMap<PlayedClips, Rig>()).set(look.clips, rig));
  return rig;
}

export function rigOf(agent: Agent): Rig {
  return rigOfLook(effectiveLookOf(agent));
}
