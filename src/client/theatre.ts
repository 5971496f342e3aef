import type { Point } from "../core/point.ts";
import type { Agent } from "../runtime/agent.ts";
import type { Game } from "../runtime/game.ts";
import type { Settings } from "../ui/settings.ts";
import { Hud, type HudFrame } from "../view/hud/hud.ts";
import type { Input } from "../view/input/input.ts";
import { offScreen } from "../view/input/sticks.ts";
import { Speaker } from "../view/sound/speaker.ts";
import type { Words } from "../view/text/words.ts";
import { GUN_HEIGHT } from "../view/world/motion.ts";
import { Stage } from "../view/world/stage.ts";
import type { Display } from "./display.ts";
import { journal } from "./journal.ts";
import type { Library } from "./library.ts";

const MIDDLE: Point = { x: 0.5, y: 0.5 };

/** The presenter of a game to the player, which combines the world renderer, the HUD and the audio. */
export class Theatre {
  readonly display: Display;
  readonly stage: Stage;
  private readonly hud: Hud;
  readonly speaker: Speaker;
  /** This starts as `high`, which leaves the renderer with the antialiasing that it chose for the hardware. */
  private quality: Settings["quality"] = "high";

  constructor(display: Display, library: Library, words: Words) {
    this.display = display;
    this.stage = new Stage(display.stage);
    this.hud = new Hud(display.hud, this.stage, words);
    this.speaker = new Speaker({
      assetUrl: (pack, path) => library.assetUrl(pack, path),
      warn: (message) => journal.write("warn", "sound", message),
    });
  }

  /** Starts presenting a game from one seat. A backdrop has no HUD and no sound. */
  watch(game: Game, seat: number, role: "match" | "backdrop"): void {
    if (role === "backdrop") this.stage.firstPerson = false;
    this.stage.watch(game, seat);
    this.speaker.leave();
    if (role === "backdrop") return;
    journal.write("debug", "game", `Showing seed ${game.seed} from tick ${game.tick}, in seat ${seat}`);
    journal.watchChat(game, seat);
    this.hud.watch(game, seat);
    this.speaker.watch(game, seat);
  }

  /** `pointer` is in fractions of the screen's width and height. */
  floorAt(pointer: Point): Point {
    const { width, height } = this.display.stage.scale;
    return this.stage.floorAt(pointer.x * width, pointer.y * height);
  }

  /** The place that the player's devices aim at. */
  aimOf({ sticks, pointer }: Input, player: Agent | undefined): Point | undefined {
    if (this.stage.firstPerson) return this.floorAt(MIDDLE);
    if (!sticks || this.stage.onBoard) return pointer && this.floorAt(pointer);
    const from = player && this.stage.placeOf(player);
    return from && offScreen(from, sticks.reach, this.stage.heading);
  }

  /** The crosshair's position, in fractions of the screen's width and height. */
  crosshairOf(input: Input, player: Agent | undefined): Point | undefined {
    if (this.stage.firstPerson) return MIDDLE;
    if (!input.sticks || this.stage.onBoard) return input.pointer;
    const aim = this.aimOf(input, player);
    const [spot, { width, height }] = [aim && this.pageOf(aim), this.display.room];
    return spot && { x: spot.x / width, y: spot.y / height };
  }

  /** The inverse of `screenToWorld`, but in CSS pixels. */
  pageOf(at: Point, up = this.stage.onBoard ? 0 : GUN_HEIGHT): Point {
    const { x, y } = this.stage.screenOf(at, up);
    const scale = this.display.room.width / this.display.stage.scale.width;
    return { x: x * scale, y: y * scale };
  }

  drawStage(alpha: number, deltaMs: number, aim: Point | undefined, settings: Settings): void {
    const { quality, volume, music, shake, textSize, flashing, captions } = settings;
    this.display.fit(quality, textSize);
    if (quality !== this.quality) this.stage.setSmoothing(quality === "high");
    this.quality = quality;
    this.speaker.volume = volume;
    this.speaker.musicVolume = music;
    this.speaker.heading = this.stage.heading;
    this.stage.shakeScale = shake;
    this.stage.steady = !flashing;
    this.hud.steady = !flashing;
    this.hud.captioned = captions;
    this.stage.draw(alpha, deltaMs, aim);
  }

  drawHud(frame: Omit<HudFrame, "stageScale">): void {
    this.hud.draw({ ...frame, stageScale: this.display.hud.scale.width / this.display.stage.scale.width });
  }
}
