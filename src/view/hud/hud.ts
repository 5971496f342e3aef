import type Phaser from "phaser";
import type { Point } from "../../core/point.ts";
import { damaged } from "../../features/health/index.ts";
import { heldBy } from "../../features/items/item.ts";
import { effects } from "../../features/looks/effect.ts";
import { look } from "../../features/looks/look.ts";
import type { Agent } from "../../runtime/agent.ts";
import { agentsOf, dispatched, type Game } from "../../runtime/game.ts";
import { whereIs } from "../../space/position.ts";
import { isForSeat } from "../audience.ts";
import type { Words } from "../text/words.ts";
import type { Stage } from "../world/stage.ts";
import { Blows } from "./blows.ts";
import { Captions } from "./captions.ts";
import { drawEdges } from "./edges.ts";
import { Maps } from "./maps/maps.ts";
import { drawMarkers, type Marker, markersOf, type Pin } from "./markers.ts";
import { Notices } from "./notices.ts";
import { type Drawing, Pen, type Rect } from "./pen.ts";
import { drawPrompt, type Prompt, promptFor } from "./prompt.ts";
import type { Keys, Sheet, Showing } from "./sheet.ts";
import { Sightings } from "./sightings.ts";
import { Signposts } from "./signposts.ts";
import { drawCellLabels, drawSigns, type Signed, signsOf } from "./signs.ts";

/** The game is read this often. In the frames between, only what follows the camera or the pointer is laid out. */
const READING_MS = 75;
/** The edge panels are laid out less often, because they cost the most and are looked at the least. */
const EDGES_MS = 145;

export interface HudFrame {
  readonly deltaMs: number;
  readonly showing: Showing;
  readonly keys: Keys;
  /** In fractions of the screen's width and height. */
  readonly pointer: Point | undefined;
  /** HUD pixels per pixel of the world's canvas. */
  readonly stageScale: number;
}

/**
 * A cached part of the HUD that does not follow the camera, with the time of its layout and the rectangles that it
 * occupies.
 */
interface Layer {
  readonly at: number;
  readonly drawing: Drawing;
  readonly taken: readonly Rect[];
}

/** The values that were last read from the game. */
interface Reading {
  readonly at: number;
  /** The game is read again at once if any of these values changes. */
  readonly given: readonly unknown[];
  readonly markers: readonly Marker[];
  readonly pins: Map<Marker, Pin | undefined>;
  readonly prompt: Prompt | undefined;
  readonly signs: readonly Signed[];
  readonly layers: { map?: Layer; edges?: Layer };
}

/** What is kept for as long as one game is watched. */
interface Watch {
  readonly game: Game;
  readonly seat: number;
  readonly notices: Notices;
  readonly blows: Blows;
  readonly captions: Captions;
  readonly sightings: Sightings;
  readonly signposts: Signposts;
  readonly stops: readonly (() => void)[];
  now: number;
  reading?: Reading;
}

/** The heads-up display: everything that is drawn over the world. It only reads the game. */
export class Hud {
  captioned = false;
  steady = false;
  private readonly pen: Pen;
  private readonly stage: Stage;
  private readonly words: Words;
  private readonly maps = new Maps();
  private watching: Watch | undefined;

  constructor(scene: Phaser.Scene, stage: Stage, words: Words) {
    this.pen = new Pen(scene);
    this.stage = stage;
    this.words = words;
  }

  watch(game: Game, seat: number): void {
    for (const stop of this.watching?.stops ?? []) stop();
    const [notices, blows, captions] = [new Notices(), new Blows(), new Captions()];
    const stops = [
      game.listen(effects, (effect) => {
        if (!isForSeat(effect, game, seat)) return;
        const [player] = agentsOf(game, seat);
        notices.hear(effect, game.world);
        if (this.captioned && player) captions.hear(player, effect);
      }),
      game.listen(dispatched, ({ type, target, fields }) => {
        const [player] = type.id === damaged.id ? agentsOf(game, seat) : [];
        if (player) blows.hear(player, target, fields.source as Agent | null);
      }),
    ];
    this.watching = {
      game,
      seat,
      notices,
      blows,
      captions,
      sightings: new Sightings(),
      signposts: new Signposts(),
      stops,
      now: 0,
    };
  }

  draw(frame: HudFrame): void {
    const { pen, stage, words, watching } = this;
    const { deltaMs, showing, keys, stageScale } = frame;
    const [player] = watching ? agentsOf(watching.game, watching.seat) : [];
    if (watching && player && showing !== "nothing") {
      watching.now += deltaMs;
      const project = (at: Point, up: number) => {
        const { x, y } = stage.screenOf(at, up);
        return { x: x * stageScale, y: y * stageScale };
      };
      const { sightings, now } = watching;
      const reading = this.read(watching, player, frame);
      const { markers } = reading;
      const sheet = { pen, stage, words, keys, player, markers, sightings, project, now, taken: [] };
      this.drawSheet(sheet, watching, reading, frame);
    } else {
      delete watching?.reading;
    }
    pen.endFrame(deltaMs);
  }

  private read(watch: Watch, player: Agent, { showing, keys }: HudFrame): Reading {
    const { pen, stage, words } = this;
    const { reading: last, now } = watch;
    const given = [player, player.world, stage.tier, showing, keys.onPad, pen.width, pen.height, heldBy(player)];
    const isAlike = last && given.every((value, index) => value === last.given[index]);
    if (isAlike && now - last.at < READING_MS) return last;
    const edges = isAlike && last.layers.edges;
    const shown = new Set(stage.shown());
    watch.sightings.update(player, (agent) => this.isSeen(agent, shown));
    watch.reading = {
      at: now,
      given,
      markers: markersOf({ player, words }).map((marker) => watch.signposts.lead(player, marker, words, now)),
      pins: new Map(),
      prompt: stage.onBoard ? undefined : promptFor(player, words),
      signs: signsOf(shown, { player, words }),
      layers: edges && now - edges.at < EDGES_MS ? { edges } : {},
    };
    return watch.reading;
  }

  /** The renderer lists only the agents near the screen, and a crewmate may be looking at others. */
  private isSeen(agent: Agent, shown: ReadonlySet<Agent>): boolean {
    const { stage } = this;
    const at = !agent.holder && agent.has(look) && whereIs(agent);
    return at ? shown.has(agent) || stage.canSee(at) : false;
  }

  private drawSheet(sheet: Sheet, watch: Watch, reading: Reading, { showing, pointer }: HudFrame): void {
    const { maps } = this;
    const { notices, blows, captions } = watch;
    const { pen, taken } = sheet;
    const { signs, prompt, pins, layers } = reading;
    const layOnce = (name: keyof typeof layers, draw: () => void) => {
      const laid = layers[name];
      if (laid) {
        pen.repeat(laid.drawing);
        taken.push(...laid.taken);
      } else {
        const before = taken.length;
        layers[name] = { at: sheet.now, drawing: pen.record(draw), taken: taken.slice(before) };
      }
    };
    notices.update(sheet);
    if (showing === "map") layOnce("map", () => maps.drawFull(sheet));
    blows.drawFlash(sheet, this.steady);
    if (showing !== "map") drawSigns(sheet, signs);
    drawCellLabels(sheet, this.stage.highlights);
    layOnce("edges", () => drawEdges(sheet, { maps, notices, captions }, showing));
    if (showing !== "map") {
      const plate = prompt && drawPrompt(sheet, prompt);
      if (showing !== "beside") drawMarkers(sheet, prompt?.offer.target, pins);
      notices.drawFloats(sheet, plate);
    }
    if (pointer && showing !== "beside" && !(showing === "map" && sheet.keys.onPad))
      blows.drawCrosshair(sheet, { x: pointer.x * pen.width, y: pointer.y * pen.height });
  }
}
