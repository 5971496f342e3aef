import type { Point } from "../../../core/point.ts";
import { type Highlight, highlightsOf } from "../../../features/boards/highlights.ts";
import { piece } from "../../../features/boards/piece.ts";
import { isDead } from "../../../features/health/index.ts";
import { type Effect, effects } from "../../../features/looks/effect.ts";
import { body } from "../../../features/movement/body.ts";
import { tiles } from "../../../features/places/tiles.ts";
import type { Board } from "../../../levels/board/design.ts";
import type { Agent } from "../../../runtime/agent.ts";
import { agentsOf, dispatched } from "../../../runtime/game.ts";
import { bearerOf } from "../../../runtime/holding.ts";
import type { World } from "../../../runtime/world.ts";
import { gridOf } from "../../../space/cells.ts";
import { position, whereIs } from "../../../space/position.ts";
import { isForSeat } from "../../audience.ts";
import { Bursts } from "../bursts.ts";
import { Cast } from "../figures/cast.ts";
import { Footing } from "../footing.ts";
import type { Surface } from "../gl/surface.ts";
import { Poses } from "../poses.ts";
import type { Scene } from "../scene.ts";
import type { Tremor } from "../tremor.ts";
import type { BoardRig } from "./camera.ts";
import { Land } from "./land.ts";
import { cellPicked } from "./picking.ts";
import { Scenery } from "./scenery.ts";

/** Feet are drawn this many metres above the land, or the outline beneath them would z-fight with it. */
const CLEARANCE = 0.04;
const SECONDS_PER_READING = 0.06;
const ALL_SEEN = { canSee: () => true, seesCloudAt: () => true };

class BoardFooting extends Footing {
  private readonly land: Land;

  constructor(world: World, land: Land) {
    super(world, 0);
    this.land = land;
  }

  override heightAt(at: Point): number {
    return this.land.heightAt(at) + CLEARANCE;
  }
}

/** The scene that draws a world which is a board. A board is in daylight, and nothing on it is hidden. */
export class BoardScene implements Scene {
  readonly poses: Poses;
  highlights: readonly Highlight[] = [];
  private readonly world: World;
  private readonly surface: Surface;
  private readonly rig: BoardRig;
  private readonly tremor: Tremor;
  private readonly seat: number;
  private readonly land: Land;
  private readonly cast: Cast;
  private readonly bursts: Bursts;
  private readonly stops: readonly (() => void)[];
  private scenery: Scenery;
  private isEdited = false;
  private isStale = true;
  /** The way that the player's agent faced when it was last read. The camera follows each change. */
  private facing: number | undefined;
  private sinceReading = Infinity;

  constructor(surface: Surface, rig: BoardRig, tremor: Tremor, world: World, seat: number, { water, ground }: Board) {
    const { game } = world;
    const colorOf = (id: string | undefined) => (id === undefined ? id : game.content.get(tiles, id).color);
    this.surface = surface;
    this.rig = rig;
    this.tremor = tremor;
    this.world = world;
    this.seat = seat;
    this.land = new Land(gridOf(world, 0), water?.id);
    this.poses = new Poses(new BoardFooting(world, this.land));
    // Everything on a board is outlined.
    this.cast = new Cast({ ...surface.boxes, plain: surface.boxes.trimmed }, world, this.poses, ALL_SEEN);
    this.bursts = new Bursts(surface.boxes.plain, this.poses.footing);
    surface.board.show(this.land.grid, colorOf(water?.id), colorOf(ground[0]?.tile.id));
    this.scenery = new Scenery(surface, this.land);
    rig.extent = this.scenery.extent;
    tremor.stop();
    rig.swing(0);
    this.stops = [
      this.land.grid.watch(({ cell }) => {
        this.isEdited ||= cell !== undefined;
      }),
      game.listen(effects, (effect) => game.world === world && this.show(effect)),
      game.listen(dispatched, (dispatch) => this.cast.react(dispatch, surface.steady)),
    ];
  }

  get shown(): readonly Agent[] {
    return this.cast.shown;
  }

  shows(world: World): boolean {
    return world === this.world && gridOf(world, 0) === this.land.grid;
  }

  canSee(): boolean {
    return true;
  }

  afterTick(): void {
    this.poses.afterTick();
    this.isStale = true;
  }

  draw(alpha: number, seconds: number, aim: Point | undefined): void {
    const { world, surface, cast, rig } = this;
    if (this.isEdited) this.rebuild();
    this.poses.alpha = alpha;
    rig.swing(seconds);
    if (this.isStale) cast.reconsider(world, rig.onScreen());
    this.isStale = false;
    cast.draw(seconds);
    this.bursts.update(seconds);
    surface.board.cursor = aim;
    this.sinceReading += seconds;
    if (this.sinceReading < SECONDS_PER_READING) return;
    const [player] = agentsOf(world.game, this.seat);
    this.sinceReading = 0;
    const facing = player?.get(position)?.state.facing ?? 0;
    if (facing !== this.facing) rig.lookAlong(facing);
    this.facing = facing;
    this.highlights = player ? highlightsOf(player) : [];
    surface.board.showHighlights(this.highlights);
  }

  /** The centre of the cell under a pixel of the render surface. */
  cellAt(x: number, y: number): Point {
    const { origin, direction } = this.surface.camera.getRay(x, y);
    const standing = this.world.having(piece).filter((agent) => agent.has(body) && !agent.holder && !isDead(agent));
    const bodies = standing.flatMap((agent) => whereIs(agent) ?? []);
    return cellPicked(origin, direction, this.land, bodies);
  }

  destroy(): void {
    for (const stop of this.stops) stop();
    this.scenery.destroy();
    this.cast.destroy();
    this.bursts.destroy();
    this.surface.board.hide();
  }

  /** An `AgentView` reads the height under it only when it moves, so every view is rebuilt too. */
  private rebuild(): void {
    this.isEdited = false;
    this.scenery.destroy();
    this.scenery = new Scenery(this.surface, this.land);
    for (const agent of this.cast.shown) this.cast.rota.stir(agent);
    this.cast.destroy();
    this.isStale = true;
  }

  private show({ at, to, source, burst, flash, shake }: Effect): void {
    if (!isForSeat({ to }, this.world.game, this.seat)) return;
    this.tremor.shake(shake);
    if (flash !== undefined) this.cast.recoil(bearerOf(source));
    if (at && flash !== undefined && !this.surface.steady) this.bursts.flare(at, flash, Math.min(1, shake));
    if (at && burst) this.bursts.scatter(at, burst.color, burst.count);
  }
}
