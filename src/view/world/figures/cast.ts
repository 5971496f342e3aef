import { isInCell } from "../../../core/point.ts";
import { pilot } from "../../../features/controls/pilot.ts";
import { damaged } from "../../../features/health/index.ts";
import { look } from "../../../features/looks/look.ts";
import { flying } from "../../../features/missiles/index.ts";
import { body } from "../../../features/movement/body.ts";
import type { Agent } from "../../../runtime/agent.ts";
import type { Dispatch } from "../../../runtime/event.ts";
import type { World } from "../../../runtime/world.ts";
import { obstacle } from "../../../space/obstacle.ts";
import { whereIs } from "../../../space/position.ts";
import type { Brush } from "../floor/brush.ts";
import type { Shine } from "../floor/shine.ts";
import type { Vision } from "../floor/vision.ts";
import type { BoxKinds } from "../gl/boxes.ts";
import type { Head, OnScreen } from "../mount.ts";
import type { Lead, Poses } from "../poses.ts";
import { Figure } from "./figure.ts";
import { paintFootprint } from "./footprint.ts";
import { isInTheOpen } from "./load.ts";
import { Rota } from "./rota.ts";
import { paintShadows } from "./shadows.ts";

/** The metres beyond the screen at which a view is created, and at which it is freed. */
const MARGIN = { enter: 2.5, leave: 6 };
/**
 * How often an agent is refreshed, unless it has moved or received an event. Most agents are furniture, loot or
 * corpses.
 */
const TICKS_PER_LOOK = { living: 3, unseen: 6, inert: 12, offScreen: 9 };
/**
 * While this many views are animating, they are synced only once in this many ticks. Shots and predicted stand-ins
 * never wait.
 */
const THRONG = { figures: 16, ticks: 3 };

type Sight = Pick<Vision, "canSee" | "seesCloudAt">;

const hidesNothing = () => false;

/**
 * The collection of `AgentView`s for the agents near the screen. Only the views that are changing are updated in a
 * frame.
 */
export class Cast {
  readonly rota: Rota;
  lead: Lead | undefined;
  /** The agent whose head the camera is in, and the head's pose. */
  inhabited: { readonly agent: Agent; readonly head: Readonly<Head> } | undefined;
  /** The animation time in seconds. A view that replaces another goes on bobbing in phase with it. */
  private clock = 0;
  private readonly boxes: BoxKinds;
  private readonly poses: Poses;
  private readonly vision: Sight;
  private readonly figures = new Map<Agent, Figure>();
  private readonly awake = new Set<Figure>();
  /** The low obstacles that are open because a body is climbing over them. */
  private readonly lows = new Set<Figure>();
  private readonly coated = new Set<Figure>();
  private hadStandIns = false;
  private seen: readonly Figure[] = [];

  constructor(boxes: BoxKinds, world: World, poses: Poses, vision: Sight) {
    this.rota = new Rota(world);
    this.boxes = boxes;
    this.poses = poses;
    this.vision = vision;
  }

  /** The agents that the crew can see. */
  get shown(): Agent[] {
    return this.seen.map(({ agent }) => agent);
  }

  /** Syncs the views with the game: which agents are near, which are seen, and which of their parts show. */
  reconsider(world: World, onScreen: OnScreen): void {
    const { standIns = [], hides = hidesNothing } = this.lead ?? {};
    const withheld: Agent[] = [];
    const within = (agent: Agent, margin: number) => {
      if (agent.world === world && hides(agent)) withheld.push(agent);
      const isDrawn = agent.world === world ? !hides(agent) : standIns.includes(agent);
      // The crew show through whatever they hide in.
      const at = isDrawn && (isInTheOpen(agent) || agent.has(pilot)) && whereIs(agent);
      return at && this.poses.footing.bears(agent) && (onScreen(at, margin) || agent.has(pilot));
    };
    const { rota } = this;
    const waits = ({ agent, inert, seen, pose }: Figure) => {
      const ticks = inert ? TICKS_PER_LOOK[seen ? "inert" : "unseen"] : TICKS_PER_LOOK.living;
      const hasMoved = pose !== this.poses.of(agent);
      return !rota.isDue(agent, ticks) && !rota.stirred.has(agent) && !hides(agent) && !(inert && hasMoved);
    };
    const shown: Figure[] = [];
    const review = (agent: Agent) => {
      const seen = this.isSeen(agent);
      const figure = this.figures.get(agent) ?? this.add(agent, seen);
      if (figure.reconsider(seen, this.poses, hides)) this.awake.add(figure);
      if (seen) shown.push(figure);
      const block = agent.get(obstacle);
      if (block?.state.open && block.settings.solid && !block.settings.opaque) this.lows.add(figure);
      else this.lows.delete(figure);
    };
    const admit = (agent: Agent) => {
      const isHere = agent.life !== "gone" && agent.has(look);
      if (isHere && !this.figures.has(agent) && within(agent, MARGIN.enter)) review(agent);
    };
    const mayWait = this.awake.size >= THRONG.figures && standIns.length === 0 && !this.hadStandIns;
    if (mayWait && rota.isBetweenRounds(THRONG.ticks)) {
      for (const figure of this.seen) {
        if (figure.role === "shot" && !figure.agent.present) this.remove(figure);
        else shown.push(figure);
      }
      for (const agent of world.having(flying)) admit(agent);
      this.seen = shown;
      return;
    }
    this.hadStandIns = standIns.length > 0;
    for (const figure of this.figures.values()) {
      const { agent } = figure;
      if (figure.head !== this.headOf(agent)) this.remove(figure);
      else if (agent.present && waits(figure)) {
        if (figure.seen) shown.push(figure);
      } else if (!agent.present || figure.stale || !within(agent, MARGIN.leave)) this.remove(figure);
      else review(agent);
    }
    for (const agent of world.having(look)) if (rota.isDue(agent, TICKS_PER_LOOK.offScreen)) admit(agent);
    for (const agents of [rota.stirred, world.having(flying), standIns]) for (const agent of agents) admit(agent);
    this.seen = shown;
    rota.endRound();
    // Each hidden agent needs its view in the same frame in which its stand-in is removed.
    for (const agent of withheld) rota.stir(agent);
    this.perch();
  }

  draw(seconds: number): void {
    this.clock += seconds;
    for (const figure of this.awake) if (!figure.draw(this.poses, seconds)) this.awake.delete(figure);
  }

  /** Paints cast shadows, and the floor decals of agents that lie still. */
  paintShadows(marks: Brush, shining: readonly Shine[]): void {
    this.coated.clear();
    for (const figure of this.seen) {
      paintShadows(figure, this.poses.footing.grid, shining, marks);
      if (!figure.inert || figure.strayed) continue;
      paintFootprint(figure, marks, marks);
      this.coated.add(figure);
    }
  }

  /** Paints the floor decals that `paintShadows` left out. */
  paintFootprints(live: Brush, marks: Brush): void {
    for (const figure of this.seen) if (!this.coated.has(figure)) paintFootprint(figure, live, marks);
  }

  /** Any event may change how its target looks. A damaged agent also flashes, unless flashing is reduced. */
  react({ type, target }: Dispatch, steady: boolean): void {
    this.rota.stir(target);
    if (type.id !== damaged.id || steady) return;
    const figure = this.figures.get(target);
    if (!figure?.seen) return;
    figure.finish.flash = 1;
    this.awake.add(figure);
  }

  recoil(agent: Agent): void {
    const gait = this.figures.get(agent)?.gait;
    if (gait) gait.recoil = 1;
  }

  destroy(): void {
    for (const figure of this.figures.values()) this.remove(figure);
  }

  /** A body that shares a cell with a low obstacle is drawn on top of it. */
  private perch(): void {
    const lows = [...this.lows];
    for (const figure of this.awake) {
      const { gait, pose } = figure;
      if (!gait || !pose) continue;
      const [x, y] = [Math.floor(pose.x), Math.floor(pose.y)];
      const low = lows.find(({ pose: at }) => at && isInCell(at, x, y));
      figure.ground = low?.model.extent.height ?? 0;
    }
  }

  /** A body is seen as soon as a shoulder comes round a corner. */
  private isSeen(agent: Agent): boolean {
    const at = this.poses.of(agent);
    if (!at) return false;
    if (agent.has(pilot) || this.vision.canSee(at)) return true;
    if (agent.get(obstacle)?.settings.hazy) return this.vision.seesCloudAt(at);
    const edge = 0.9 * (agent.get(body)?.settings.radius ?? 0);
    const seenAt = (dx: number, dy: number) => this.vision.canSee({ x: at.x + dx, y: at.y + dy });
    return edge > 0 && (seenAt(edge, 0) || seenAt(-edge, 0) || seenAt(0, edge) || seenAt(0, -edge));
  }

  private headOf(agent: Agent): Readonly<Head> | undefined {
    return agent === this.inhabited?.agent ? this.inhabited.head : undefined;
  }

  private add(agent: Agent, seen: boolean): Figure {
    const figure = new Figure(this.boxes, agent, seen, this.clock, this.headOf(agent));
    this.figures.set(agent, figure);
    this.poses.follow(agent);
    return figure;
  }

  private remove(figure: Figure): void {
    figure.destroy();
    this.figures.delete(figure.agent);
    this.awake.delete(figure);
    this.lows.delete(figure);
    this.poses.forget(figure.agent);
  }
}
