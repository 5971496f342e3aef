import type Phaser from "phaser";
import type { Point } from "../../engine/core/point.ts";
import { controlledAgentsOf, type Game } from "../../engine/runtime/game.ts";
import type { FeatureView } from "../feature-view.ts";
import type { Localizer } from "../i18n/localizer.ts";
import type { WorldRenderer } from "../render/world-renderer.ts";
import { HudCanvas } from "./canvas/hud-canvas.ts";
import { EdgePanels } from "./edge-panels.ts";
import type { HudContext, HudMode, KeyHints } from "./hud-context.ts";
import { type HudElements, type HudLayer, type HudOptions, type HudSetup, isShownIn } from "./hud-elements.ts";
import type { HudMarker } from "./markers.ts";
import { sortedByOrder } from "./ordered.ts";

/** The game is read this often. In the frames between, only what follows the camera or the pointer is laid out. */
const READ_INTERVAL_MS = 75;

export interface HudFrame {
  readonly deltaMs: number;
  readonly showing: HudMode;
  readonly keys: KeyHints;
  /** In fractions of the screen's width and height. */
  readonly pointer: Point | undefined;
}

/** The values that were last read from the game. */
interface GameReading {
  readonly at: number;
  /** The game is read again at once if any of these values changes. */
  readonly dependencies: readonly unknown[];
  readonly markers: readonly HudMarker[];
}

/** What is kept for as long as one game is watched. */
interface WatchedGame {
  readonly game: Game;
  readonly seat: number;
  readonly elements: readonly HudElements[];
  readonly layers: readonly HudLayer[];
  readonly stops: readonly (() => void)[];
  now: number;
  reading?: GameReading;
}

/** The heads-up display, which draws the panels and layers of the features' views over the world. */
export class Hud {
  readonly options: HudOptions = { showCaptions: false, reducedFlashing: false };
  private readonly canvas: HudCanvas;
  private watching: WatchedGame | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly renderer: WorldRenderer,
    private readonly words: Localizer,
    private readonly views: readonly FeatureView[],
  ) {
    this.canvas = new HudCanvas(scene);
  }

  watch(game: Game, seat: number): void {
    for (const stop of this.watching?.stops ?? []) stop();
    this.hide();
    const stops: (() => void)[] = [];
    const listen: HudSetup["listen"] = (topic, listener) => stops.push(game.listen(topic, listener));
    const elements = this.views.flatMap((view) => view.hud?.({ game, seat, options: this.options, listen }) ?? []);
    const panels = new EdgePanels(elements.flatMap(({ panels }) => panels ?? []));
    const layers = sortedByOrder([panels, ...elements.flatMap(({ layers }) => layers ?? [])]);
    this.watching = { game, seat, elements, layers, stops, now: 0 };
  }

  /** `scale` is the number of HUD pixels per pixel of the world's canvas. */
  draw({ deltaMs, showing: mode, keys, pointer }: HudFrame, scale: number): void {
    const { canvas, renderer, words, watching } = this;
    const [player] = watching ? controlledAgentsOf(watching.game, watching.seat) : [];
    if (watching && player && mode !== "nothing") {
      watching.now += deltaMs;
      const context: HudContext = {
        canvas,
        renderer,
        words,
        keys,
        player,
        mode,
        pointer,
        now: watching.now,
        markers: watching.reading?.markers ?? [],
        occupied: [],
        pinsOn: (map) => watching.elements.flatMap((element) => element.pins?.(context, map) ?? []),
        project(at, up) {
          const { x, y } = renderer.worldToScreen(at, up);
          return { x: x * scale, y: y * scale };
        },
      };
      this.readIfDue(watching, context);
      for (const layer of watching.layers) if (isShownIn(layer, mode)) layer.draw(context);
    } else {
      this.hide();
    }
    canvas.endFrame(deltaMs);
  }

  /** Takes away what the HUD shows outside its canvas, until it is next drawn. */
  hide(): void {
    if (!this.watching?.reading) return;
    delete this.watching.reading;
    for (const element of this.watching.elements) element.hide?.();
  }

  private readIfDue(watching: WatchedGame, context: HudContext): void {
    const { reading: last, elements } = watching;
    const { canvas, renderer, player, mode, keys, now } = context;
    const dependencies: unknown[] = [
      player,
      player.world,
      renderer.tier,
      mode,
      keys.onPad,
      canvas.width,
      canvas.height,
    ];
    for (const element of elements) dependencies.push(element.dependency?.(player));
    const isAlike = last && dependencies.every((value, index) => value === last.dependencies[index]);
    if (isAlike && now - last.at < READ_INTERVAL_MS) return;
    const shown = elements
      .flatMap((element) => element.markers?.(context) ?? [])
      .filter((marker) => !elements.some((element) => element.hidesMarker?.(context, marker)));
    context.markers = sortedByOrder(shown).map((marker) =>
      elements.reduce((routed, element) => element.routeMarker?.(context, routed) ?? routed, marker),
    );
    watching.reading = { at: now, dependencies, markers: context.markers };
    for (const layer of watching.layers) layer.read?.(context, !isAlike);
  }
}
