import type { BoxBuffers } from "../../../../client/render/gl/box-buffer.ts";
import type { PoseInterpolator } from "../../../../client/render/pose-interpolator.ts";
import { TICKS_PER_SECOND } from "../../../../engine/core/time.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import { ClipMixer } from "../../animation/clip-mixer.ts";
import type { MixerStore } from "../../animation/clip-triggers.ts";
import { rigOf } from "../../animation/rig.ts";
import { shownSpeeds } from "../../animation/speed.ts";

/** What the models of one floor share: the buffers that they draw into, the viewer, the time and the state of their clips. */
export class ModelContext implements MixerStore {
  /** The seconds of game time that this frame shows, which lie between the last two ticks. */
  time = 0;
  /** A mixer outlives its agent's model, so that a clip goes on when an item is dropped or a body's view is rebuilt. */
  private readonly mixers = new WeakMap<Agent, ClipMixer>();

  constructor(
    readonly boxes: BoxBuffers,
    private readonly poses: PoseInterpolator,
    readonly onClipStarted: (agent: Agent) => void,
  ) {
    this.updateTime();
    poses.shownFloor.world.resource(shownSpeeds).speedOf = (agent) => {
      const { x, y } = poses.velocityOf(agent);
      return Math.sqrt(x * x + y * y);
    };
  }

  get viewer(): Agent | null {
    return this.poses.shownFloor.viewer;
  }

  /** The interpolation factor falls back when a pause ends, and the time must not. */
  updateTime(): void {
    const { shownFloor, alpha } = this.poses;
    this.time = Math.max(this.time, (shownFloor.world.tick - 1 + alpha) / TICKS_PER_SECOND);
  }

  mixerOf(agent: Agent): ClipMixer {
    const rig = rigOf(agent);
    const known = this.mixers.get(agent);
    if (known?.rig === rig) return known;
    const mixer = new ClipMixer(rig, this.time);
    this.mixers.set(agent, mixer);
    return mixer;
  }
}
