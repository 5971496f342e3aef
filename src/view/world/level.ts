import type { Point, Spot } from "../../core/point.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { isDead } from "../../features/health/index.ts";
import { lamp, sun } from "../../features/light/index.ts";
import { body } from "../../features/movement/body.ts";
import { sight } from "../../features/senses/sight.ts";
import type { Agent } from "../../runtime/agent.ts";
import { agentsOf } from "../../runtime/game.ts";
import { bearerOf } from "../../runtime/holding.ts";
import type { World } from "../../runtime/world.ts";
import { floorsOf } from "../../space/cells.ts";
import type { Floors } from "../../space/floors.ts";
import { whereIs } from "../../space/position.ts";
import { Footing } from "./footing.ts";
import type { Surface } from "./gl/surface.ts";
import { Hull } from "./hull/hull.ts";
import { bakeShade } from "./hull/shade.ts";
import { Survey } from "./hull/survey.ts";
import { approach } from "./motion.ts";
import type { Follower } from "./mount.ts";
import { type Lead, Poses } from "./poses.ts";
import type { Scene } from "./scene.ts";
import { Storey } from "./storey.ts";
import type { Tremor } from "./tremor.ts";
import { weatherOf } from "./weather.ts";

/**
 * The radius around the subject within which the floors above are cut away: everything when indoors, and only overhangs
 * when outdoors.
 */
const CUTAWAY = { indoors: 400, outdoors: 6.5 };
/** The cutaway grows to cover the screen in this many seconds, and then jumps to its full radius. */
const OPENING = { metres: 30, seconds: 0.35 };

function statureOf(agent: Agent | undefined): number {
  if (agent && isDead(agent)) return 0.35;
  return agent?.get(body)?.state.gait === "sneak" ? 0.8 : 1;
}

/** The scene that draws a world which is explored on foot, as far as the crew can see it. */
export class Level implements Scene {
  readonly world: World;
  readonly poses: Poses;
  /** The renderer of the floor that the subject is on. */
  storey: Storey;
  private readonly surface: Surface;
  private readonly mount: Follower;
  private readonly tremor: Tremor;
  private readonly seat: number;
  private readonly floors: Floors;
  private readonly hull: Hull;
  private readonly stops: readonly (() => void)[];
  private lead: Lead | undefined;
  private opened = OPENING.metres;

  constructor(surface: Surface, mount: Follower, tremor: Tremor, world: World, seat: number) {
    const survey = new Survey(world);
    this.surface = surface;
    this.mount = mount;
    this.tremor = tremor;
    this.world = world;
    this.seat = seat;
    this.floors = survey.floors;
    this.poses = new Poses(new Footing(world, this.tier));
    this.storey = new Storey(surface, tremor, this.poses, seat);
    this.hull = new Hull(surface, survey, mount.head !== undefined);
    this.stops = survey.floors.all.map(({ grid }) => grid.watch((edit) => edit.cell && this.hull.cellChanged(edit)));
    surface.outdoors.showShade(world.root.has(sun) ? bakeShade(survey) : undefined);
    mount.cut();
  }

  get shown(): readonly Agent[] {
    return this.storey.cast.shown;
  }

  canSee(at: Point): boolean {
    return this.storey.vision.canSee(at);
  }

  /** A level that has grown has new floors, and needs a new scene. */
  shows(world: World): boolean {
    return world === this.world && floorsOf(world) === this.floors;
  }

  afterTick(lead?: Lead): void {
    this.lead = lead;
    for (const type of [pilot, sight, lamp]) {
      for (const agent of this.world.having(type))
        if (this.poses.footing.bears(agent)) this.poses.follow(bearerOf(agent));
    }
    this.poses.afterTick(lead);
    this.storey.afterTick(lead);
  }

  draw(alpha: number, seconds: number, aim: Point | undefined): void {
    const { world, poses, mount, subject } = this;
    if (this.tier !== poses.footing.tier) this.changeFloor();
    const { footing } = poses;
    footing.subject = subject;
    poses.alpha = alpha;
    poses.aim = subject && aim && { agent: subject, at: aim };
    const at = (subject && poses.of(subject)) ?? { x: footing.grid.width / 2, y: footing.grid.height / 2 };
    mount.follow({ x: at.x, y: at.y, up: footing.heightAt(at), stature: statureOf(subject) }, aim, seconds);
    const onScreen = mount.onScreen();
    const daylight = world.root.get(sun);
    this.surface.outdoors.weather = daylight && weatherOf(daylight);
    this.cutAway(at, seconds);
    this.hull.update(onScreen);
    this.storey.draw(mount.head, onScreen, seconds);
  }

  destroy(): void {
    for (const stop of this.stops) stop();
    this.hull.destroy();
    this.storey.destroy();
  }

  /** The agent that the camera follows: the seat's first agent, or any crew member for a spectator. */
  get subject(): Agent | undefined {
    return agentsOf(this.world.game, this.seat)[0] ?? this.world.having(pilot)[0];
  }

  /** The subject's position in the game when its aim is next applied, which is ahead of where it is drawn. */
  get standpoint(): Spot | undefined {
    const { subject, lead } = this;
    return subject && (lead?.agent === subject ? lead.at : whereIs(subject));
  }

  /** Falls back to the main floor if the level lacks the subject's floor. */
  private get tier(): number {
    const tier = this.standpoint?.tier ?? 0;
    return floorsOf(this.world).gridOf(tier).height > 0 ? tier : 0;
  }

  private changeFloor(): void {
    this.storey.destroy();
    this.poses.footing = new Footing(this.world, this.tier);
    this.storey = new Storey(this.surface, this.tremor, this.poses, this.seat);
    this.storey.afterTick(this.lead);
  }

  private cutAway(subject: Point, seconds: number): void {
    const { footing } = this.poses;
    const wanted = footing.isIndoors(subject) ? OPENING.metres : 0;
    this.opened = approach(this.opened, wanted, (OPENING.metres * seconds) / OPENING.seconds);
    this.surface.viewpoint = {
      subject,
      datum: this.mount.datum,
      floorIndex: floorsOf(this.world).all.findIndex(({ tier }) => tier === footing.tier),
      allCut: this.opened === OPENING.metres ? CUTAWAY.indoors : this.opened,
      overhangCut: CUTAWAY.outdoors,
    };
  }
}
