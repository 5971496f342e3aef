import type { HeadPose, OnScreenTest } from "../../../../client/render/camera/camera-controller.ts";
import type { BoxBuffers } from "../../../../client/render/gl/box-buffer.ts";
import type { Transform } from "../../../../client/render/gl/transform.ts";
import type { CrewVision } from "../../../../client/render/lighting/crew-vision.ts";
import type { LightArea } from "../../../../client/render/lighting/light-area.ts";
import type { PaintBatch } from "../../../../client/render/lighting/paint-batch.ts";
import type { PlayerPrediction, PoseInterpolator } from "../../../../client/render/pose-interpolator.ts";
import { isInCell } from "../../../../engine/core/point.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import { outermostHolder } from "../../../../engine/runtime/carrying.ts";
import type { Dispatch } from "../../../../engine/runtime/event.ts";
import { obstacle } from "../../../../engine/space/obstacle.ts";
import { livePositionOf } from "../../../../engine/space/position.ts";
import { controlling } from "../../../controls/control-links.ts";
import { damaged } from "../../../health/index.ts";
import { flying } from "../../../missiles/index.ts";
import { body } from "../../../movement/body.ts";
import { isTeammate } from "../../../senses/shared-sight.ts";
import { triggerClips } from "../../animation/clip-triggers.ts";
import { hasOwnView } from "../../carried.ts";
import { look } from "../../look.ts";
import { AgentView } from "./agent-view.ts";
import { paintShadows } from "./cast-shadows.ts";
import { paintFloorDecals } from "./floor-decals.ts";
import { ModelContext } from "./model-context.ts";
import { RefreshScheduler } from "./refresh-scheduler.ts";

/** The metres beyond the screen at which a view is created, and at which it is freed. */
const MARGIN = { enter: 2.5, leave: 6 };
/**
 * How often an agent is refreshed, unless it has moved or received an event. Most agents are furniture, loot or
 * corpses.
 */
const TICKS_PER_REFRESH = { living: 3, unseen: 6, inert: 12, offScreen: 9 };
/**
 * While this many views are animating, they are synced only once in this many ticks. Shots and predicted stand-ins
 * never wait.
 */
const CROWDED = { views: 16, ticks: 3 };

type Sight = Pick<CrewVision, "canSee" | "seesCloudAt">;

const hidesNothing = () => false;

/**
 * The collection of `AgentView`s for the agents near the screen. Only the views that are changing are updated in a
 * frame.
 */
export class AgentViews {
  readonly scheduler: RefreshScheduler;
  prediction: PlayerPrediction | undefined;
  /** The agent whose head the camera is in, and the head's pose. */
  firstPerson: { readonly agent: Agent; readonly head: Readonly<HeadPose> } | undefined;
  /** The animation time in seconds. A view that replaces another goes on bobbing in phase with it. */
  private clock = 0;
  private readonly views = new Map<Agent, AgentView>();
  private readonly animating = new Set<AgentView>();
  /** The low obstacles that are open because a body is climbing over them. */
  private readonly openLowObstacles = new Set<AgentView>();
  private readonly inShadowLayer = new Set<AgentView>();
  private readonly context: ModelContext;
  private hadStandIns = false;
  private seen: readonly AgentView[] = [];

  constructor(
    boxes: BoxBuffers,
    private readonly poses: PoseInterpolator,
    private readonly vision: Sight,
  ) {
    this.scheduler = new RefreshScheduler(poses.shownFloor.world);
    this.context = new ModelContext(boxes, poses, (agent) => this.wake(agent));
  }

  /** The agents that the crew can see. */
  get shown(): Agent[] {
    return this.seen.map(({ agent }) => agent);
  }

  /** Syncs the views with the game: which agents are near, which are seen, and which of their parts show. */
  sync(onScreen: OnScreenTest): void {
    const { world } = this.poses.shownFloor;
    const { standIns = [], hides = hidesNothing } = this.prediction ?? {};
    this.context.updateTime();
    const withheld: Agent[] = [];
    const within = (agent: Agent, margin: number) => {
      if (agent.world === world && hides(agent)) withheld.push(agent);
      const isDrawn = agent.world === world ? !hides(agent) : standIns.includes(agent);
      // Teammates show through whatever they hide in.
      const isMate = isTeammate(this.poses.shownFloor.viewer, agent);
      const at = isDrawn && (hasOwnView(agent) || isMate) && !this.blocksFirstPerson(agent) && livePositionOf(agent);
      return at && this.poses.shownFloor.contains(agent) && (onScreen(at, margin) || isMate);
    };
    const { scheduler } = this;
    const waits = ({ agent, inert, seen, pose, isAnimated }: AgentView) => {
      const ticks = inert && !isAnimated ? TICKS_PER_REFRESH[seen ? "inert" : "unseen"] : TICKS_PER_REFRESH.living;
      const hasMoved = pose !== this.poses.of(agent);
      return !scheduler.isDue(agent, ticks) && !scheduler.dirty.has(agent) && !hides(agent) && !(inert && hasMoved);
    };
    const shown: AgentView[] = [];
    const review = (agent: Agent) => {
      const seen = this.isSeen(agent);
      const view = this.views.get(agent) ?? this.add(agent, seen);
      if (view.sync(seen, this.poses, hides)) this.animating.add(view);
      if (seen) shown.push(view);
      const block = agent.get(obstacle);
      if (block?.state.open && block.settings.solid && !block.settings.opaque) this.openLowObstacles.add(view);
      else this.openLowObstacles.delete(view);
    };
    const admit = (agent: Agent) => {
      const isHere = agent.life !== "gone" && agent.has(look);
      if (isHere && !this.views.has(agent) && within(agent, MARGIN.enter)) review(agent);
    };
    const mayWait = this.animating.size >= CROWDED.views && standIns.length === 0 && !this.hadStandIns;
    if (mayWait && scheduler.isBetweenRounds(CROWDED.ticks)) {
      for (const view of this.seen) {
        if (view.role === "shot" && !view.agent.present) this.remove(view);
        else shown.push(view);
      }
      for (const agent of world.having(flying)) admit(agent);
      this.seen = shown;
      return;
    }
    this.hadStandIns = standIns.length > 0;
    for (const view of this.views.values()) {
      const { agent } = view;
      if (view.head !== this.headOf(agent)) this.remove(view);
      else if (agent.present && waits(view)) {
        if (view.seen) shown.push(view);
      } else if (!agent.present || view.stale || !within(agent, MARGIN.leave)) this.remove(view);
      else review(agent);
    }
    for (const agent of world.having(look)) if (scheduler.isDue(agent, TICKS_PER_REFRESH.offScreen)) admit(agent);
    for (const agents of [scheduler.dirty, world.having(flying), standIns]) for (const agent of agents) admit(agent);
    this.seen = shown;
    scheduler.endRound();
    // Each hidden agent needs its view in the same frame in which its stand-in is removed.
    for (const agent of withheld) scheduler.markDirty(agent);
    this.updateClimbing();
  }

  draw(seconds: number): void {
    this.clock += seconds;
    this.context.updateTime();
    for (const view of this.animating) if (!view.draw(this.poses, seconds)) this.animating.delete(view);
  }

  /** Paints cast shadows, and the floor decals of agents that lie still. */
  paintShadows(marks: PaintBatch, lights: readonly LightArea[]): void {
    this.inShadowLayer.clear();
    for (const view of this.seen) {
      paintShadows(view, this.poses.shownFloor.grid, lights, marks);
      if (!view.inert || view.moved) continue;
      paintFloorDecals(view, marks, marks);
      this.inShadowLayer.add(view);
    }
  }

  /** Paints the floor decals that `paintShadows` left out. */
  paintFootprints(live: PaintBatch, marks: PaintBatch): void {
    for (const view of this.seen) if (!this.inShadowLayer.has(view)) paintFloorDecals(view, live, marks);
  }

  /** Any event may change how its target looks, or start a clip. A damaged agent also flashes, unless flashing is reduced. */
  onEvent(dispatch: Dispatch, reducedFlashing: boolean): void {
    const { type, target } = dispatch;
    this.scheduler.markDirty(target);
    const view = this.views.get(target);
    if (target.world === this.poses.shownFloor.world && !view?.hidesChanges) triggerClips(this.context, dispatch);
    if (type.id !== damaged.id || reducedFlashing) return;
    if (!view?.seen) return;
    view.finish.flash = 1;
    this.animating.add(view);
  }

  /**
   * Sets `out` to where the middle of an agent's part was last drawn, and returns whether the part is drawn. The agent may
   * be an item that is held or worn. With no part, it gives the middle of such an item, and nothing for any other agent.
   */
  locate(agent: Agent, part: string | undefined, out: Transform): boolean {
    const view = this.viewShowing(agent);
    if (!view?.pose || (part === undefined && view.agent === agent)) return false;
    return view.modelOf(agent)?.locate(part, out) ?? false;
  }

  recoil(agent: Agent): void {
    const animator = this.views.get(agent)?.animator;
    if (animator) animator.recoil = 1;
  }

  destroy(): void {
    for (const view of this.views.values()) this.remove(view);
  }

  private viewShowing(agent: Agent): AgentView | undefined {
    return this.views.get(agent) ?? (agent.holder ? this.views.get(agent.holder) : undefined);
  }

  private wake(agent: Agent): void {
    const view = this.viewShowing(agent);
    if (view) this.animating.add(view);
  }

  /** A body that shares a cell with a low obstacle is drawn on top of it. */
  private updateClimbing(): void {
    const lows = [...this.openLowObstacles];
    for (const view of this.animating) {
      const { animator, pose } = view;
      if (!animator || !pose) continue;
      const [x, y] = [Math.floor(pose.x), Math.floor(pose.y)];
      const low = lows.find(({ pose: at }) => at && isInCell(at, x, y));
      view.ground = low?.model.extent.height ?? 0;
    }
  }

  /** A body is seen as soon as a shoulder comes round a corner. */
  private isSeen(agent: Agent): boolean {
    const at = this.poses.of(agent);
    if (!at) return false;
    if (isTeammate(this.poses.shownFloor.viewer, agent) || this.vision.canSee(at)) return true;
    if (agent.get(obstacle)?.settings.hazy) return this.vision.seesCloudAt(at);
    const edge = 0.9 * (agent.get(body)?.settings.radius ?? 0);
    const seenAt = (dx: number, dy: number) => this.vision.canSee({ x: at.x + dx, y: at.y + dy });
    return edge > 0 && (seenAt(edge, 0) || seenAt(-edge, 0) || seenAt(0, edge) || seenAt(0, -edge));
  }

  /** A driver sits where the first-person camera of their vehicle is. */
  private blocksFirstPerson(agent: Agent): boolean {
    return agent.has(controlling) && agent.holder !== null && outermostHolder(agent) === this.firstPerson?.agent;
  }

  private headOf(agent: Agent): Readonly<HeadPose> | undefined {
    return agent === this.firstPerson?.agent ? this.firstPerson.head : undefined;
  }

  private add(agent: Agent, seen: boolean): AgentView {
    const view = new AgentView(this.context, agent, seen, this.clock, this.headOf(agent));
    this.views.set(agent, view);
    this.poses.track(agent);
    return view;
  }

  private remove(view: AgentView): void {
    view.destroy();
    this.views.delete(view.agent);
    this.animating.delete(view);
    this.openLowObstacles.delete(view);
    this.poses.untrack(view.agent);
  }
}
