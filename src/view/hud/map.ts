// The level's blueprint, turned as the camera is, with the crew and the waypoints.
import { ahead } from "../../core/angle.ts";
import type { Point } from "../../core/point.ts";
import { lock } from "../../features/doors/index.ts";
import { site } from "../../features/places/journey.ts";
import { levels } from "../../features/places/level.ts";
import { rooms } from "../../features/places/prefabs.ts";
import { room } from "../../features/places/room.ts";
import { tiles } from "../../features/places/tiles.ts";
import type { World } from "../../runtime/world.ts";
import { gridOf } from "../../space/cells.ts";
import { Flag } from "../../space/grid.ts";
import { position, whereIs } from "../../space/position.ts";
import { type Bitmap, bitmapOf } from "./bitmap.ts";
import { Ink } from "./ink.ts";
import { markersOf } from "./markers.ts";
import type { Rect } from "./pen.ts";
import type { Sheet } from "./sheet.ts";
import { crewOf } from "./status.ts";
import { drawKeycap, keycapWidth, MARGIN, overlap } from "./widgets.ts";

const PAPER = 0x0a1430;
const FLOOR = 0x18305e;
const WALL = 0x4a6fb5;
const DOOR = 0x2f8f9d;
const BORDER = 60;
const LARGEST_CELL = 28;

function planOf(world: World): Bitmap {
  const grid = gridOf(world);
  const locked = world.having(lock).flatMap((door) => (door.need(lock).state.locked && whereIs(door)) || []);
  return bitmapOf(grid.width, grid.height, (x, y) => {
    const kind = grid.cellAt(x, y)?.kind;
    if (!kind || world.game.content.get(tiles, kind.id).color === undefined) return undefined;
    if (locked.some((door) => Math.floor(door.x) === x && Math.floor(door.y) === y)) return Ink.bad;
    if (grid.flagsAt(x, y) & Flag.gate) return DOOR;
    return kind.flags & Flag.solid ? WALL : FLOOR;
  });
}

/** Leaves out a name that would run into something else. */
function drawRoomNames({ pen, words, player: { world } }: Sheet, onMap: (at: Point) => Point, used: Rect[]): void {
  for (const agent of world.having(room)) {
    const { prefab, x, y, width, height } = agent.need(room).state;
    const kind = world.game.content.all(rooms).get(prefab ?? "");
    if (!kind) continue;
    const [near, far] = [onMap({ x: x + 1, y: y + 1 }), onMap({ x: x + width - 1, y: y + height - 1 })];
    const [key, name, wrap] = [`map/room/${agent.id}`, words.phrase(kind.name), Math.round(Math.abs(far.x - near.x))];
    const style = { size: "small", color: Ink.quiet, plain: true, wrap, anchor: [0.5, 0.5] } as const;
    const size = pen.measure(key, name, style);
    const middle = { x: (near.x + far.x) / 2, y: (near.y + far.y) / 2 };
    const bounds = { x: middle.x - size.width / 2, y: middle.y - size.height / 2, ...size };
    if (size.width <= wrap + 4 && !used.some((other) => overlap(other, bounds))) pen.text(key, name, middle, style);
  }
}

export class Blueprint {
  private shown: { readonly name: string; readonly world: World; readonly second: number } | undefined;
  private count = 0;

  draw(sheet: Sheet): void {
    const { pen, player, words, keys } = sheet;
    const { world } = player;
    const { width, height } = gridOf(world);
    const quarters = Math.round(sheet.stage.heading / 90);
    const [across, down] = quarters % 2 === 0 ? [width, height] : [height, width];
    const fit = Math.min((pen.width - 2 * MARGIN) / across, (pen.height - 2 * BORDER) / down, LARGEST_CELL);
    const scale = fit < 1 ? fit : Math.floor(fit);
    const middle = { x: pen.width / 2, y: pen.height / 2 };
    const degrees = -90 * quarters;
    const onMap = ({ x, y }: Point) =>
      ahead(ahead(middle, degrees, (x - width / 2) * scale), degrees + 90, (y - height / 2) * scale);

    pen.box("map/paper", { x: 0, y: 0, width: pen.width, height: pen.height }, PAPER, "glass");
    pen.picture("map/plan", this.nameFor(sheet), () => planOf(world), middle, { scale, degrees });
    drawRoomNames(sheet, onMap, this.drawPins(sheet, onMap, degrees));
    const level = world.game.content.all(levels).get(world.root.get(site)?.state.level ?? "");
    if (level)
      pen.text("map/title", words.phrase(level.name), { x: middle.x, y: 6 }, { size: "large", anchor: [0.5, 0] });
    const cap = keys.keyFor("map");
    const corner = { x: middle.x - keycapWidth(pen, "map/key", cap) - 12, y: pen.height - MARGIN - 20 };
    drawKeycap(pen, "map/key", cap, corner, Ink.quiet);
    pen.text(
      "map/close",
      words.say("menu-close"),
      { x: middle.x - 8, y: corner.y - 1 },
      { size: "small", color: Ink.quiet },
    );
  }

  /** Gives the room that they take. */
  private drawPins(sheet: Sheet, onMap: (at: Point) => Point, degrees: number): Rect[] {
    const { pen, player, words } = sheet;
    const used: Rect[] = [];
    const label = (key: string, text: string, { x, y }: Point, color: number) => {
      const style = { size: "small", color, anchor: [0.5, 0] } as const;
      const size = pen.measure(key, text, style);
      const isClear = (top: number) =>
        !used.some((other) => overlap(other, { x: x - size.width / 2, y: top, ...size }));
      used.push(pen.text(key, text, { x, y: [y - 31, y + 11, y + 31].find(isClear) ?? y - 31 }, style));
    };
    for (const { at, symbol, name, color } of markersOf(sheet)) {
      const [key, spot] = [`map/${symbol}/${at.id}`, whereIs(at)];
      if (!spot) continue;
      used.push(pen.symbol(key, symbol, onMap(spot), { color }));
      label(key, name, onMap(spot), color);
    }
    for (const { agent, color } of crewOf(sheet).reverse()) {
      const [key, spot] = [`map/crew/${agent.id}`, agent.get(position)?.state];
      if (!spot) continue;
      const style = agent === player ? { color, degrees: spot.facing + degrees } : { color };
      used.push(pen.symbol(key, agent === player ? "arrow" : "crew", onMap(spot), style));
      if (agent === player) label(key, words.say("crew-you"), onMap(spot), color);
    }
    return used;
  }

  /** The plan is drawn afresh each second, since doors are unlocked and walls come down. */
  private nameFor({ pen, player: { world }, now }: Sheet): string {
    const second = Math.floor(now / 1000);
    if (this.shown?.world === world && this.shown.second === second) return this.shown.name;
    const name = `plan/${this.count++}`;
    pen.forget(`plan/${this.count - 3}`);
    this.shown = { name, world, second };
    return name;
  }
}
