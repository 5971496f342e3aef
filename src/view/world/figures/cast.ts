import type Phaser from "phaser";
import { pilot } from "../../../features/controls/pilot.ts";
import { look } from "../../../features/looks/look.ts";
import { body } from "../../../features/movement/body.ts";
import type { Agent } from "../../../runtime/agent.ts";
import type { World } from "../../../runtime/world.ts";
import { obstacle } from "../../../space/obstacle.ts";
import { whereIs } from "../../../space/position.ts";
import type { OnScreen } from "../camera.ts";
import type { Brush } from "../floor/brush.ts";
import type { Shine } from "../floor/shine.ts";
import type { Vision } from "../floor/vision.ts";
import type { Lead, Poses } from "../poses.ts";
import { Figure } from "./figure.ts";
import { paintFootprint } from "./footprint.ts";
import { paintShadows } from "./shadows.ts";

/** Metres beyond the screen at which a figure is built, and at which it is freed. */
const MARGIN = { enter: 2.5, leave: 6 };

/** The figures of the agents that are near the screen. Only those that are changing are touched in a frame. */
export class Cast {
  /** Those that the crew can see. */
  shown: readonly Agent[] = [];
  lead: Lead | undefined;
  /** Seconds. A figure that takes over from another goes on bobbing in step with it. */
  private clock = 0;
  private readonly surface: Phaser.GameObjects.World3D;
  private readonly poses: Poses;
  private readonly vision: Vision;
  private readonly figures = new Map<Agent, Figure>();
  private readonly awake = new Set<Figure>();

  constructor(surface: Phaser.GameObjects.World3D, poses: Poses, vision: Vision) {
    this.surface = surface;
    this.poses = poses;
    this.vision = vision;
  }

  /** Catches up with the game: who is near, who is seen, and which parts show. */
  reconsider(world: World, onScreen: OnScreen): void {
    const { standIns = [], hides = () => false } = this.lead ?? {};
    const within = (agent: Agent, margin: number) => {
      const isDrawn = agent.world === world ? !hides(agent) : standIns.includes(agent);
      // Of all that is carried, only the crew are drawn: they show through whatever they hide in.
      const at = isDrawn && (!agent.holder || agent.has(pilot)) && whereIs(agent);
      return at && (agent.has(pilot) || onScreen(at, margin));
    };
    for (const [agent, figure] of this.figures) {
      if (!agent.present || figure.stale || !within(agent, MARGIN.leave)) this.remove(figure);
    }
    const shown: Agent[] = [];
    for (const agent of [...world.having(look), ...standIns.filter((standIn) => standIn.has(look))]) {
      let figure = this.figures.get(agent);
      if (!figure && !within(agent, MARGIN.enter)) continue;
      const seen = this.isSeen(agent);
      if (!figure) {
        figure = new Figure(this.surface, agent, seen, this.clock);
        this.figures.set(agent, figure);
        this.poses.follow(agent);
      }
      if (figure.reconsider(seen, this.poses, hides)) this.awake.add(figure);
      if (seen) shown.push(agent);
    }
    this.shown = shown;
    this.perch();
  }

  draw(seconds: number): void {
    this.clock += seconds;
    for (const figure of this.awake) if (!figure.draw(this.poses, seconds)) this.awake.delete(figure);
  }

  paint(live: Brush, marks: Brush, shining: readonly Shine[]): void {
    for (const agent of this.shown) {
      const figure = this.figures.get(agent);
      if (!figure) continue;
      paintShadows(figure, shining, marks);
      paintFootprint(figure, live, marks);
    }
  }

  flash(agent: Agent): void {
    const figure = this.figures.get(agent);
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

  /** A body that shares a cell with a low obstacle is going over it. */
  private perch(): void {
    const cellOf = ({ pose }: Figure) => pose && `${Math.floor(pose.x)} ${Math.floor(pose.y)}`;
    const isLow = ({ agent }: Figure) => {
      const block = agent.get(obstacle);
      return block?.state.open && block.settings.solid && !block.settings.opaque;
    };
    const lows = [...this.figures.values()].filter(isLow);
    for (const figure of this.awake)
      figure.ground = lows.find((low) => cellOf(low) === cellOf(figure))?.model.extent.height ?? 0;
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

  private remove(figure: Figure): void {
    figure.destroy();
    this.figures.delete(figure.agent);
    this.awake.delete(figure);
    this.poses.forget(figure.agent);
  }
}
