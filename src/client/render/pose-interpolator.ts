import { angleDifference, bearing } from "../../engine/core/angle.ts";
import { distance, type Point, type TieredPoint } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { outermostHolder } from "../../engine/runtime/carrying.ts";
import { position } from "../../engine/space/position.ts";
import type { ShownFloor } from "./shown-floor.ts";

export interface Pose extends Point {
  readonly facing: number;
}

/**
 * Client-side prediction for the player: where to draw their agent, and stand-ins for what it is about to fire or drop.
 */
export interface PlayerPrediction {
  readonly agent: Agent;
  readonly at: TieredPoint;
  readonly facing?: number;
  readonly standIns: readonly Agent[];
  hides(agent: Agent): boolean;
}

/** What the interpolator needs to know about how an agent moves. */
export interface MotionRules {
  /** Whether the agent may move or turn at any moment, so that it must be read in every tick. */
  isMobile(agent: Agent): boolean;
  /** Whether the agent is so fast that a long move is not a teleport. */
  isFast(agent: Agent): boolean;
}

interface PoseTrack {
  readonly agent: Agent;
  before: Pose;
  now: Pose;
  /** The ticks to wait before the agent's position is read again. */
  ticksToSkip: number;
}

/** A move further than this in one tick is not interpolated, unless the agent `isFast`. */
const TELEPORT_METRES = 3;
/** Most tracked agents are lamps, furniture and loot. One that starts to move catches up within this many ticks. */
const IDLE_SKIP_TICKS = 3;
const STILL: Point = { x: 0, y: 0 };

/**
 * The interpolator of agents' positions and facings between two ticks. An agent that is not tracked has its current
 * position in the game.
 */
export class PoseInterpolator {
  /** The interpolation factor, from 0 at the previous tick to 1 at the latest. */
  alpha = 1;
  /** The player's agent, and the place under their pointer. */
  aim: { readonly agent: Agent; readonly at: Point } | undefined;
  private readonly tracks = new Map<Agent, PoseTrack>();

  constructor(
    public shownFloor: ShownFloor,
    private readonly rules: MotionRules,
  ) {}

  track(agent: Agent): void {
    const state = agent.get(position)?.state;
    if (!state || this.tracks.has(agent)) return;
    const now = { x: state.x, y: state.y, facing: state.facing };
    this.tracks.set(agent, { agent, before: now, now, ticksToSkip: 0 });
  }

  untrack(agent: Agent): void {
    this.tracks.delete(agent);
  }

  afterTick(prediction?: PlayerPrediction): void {
    for (const track of this.tracks.values()) {
      if (track.ticksToSkip-- > 0) continue;
      const { agent } = track;
      const state = agent.present && agent.get(position)?.state;
      if (!state) {
        this.tracks.delete(agent);
        continue;
      }
      const { x, y } = agent === prediction?.agent ? prediction.at : state;
      const facing = (agent === prediction?.agent ? prediction.facing : undefined) ?? state.facing;
      const isStill = x === track.now.x && y === track.now.y && facing === track.now.facing;
      track.ticksToSkip = isStill && !this.rules.isMobile(agent) ? IDLE_SKIP_TICKS : 0;
      track.before = track.now;
      if (isStill) continue;
      track.now = { x, y, facing };
      if (distance(track.before, track.now) > TELEPORT_METRES && !this.rules.isFast(agent)) track.before = track.now;
    }
  }

  /** A carried agent has the pose of its bearer. A still agent's pose stays the same object. */
  of(agent: Agent): Pose | undefined {
    const bearer = outermostHolder(agent);
    const track = this.tracks.get(bearer);
    if (!track) return bearer.get(position)?.state;
    const { before, now } = track;
    if (before === now) return now;
    return {
      x: before.x + (now.x - before.x) * this.alpha,
      y: before.y + (now.y - before.y) * this.alpha,
      facing: before.facing + angleDifference(before.facing, now.facing) * this.alpha,
    };
  }

  /** Like `of`, but the player's agent and what it carries face the pointer at once, without waiting for a tick. */
  aimed(agent: Agent): Pose | undefined {
    const { aim } = this;
    const pose = this.of(agent);
    if (!pose || aim?.agent !== outermostHolder(agent)) return pose;
    return { x: pose.x, y: pose.y, facing: bearing(pose, aim.at) };
  }

  /** Metres a second. A carried agent does not move by itself. */
  velocityOf(agent: Agent): Point {
    const track = this.tracks.get(agent);
    if (!track || agent.holder || track.before === track.now) return STILL;
    const { before, now } = track;
    return { x: (now.x - before.x) * TICKS_PER_SECOND, y: (now.y - before.y) * TICKS_PER_SECOND };
  }
}
