import type { Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Content } from "../../engine/runtime/content.ts";
import type { Game } from "../../engine/runtime/game.ts";
import type { LoadedPacks } from "../app/loaded-packs.ts";
import { pageLog } from "../app/log.ts";
import { pageAssets } from "../assets/asset-store.ts";
import type { AudioOptions, AudioPlayer } from "../audio/audio-player.ts";
import type { FeatureView } from "../feature-view.ts";
import { Hud, type HudFrame } from "../hud/hud.ts";
import type { Localizer } from "../i18n/localizer.ts";
import { addScreenOffset } from "../input/gamepad/twin-stick.ts";
import type { InputRouter } from "../input/input-router.ts";
import type { PlayerSettings } from "../storage/settings.ts";
import type { Display } from "./display.ts";
import { WorldRenderer } from "./world-renderer.ts";

const SCREEN_CENTRE: Point = { x: 0.5, y: 0.5 };

/** The presenter of a game to the player, which combines the world renderer, the HUD and the audio. */
export class GamePresenter {
  readonly renderer: WorldRenderer;
  private readonly hud: Hud;
  private readonly audio: readonly AudioPlayer[];
  private readonly audioOptions: AudioOptions = { volume: 1, musicVolume: 0, heading: 0 };
  /** This starts as `high`, which leaves the renderer with the antialiasing that it chose for the hardware. */
  private quality: PlayerSettings["quality"] = "high";

  constructor(
    readonly display: Display,
    private readonly loadedPacks: LoadedPacks,
    words: Localizer,
    views: readonly FeatureView[],
  ) {
    pageAssets.origin = {
      assetUrl: (pack, path) => loadedPacks.assetUrl(pack, path),
      warn: (message) => pageLog.write("warn", "packs", message),
    };
    this.renderer = new WorldRenderer(display.world, views);
    this.hud = new Hud(display.hud, this.renderer, words, views);
    this.audio = views.flatMap((view) => view.audio?.(pageAssets, this.audioOptions) ?? []);
  }

  /** Call this when the presented game's content has changed. */
  setContent(content: Content): void {
    const assets = this.loadedPacks.playable.packs.flatMap(({ source }) => source.assets ?? []);
    pageAssets.keepOnly(new Set(assets.map(({ digest }) => digest)));
    for (const audio of this.audio) audio.setContent(content);
  }

  /** Starts presenting a game from one seat. A backdrop has no HUD and no sound. */
  watch(game: Game, seat: number, role: "match" | "backdrop"): void {
    if (role === "backdrop") this.renderer.firstPerson = false;
    this.renderer.watch(game, seat);
    for (const audio of this.audio) audio.stopWatching();
    if (role === "backdrop") return;
    pageLog.write("debug", "game", `Showing seed ${game.seed} from tick ${game.tick}, in seat ${seat}`);
    pageLog.watchChat(game, seat);
    this.hud.watch(game, seat);
    for (const audio of this.audio) audio.watch(game, seat);
  }

  /** `pointer` is in fractions of the screen's width and height. */
  screenToWorld(pointer: Point): Point {
    const { width, height } = this.display.world.scale;
    return this.renderer.screenToWorld(pointer.x * width, pointer.y * height);
  }

  /** The place that the player's devices aim at. */
  aimOf({ sticks, pointer }: InputRouter, player: Agent | undefined): Point | undefined {
    if (this.renderer.firstPerson) return this.screenToWorld(SCREEN_CENTRE);
    if (!sticks || !this.renderer.isSteered) return pointer && this.screenToWorld(pointer);
    const from = player && this.renderer.placeOf(player);
    return from && addScreenOffset(from, sticks.aimOffset, this.renderer.heading);
  }

  /** The crosshair's position, in fractions of the screen's width and height. */
  crosshairOf(input: InputRouter, player: Agent | undefined): Point | undefined {
    if (this.renderer.firstPerson) return SCREEN_CENTRE;
    if (!input.sticks || !this.renderer.isSteered) return input.pointer;
    const aim = this.aimOf(input, player);
    const [spot, { width, height }] = [aim && this.worldToPage(aim), this.display.size];
    return spot && { x: spot.x / width, y: spot.y / height };
  }

  /** The inverse of `screenToWorld`, but in CSS pixels. */
  worldToPage(at: Point, up = this.renderer.scene?.aimHeight ?? 0): Point {
    const { x, y } = this.renderer.worldToScreen(at, up);
    const scale = this.display.size.width / this.display.world.scale.width;
    return { x: x * scale, y: y * scale };
  }

  drawWorld(alpha: number, deltaMs: number, aim: Point | undefined, settings: PlayerSettings): void {
    const { quality, volume, music, shake, textSize, flashing, captions } = settings;
    this.display.fit(quality, textSize);
    if (quality !== this.quality) this.renderer.smoothing = quality === "high";
    this.quality = quality;
    Object.assign(this.audioOptions, { volume, musicVolume: music, heading: this.renderer.heading });
    this.renderer.cameraShake.scale = shake;
    this.renderer.surface.reducedFlashing = !flashing;
    this.hud.options.reducedFlashing = !flashing;
    this.hud.options.showCaptions = captions;
    this.renderer.draw(alpha, deltaMs, aim);
  }

  /** Call this when frames stop being drawn, because the HUD's layouts would stay on the page. */
  hideHud(): void {
    this.hud.hide();
  }

  drawHud(frame: HudFrame): void {
    this.hud.draw(frame, this.display.hud.scale.width / this.display.world.scale.width);
  }
}
