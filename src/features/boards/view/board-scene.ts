import type { CameraShake } from "../../../client/render/camera/camera-shake.ts";
import { isForSeat } from "../../../client/render/effect-audience.ts";
import type { RenderSurface } from "../../../client/render/gl/render-surface.ts";
import { PoseInterpolator } from "../../../client/render/pose-interpolator.ts";
import { ShownFloor } from "../../../client/render/shown-floor.ts";
import type { SceneContext, WorldScene } from "../../../client/render/world-scene.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { outermostHolder } from "../../../engine/runtime/carrying.ts";
import { agentsOf, dispatched } from "../../../engine/runtime/game.ts";
import type { World } from "../../../engine/runtime/world.ts";
import { gridOf } from "../../../engine/space/cells.ts";
import { livePositionOf, position } from "../../../engine/space/position.ts";
import { isDead } from "../../health/index.ts";
import { type Effect, effects } from "../../looks/effect.ts";
import { AgentViews } from "../../looks/view/agents/agent-views.ts";
import { MOTION_RULES } from "../../looks/view/agents/motion-rules.ts";
import { body } from "../../movement/body.ts";
import { tiles } from "../../terrain/tiles.ts";
import { EffectRenderer } from "../../visuals/view/effect-renderer.ts";
import type { BoardDesign } from "../generator/settings.ts";
import { type Highlight, highlightsOf } from "../highlights.ts";
import { piece } from "../piece.ts";
import type { BoardCamera } from "./board-camera.ts";
import { BoardScenery } from "./board-scenery.ts";
import type { BoardShading } from "./board-shading.ts";
import { BoardTerrain } from "./board-terrain.ts";
import { pickCell } from "./picking.ts";
import { shoreDistancesOf } from "./shore-distance.ts";

/** Feet are drawn this many metres above the land, or the outline beneath them would z-fight with it. */
const CLEARANCE = 0.04;
const READ_INTERVAL_SECONDS = 0.06;
const ALL_SEEN = { canSee: () => true, seesCloudAt: () => true };

class BoardFloor extends ShownFloor {
  constructor(
    world: World,
    private readonly land: BoardTerrain,
  ) {
    super(world, 0);
  }

  override heightAt(at: Point): number {
    return this.land.heightAt(at) + CLEARANCE;
  }
}

/** The scene that draws a world which is a board. A board is in daylight, and nothing on it is hidden. */
export class BoardScene implements WorldScene {
  readonly poses: PoseInterpolator;
  readonly isSteered = false;
  readonly aimHeight = 0;
  highlights: readonly Highlight[] = [];
  private readonly surface: RenderSurface;
  private readonly cameraShake: CameraShake;
  private readonly terrain: BoardTerrain;
  private readonly agentViews: AgentViews;
  private readonly effectRenderer: EffectRenderer;
  private readonly stops: readonly (() => void)[];
  private scenery: BoardScenery;
  private isEdited = false;
  private isStale = true;
  /** The way that the player's agent faced when it was last read. The camera follows each change. */
  private facing: number | undefined;
  private sinceRead = Infinity;

  constructor(
    { surface, cameraShake }: SceneContext,
    readonly camera: BoardCamera,
    private readonly shading: BoardShading,
    private readonly world: World,
    private readonly seat: number,
    { water, ground }: BoardDesign,
  ) {
    const { game } = world;
    const colorOf = (id: string | undefined) => (id === undefined ? id : game.content.get(tiles, id).color);
    this.surface = surface;
    this.cameraShake = cameraShake;
    this.terrain = new BoardTerrain(gridOf(world, 0), water?.id);
    this.poses = new PoseInterpolator(new BoardFloor(world, this.terrain), MOTION_RULES);
    // Everything on a board is outlined.
    this.agentViews = new AgentViews({ ...surface.boxes, plain: surface.boxes.trimmed }, this.poses, ALL_SEEN);
    this.effectRenderer = new EffectRenderer(
      surface,
      { ...ALL_SEEN, poses: this.poses, agents: this.agentViews },
      seat,
    );
    surface.shading = shading;
    shading.show(this.terrain.grid, colorOf(water?.id), colorOf(ground[0]?.tile.id));
    this.scenery = this.buildScenery();
    camera.extent = this.scenery.extent;
    cameraShake.stop();
    camera.update(0);
    this.stops = [
      this.terrain.grid.watch(({ cell }) => {
        this.isEdited ||= cell !== undefined;
      }),
      game.listen(
        effects,
        (effect) => game.world === world && isForSeat(effect, game, seat) && this.showEffect(effect),
      ),
      game.listen(dispatched, (dispatch) => this.agentViews.onEvent(dispatch, surface.reducedFlashing)),
    ];
  }

  get shown(): readonly Agent[] {
    return this.agentViews.shown;
  }

  shows(world: World): boolean {
    return world === this.world && gridOf(world, 0) === this.terrain.grid;
  }

  afterTick(): void {
    this.poses.afterTick();
    this.isStale = true;
  }

  draw(alpha: number, seconds: number, aim: Point | undefined): void {
    const { world, shading, agentViews, camera } = this;
    if (this.isEdited) this.rebuild();
    this.poses.alpha = alpha;
    camera.update(seconds);
    if (this.isStale) agentViews.sync(camera.onScreen());
    this.isStale = false;
    agentViews.draw(seconds);
    this.effectRenderer.draw(seconds);
    shading.cursor = aim;
    this.sinceRead += seconds;
    if (this.sinceRead < READ_INTERVAL_SECONDS) return;
    const [player] = agentsOf(world.game, this.seat);
    this.sinceRead = 0;
    this.poses.shownFloor.viewer = player ?? null;
    const facing = player?.get(position)?.state.facing ?? 0;
    if (facing !== this.facing) camera.lookAlong(facing);
    this.facing = facing;
    this.highlights = player ? highlightsOf(player) : [];
    shading.showHighlights(this.highlights);
  }

  /** The centre of the cell under a pixel of the render surface. */
  pointAt(x: number, y: number): Point {
    const { origin, direction } = this.surface.camera.getRay(x, y);
    const standing = this.world.having(piece).filter((agent) => agent.has(body) && !agent.holder && !isDead(agent));
    const bodies = standing.flatMap((agent) => livePositionOf(agent) ?? []);
    return pickCell(origin, direction, this.terrain, bodies);
  }

  destroy(): void {
    for (const stop of this.stops) stop();
    this.scenery.destroy();
    this.agentViews.destroy();
    this.effectRenderer.destroy();
    this.surface.shading = undefined;
  }

  private buildScenery(): BoardScenery {
    if (this.terrain.water) this.shading.showShore(shoreDistancesOf(this.terrain));
    return new BoardScenery(this.surface, this.terrain);
  }

  /** An `AgentView` reads the height under it only when it moves, so every view is rebuilt too. */
  private rebuild(): void {
    this.isEdited = false;
    this.scenery.destroy();
    this.scenery = this.buildScenery();
    for (const agent of this.agentViews.shown) this.agentViews.scheduler.markDirty(agent);
    this.agentViews.destroy();
    this.isStale = true;
  }

  private showEffect({ at, source, burst, flash, shake }: Effect): void {
    this.cameraShake.shake(shake);
    if (flash !== undefined) this.agentViews.recoil(outermostHolder(source));
    if (at && flash !== undefined && !this.surface.reducedFlashing)
      this.effectRenderer.flare(at, flash, Math.min(1, shake));
    if (at && burst) this.effectRenderer.burst(at, burst.color, burst.count);
  }
}
