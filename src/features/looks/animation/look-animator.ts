import type { ScriptFrame } from "../../../engine/script/frame.ts";
import type { ClipMixer } from "./clip-mixer.ts";
import { PartValues } from "./part-values.ts";
import type { Rig } from "./rig.ts";
import { RigPose } from "./rig-pose.ts";

/** The animation of one agent's look from frame to frame. It is sampled after ticks, and updated in every frame. */
export class LookAnimator {
  readonly pose: RigPose;
  readonly eased: PartValues;
  /** Whether the last `update` that changed the pose also changed its colours, opacities or frames. */
  hasNewSurfaces = false;
  private readonly rig: Rig;
  private isColoring = false;
  private isPosed = false;

  constructor(
    private readonly mixer: ClipMixer,
    private readonly seatColor: number | undefined,
  ) {
    this.rig = mixer.rig;
    this.pose = new RigPose(this.rig);
    this.eased = new PartValues(this.rig);
  }

  /** Whether the pose will change as time passes. */
  get isMoving(): boolean {
    return this.rig.runsByClock || this.eased.isMoving || this.mixer.isMoving;
  }

  /** Evaluates the look's expressions. `shown` has a 1 for each node that shows. */
  sample(frame: ScriptFrame, time: number, shown: Uint8Array): void {
    if (this.rig.hasFormulas) this.eased.sample(frame, time, shown);
    this.mixer.sample(frame, time);
  }

  /** Brings `pose` to a time, and returns whether it may have changed. */
  update(time: number): boolean {
    const { mixer, eased, pose } = this;
    const isFirst = !this.isPosed;
    if (!isFirst && !this.isMoving) return false;
    this.isPosed = true;
    // A clip that has just blended out leaves its colour behind until the surfaces are updated once more.
    const wasColoring = this.isColoring;
    const isEasingSurface = this.rig.hasSurfaceFormulas && eased.isMoving;
    eased.advance(time);
    mixer.advance(time);
    mixer.mix();
    pose.updateMatrices(eased.values, mixer.channels, time);
    this.isColoring = mixer.changesSurface;
    this.hasNewSurfaces = isFirst || wasColoring || this.isColoring || isEasingSurface || this.rig.playsFrames;
    if (this.hasNewSurfaces) pose.updateSurfaces(eased.values, mixer.channels, time, this.seatColor);
    return true;
  }
}
