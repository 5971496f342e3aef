import type Phaser from "phaser";
import type { Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { agentsOf, dispatched, type Game } from "../../engine/runtime/game.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { highlightsOf } from "../../features/boards/highlights.ts";
import { damaged } from "../../features/health/index.ts";
import { heldBy } from "../../features/items/item.ts";
import { effects } from "../../features/looks/effect.ts";
import { look } from "../../features/looks/look.ts";
import type { FeatureView } from "../feature-view.ts";
import type { Localizer } from "../i18n/localizer.ts";
import { isForSeat } from "../render/effect-audience.ts";
import type { WorldRenderer } from "../render/world-renderer.ts";
import { HudCanvas, type RecordedDrawing, type Rect } from "./canvas/hud-canvas.ts";
import { Captions } from "./captions.ts";
import { drawEdgePanels } from "./edge-panels.ts";
import { EffectTexts } from "./effect-texts.ts";
import { EnemySightings } from "./enemy-sightings.ts";
import { HitIndicators } from "./hit-indicators.ts";
import type { HudContext, HudMode, KeyHints } from "./hud-context.ts";
import type { HudPanel, HudSetup } from "./hud-elements.ts";
import { drawPrompt, type InteractionPrompt, promptFor } from "./interaction-prompt.ts";
import { HudMaps } from "./maps/hud-maps.ts";
import { drawMarkers, type EdgeMarker, type HudMarker, markersOf } from "./markers.ts";
import { type AgentSigns, drawCellLabels, drawSigns, signsOf } from "./overhead-signs.ts";
import { StairsRouter } from "./stairs-router.ts";

/** The game is read this often. In the frames between, only what follows the camera or the pointer is laid out. */
const READ_INTERVAL_MS = 75;
/** The edge panels are laid out less often, because they cost the most and are looked at the least. */
const EDGE_LAYOUT_INTERVAL_MS = 145;

export interface HudFrame {
  readonly deltaMs: number;
  readonly showing: HudMode;
  readonly keys: KeyHints;
  /** In fractions of the screen's width and height. */
  readonly pointer: Point | undefined;
  /** HUD pixels per pixel of the world's canvas. */
  readonly stageScale: number;
}

/**
 * A cached part of the HUD that does not follow the camera, with the time of its layout and the rectangles that it
 * occupies.
 */
interface CachedLayer {
  readonly at: number;
  readonly drawing: RecordedDrawing;
  readonly occupied: readonly Rect[];
}

/** The values that were last read from the game. */
interface GameReading {
  readonly at: number;
  /** The game is read again at once if any of these values changes. */
  readonly dependencies: readonly unknown[];
  readonly markers: readonly HudMarker[];
  readonly pins: Map<HudMarker, EdgeMarker | undefined>;
  readonly prompt: InteractionPrompt | undefined;
  readonly signs: readonly AgentSigns[];
  readonly layers: { map?: CachedLayer; edges?: CachedLayer };
}

/** What is kept for as long as one game is watched. */
interface WatchedGame {
  readonly game: Game;
  readonly seat: number;
  readonly notices: EffectTexts;
  readonly hitIndicators: HitIndicators;
  readonly captions: Captions;
  readonly sightings: EnemySightings;
  readonly stairsRouter: StairsRouter;
  readonly stops: readonly (() => void)[];
  readonly panels: readonly HudPanel[];
  now: number;
  reading?: GameReading;
}

/** The heads-up display: everything that is drawn over the world. It only reads the game. */
export class Hud {
  showCaptions = false;
  reducedFlashing = false;
  private readonly canvas: HudCanvas;
  private readonly renderer: WorldRenderer;
  private readonly words: Localizer;
  private readonly views: readonly FeatureView[];
  private readonly maps = new HudMaps();
  private watching: WatchedGame | undefined;

  constructor(scene: Phaser.Scene, renderer: WorldRenderer, words: Localizer, views: readonly FeatureView[]) {
    this.views = views;
    this.canvas = new HudCanvas(scene);
    this.renderer = renderer;
    this.words = words;
  }

  watch(game: Game, seat: number): void {
    for (const stop of this.watching?.stops ?? []) stop();
    const [notices, hitIndicators, captions] = [new EffectTexts(), new HitIndicators(), new Captions()];
    const stops = [
      game.listen(effects, (effect) => {
        if (!isForSeat(effect, game, seat)) return;
        const [player] = agentsOf(game, seat);
        notices.onEffect(effect, game.world);
        if (this.showCaptions && player) captions.onEffect(player, effect);
      }),
      game.listen(dispatched, ({ type, target, fields }) => {
        const [player] = type.id === damaged.id ? agentsOf(game, seat) : [];
        if (player) hitIndicators.onDamage(player, target, fields.source as Agent | null);
      }),
    ];
    const setup: HudSetup = { game, seat, listen: (topic, listener) => stops.push(game.listen(topic, listener)) };
    this.watching = {
      panels: this.views.flatMap((view) => view.hud?.(setup).panels ?? []),
      game,
      seat,
      notices,
      hitIndicators,
      captions,
      sightings: new EnemySightings(),
      stairsRouter: new StairsRouter(),
      stops,
      now: 0,
    };
  }

  draw(frame: HudFrame): void {
    const { canvas, renderer, words, watching } = this;
    const { deltaMs, showing, keys, stageScale } = frame;
    const [player] = watching ? agentsOf(watching.game, watching.seat) : [];
    if (watching && player && showing !== "nothing") {
      watching.now += deltaMs;
      const project = (at: Point, up: number) => {
        const { x, y } = renderer.worldToScreen(at, up);
        return { x: x * stageScale, y: y * stageScale };
      };
      const { sightings, now } = watching;
      const reading = this.read(watching, player, frame);
      const { markers } = reading;
      const context = { canvas, renderer, words, keys, player, markers, sightings, project, now, occupied: [] };
      this.drawElements(context, watching, reading, frame);
    } else {
      delete watching?.reading;
    }
    canvas.endFrame(deltaMs);
  }

  private read(watch: WatchedGame, player: Agent, { showing, keys }: HudFrame): GameReading {
    const { canvas, renderer, words } = this;
    const { reading: last, now } = watch;
    const dependencies = [
      player,
      player.world,
      renderer.tier,
      showing,
      keys.onPad,
      canvas.width,
      canvas.height,
      heldBy(player),
    ];
    const isAlike = last && dependencies.every((value, index) => value === last.dependencies[index]);
    if (isAlike && now - last.at < READ_INTERVAL_MS) return last;
    const edges = isAlike && last.layers.edges;
    const shown = new Set(renderer.shown());
    watch.sightings.update(player, (agent) => this.isSeen(agent, shown));
    watch.reading = {
      at: now,
      dependencies,
      markers: markersOf({ player, words }).map((marker) => watch.stairsRouter.route(player, marker, words, now)),
      pins: new Map(),
      prompt: renderer.isSteered ? promptFor(player, words) : undefined,
      signs: signsOf(shown, { player, words }),
      layers: edges && now - edges.at < EDGE_LAYOUT_INTERVAL_MS ? { edges } : {},
    };
    return watch.reading;
  }

  /** The renderer lists only the agents near the screen, and a crewmate may be looking at others. */
  private isSeen(agent: Agent, shown: ReadonlySet<Agent>): boolean {
    const { renderer } = this;
    const at = !agent.holder && agent.has(look) && livePositionOf(agent);
    return at ? shown.has(agent) || renderer.canSee(at) : false;
  }

  private drawElements(
    context: HudContext,
    watch: WatchedGame,
    reading: GameReading,
    { showing, pointer }: HudFrame,
  ): void {
    const { maps } = this;
    const { notices, hitIndicators, captions } = watch;
    const { canvas, occupied } = context;
    const { signs, prompt, pins, layers } = reading;
    const layOnce = (name: keyof typeof layers, draw: () => void) => {
      const laid = layers[name];
      if (laid) {
        canvas.repeat(laid.drawing);
        occupied.push(...laid.occupied);
      } else {
        const before = occupied.length;
        layers[name] = { at: context.now, drawing: canvas.record(draw), occupied: occupied.slice(before) };
      }
    };
    notices.update(context);
    if (showing === "map") layOnce("map", () => maps.drawFull(context));
    hitIndicators.drawFlash(context, this.reducedFlashing);
    if (showing !== "map") drawSigns(context, signs);
    drawCellLabels(context, this.renderer.isSteered ? [] : highlightsOf(context.player));
    layOnce("edges", () => drawEdgePanels(context, { maps, notices, captions, panels: watch.panels }, showing));
    if (showing !== "map") {
      const plate = prompt && drawPrompt(context, prompt);
      if (showing !== "beside") drawMarkers(context, prompt?.offer.target, pins);
      notices.drawFloats(context, plate);
    }
    if (pointer && showing !== "beside" && !(showing === "map" && context.keys.onPad))
      hitIndicators.drawCrosshair(context, { x: pointer.x * canvas.width, y: pointer.y * canvas.height });
  }
}
