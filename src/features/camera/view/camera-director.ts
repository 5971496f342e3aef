import type { Beam } from "../../../client/render/lighting/beam.ts";
import type { PoseInterpolator } from "../../../client/render/pose-interpolator.ts";
import { lerpPoint, type Point } from "../../../engine/core/point.ts";
import { presentOrNull } from "../../../engine/runtime/agent.ts";
import { type CameraShot, focusOf } from "../index.ts";

/** What the overhead camera shows in one frame while a script directs it. */
export interface Framing {
  readonly at: Point;
  readonly zoom: number;
  /** How far the script's zoom has replaced the player's own, from 0 to 1. */
  readonly weight: number;
}

/** The director of one player's camera, which eases it from the player to each `camera_shot` and back. */
export class CameraDirector {
  /** Undefined while the player has the camera. */
  framing: Framing | undefined;
  /** The sight that the shot adds to the player's own. */
  revealed: Beam | undefined;
  /** Whether the camera must jump in this frame. */
  isCut = false;
  private shot: CameraShot | undefined;
  private from: Framing | undefined;
  private easeSeconds = 0;
  private elapsed = 0;
  /** The place that was last shown. The camera stays there if the agent that it follows is destroyed. */
  private focus: Point | undefined;

  /** `own` is the player's position. With `reducedMotion`, the camera cuts where it would have travelled. */
  update(
    shot: CameraShot | undefined,
    own: Point,
    poses: PoseInterpolator,
    seconds: number,
    reducedMotion: boolean,
  ): void {
    this.isCut = false;
    if (!shot && !this.framing) return;
    const home = { at: own, zoom: this.framing?.zoom ?? shot?.zoom ?? 1, weight: 0 };
    if (shot !== this.shot) {
      this.easeSeconds = reducedMotion ? 0 : ((shot ?? this.shot)?.ease ?? 0);
      this.isCut = this.easeSeconds <= 0;
      this.from = this.framing ?? home;
      this.shot = shot;
      this.elapsed = 0;
      this.focus = undefined;
    }
    this.elapsed += seconds;
    this.updateFocus(poses);
    const to = shot ? { at: this.focus ?? own, zoom: shot.zoom, weight: 1 } : home;
    const { from = to } = this;
    const progress = this.elapsed >= this.easeSeconds ? 1 : this.elapsed / this.easeSeconds;
    const share = progress * progress * (3 - 2 * progress);
    const between = (key: "zoom" | "weight") => from[key] + (to[key] - from[key]) * share;
    const isBack = !shot && progress === 1;
    this.framing = isBack
      ? undefined
      : { at: lerpPoint(from.at, to.at, share), zoom: between("zoom"), weight: between("weight") };
    const { focus } = this;
    this.revealed =
      shot && focus && shot.reveal > 0 ? { ...focus, reach: shot.reveal, facing: 0, angle: 360 } : undefined;
  }

  private updateFocus(poses: PoseInterpolator): void {
    const { shot } = this;
    if (!shot) return;
    const followed = presentOrNull(shot.follow);
    // An agent with no look is not tracked otherwise, and the camera would follow it in jerks.
    if (followed) poses.track(followed);
    const at = (followed && poses.of(followed)) ?? (shot.follow ? this.focus : undefined) ?? focusOf(shot);
    this.focus = at && { x: at.x, y: at.y };
  }
}
