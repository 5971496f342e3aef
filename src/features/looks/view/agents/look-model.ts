import { type BoxFinish, type BoxMaterial, DEFAULT_FINISH } from "../../../../client/render/gl/box-material.ts";
import { Transform } from "../../../../client/render/gl/transform.ts";
import { multiply } from "../../../../engine/core/matrix.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import { CellFlag } from "../../../../engine/space/grid.ts";
import { flagsFrom, obstacle } from "../../../../engine/space/obstacle.ts";
import { pilot } from "../../../controls/pilot.ts";
import { seatColor } from "../../../controls/seat-color.ts";
import { LookAnimator } from "../../animation/look-animator.ts";
import { lookFrameOf } from "../../animation/look-frame.ts";
import { boundsOfRig, drawnBounds, type ModelBounds } from "../../animation/model-bounds.ts";
import { evaluateShown } from "../../animation/part-values.ts";
import { type Rig, type RigNode, ROOT, rigOf } from "../../animation/rig.ts";
import { type RigPose, restPoseOf } from "../../animation/rig-pose.ts";
import { PartValue, VALUES_PER_PART } from "../../parts.ts";
import type { ModelContext } from "./model-context.ts";
import { type PartStyle, PartView } from "./part-view.ts";

/** This is reused, so that placing a part allocates nothing. */
const placed = new Transform();

/** The 3D model of one agent, with a drawn instance for each part of its look. */
export class LookModel {
  /** Call `place` after changing this. */
  readonly transform = new Transform();
  readonly rig: Rig;
  extent: ModelBounds;
  /** Whether any part is opaque. */
  readonly solid: boolean;
  private readonly seat: number | undefined;
  /** Only a look that has clips or expressions has an animator. The others share one pose. */
  private readonly animator: LookAnimator | undefined;
  private readonly pose: RigPose;
  private readonly values: Float32Array;
  /** For each node, 1 if its `when` and those of its ancestors hold. */
  private readonly wanted: Uint8Array;
  private readonly finish: BoxFinish = { ...DEFAULT_FINISH };
  private parts: readonly PartView[];
  private conditional: readonly PartView[];
  private isRemoved = false;
  private wasResizing = false;
  /** The model on which this one was last placed, if it is worn. */
  private wearer: LookModel | undefined;

  constructor(
    private readonly context: ModelContext,
    readonly agent: Agent,
    readonly material: BoxMaterial,
    outlined: boolean,
  ) {
    const rig = rigOf(agent);
    this.rig = rig;
    this.seat = agent.get(pilot)?.state.seat;
    const color = this.seat === undefined ? undefined : seatColor(this.seat);
    this.animator = rig.isAnimated ? new LookAnimator(context.mixerOf(agent), color) : undefined;
    this.pose = this.animator?.pose ?? restPoseOf(rig);
    this.values = this.animator?.eased.values ?? rig.restValues;
    this.wanted = new Uint8Array(rig.nodes.length + 1).fill(1);
    const style: PartStyle = {
      material,
      outlined,
      slides: (flagsFrom(agent.get(obstacle)?.settings ?? {}) & CellFlag.gate) !== 0,
      seatColor: color,
      phase: (agent.id * 2.4) % 7,
      finish: this.finish,
      values: this.values,
    };
    this.parts = rig.nodes.filter(({ part }) => !part.isJoint).map((node) => new PartView(context.boxes, node, style));
    this.solid = this.parts.some(({ node }) => node.part.fade === 0);
    this.conditional = this.parts.filter(({ node }) => node.isConditional);
    this.extent = boundsOfRig(rig, this.values);
    this.sync();
    for (const part of this.parts) {
      part.shown = this.wanted[part.node.index] as number;
      part.applyShape();
    }
  }

  /** Whether the agent still looks as it did when this was built. */
  get isCurrent(): boolean {
    return rigOf(this.agent) === this.rig && this.agent.get(pilot)?.state.seat === this.seat;
  }

  /** The colour of the first part that glows. */
  get glowColor(): number | undefined {
    return this.parts.find(({ node }) => node.part.glow)?.color;
  }

  /** Evaluates the look's expressions, and returns whether there is anything to redraw. */
  sync(): boolean {
    const { rig, animator, wanted, context, agent } = this;
    if (!rig.hasConditions && !animator) return false;
    const frame = lookFrameOf(agent, context.viewer);
    if (rig.hasConditions) evaluateShown(rig, frame, wanted);
    animator?.sample(frame, context.time, wanted);
    if (rig.changesBounds && animator) this.measure(animator.eased.isMoving);
    return animator?.isMoving || this.conditional.some(({ node, shown }) => shown !== wanted[node.index]);
  }

  /** Moves the parts on by a frame, and returns whether any will look different in the next one. */
  animate(seconds: number): boolean {
    const { animator, conditional, wanted } = this;
    if (animator?.update(this.context.time)) this.applyPose(animator.hasNewSurfaces);
    let isMoving = animator?.isMoving ?? false;
    for (const part of conditional) isMoving = part.approach(wanted[part.node.index] as number, seconds) || isMoving;
    return isMoving;
  }

  setFinish({ presence, flash, dim }: BoxFinish): void {
    const { finish } = this;
    if (finish.presence === presence && finish.flash === flash && finish.dim === dim) return;
    finish.presence = presence;
    finish.flash = flash;
    finish.dim = dim;
    for (const part of this.parts) part.applyFinish();
  }

  /** Applies the transform and the pose to the parts. A worn item is placed on its wearer, and has no transform. */
  place(wearer?: LookModel): void {
    this.wearer = wearer;
    for (const { instance, node } of this.parts) instance.place(this.transformOf(node));
  }

  /** Makes a transform, which is relative to the look as it is written, follow one of the look's nodes. */
  applyNode(index: number, { rows }: Transform): void {
    if (index !== ROOT || this.animator) multiply(this.pose.matrices[index] as Float32Array, rows, rows);
  }

  /** Sets `out` to where the middle of a part, or of the whole look, was last placed. Returns false if it is hidden. */
  locate(name: string | undefined, out: Transform): boolean {
    const { extent, rig } = this;
    const node = name === undefined ? rig.nodes[0] : rig.byName.get(name);
    if (!node || this.isRemoved || (name !== undefined && !this.wanted[node.index])) return false;
    const { at } = node.part;
    const height = this.values[node.index * VALUES_PER_PART + PartValue.size + 2] as number;
    if (name !== undefined) out.set(at[0], at[2] + height / 2, at[1], 0).applyParent(this.transformOf(node));
    else out.set(extent.forward, extent.up, extent.right, 0).applyParent((this.wearer ?? this).transform);
    return true;
  }

  /** The transform stays valid, because held items may still be placed relative to it. */
  removeParts(): void {
    for (const { instance } of this.parts) instance.remove();
    this.isRemoved = true;
    this.parts = [];
    this.conditional = [];
  }

  /** The transform from the look as it is written to the world, for one node. It is valid until the next call. */
  private transformOf({ index, isTransformed, wearerPart }: RigNode): Transform {
    const { wearer } = this;
    const matrix = this.pose.matrices[index] as Float32Array;
    if (!wearer) {
      if (!isTransformed) return this.transform;
      multiply(this.transform.rows, matrix, placed.rows);
      return placed;
    }
    const anchor = wearerPart === undefined ? ROOT : (wearer.rig.byName.get(wearerPart)?.index ?? ROOT);
    if (!isTransformed && anchor === ROOT && !wearer.animator) return wearer.transform;
    multiply(wearer.pose.matrices[anchor] as Float32Array, matrix, placed.rows);
    return placed.applyParent(wearer.transform);
  }

  /** The values that were moving at one sync have their final size only at a later one. */
  private measure(isResizing: boolean): void {
    if (isResizing || this.wasResizing) {
      this.extent = boundsOfRig(this.rig, this.values);
      drawnBounds.set(this.agent, this.extent);
    }
    this.wasResizing = isResizing;
  }

  private applyPose(hasNewSurfaces: boolean): void {
    if (!hasNewSurfaces && !this.rig.changesBounds) return;
    for (const part of this.parts) {
      if (hasNewSurfaces) part.applySurface(this.pose);
      if (part.node.changesSize) part.applyShape();
    }
  }
}
