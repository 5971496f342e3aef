// The level's blueprint, turned as the camera is, with the crew and the waypoints.
import { ahead } from "../../core/angle.ts";
import type { Point } from "../../core/point.ts";
import { lock } from "../../features/doors/index.ts";
import { site } from "../../features/places/journey.ts";
import { levels } from "../../features/places/level.ts";
import { rooms } from "../../features/places/prefabs.ts";
import { room } from "../../features/places/room.ts";
import type { World } from "../../runtime/world.ts";
import { position, whereIs } from "../../space/position.ts";
import { Ink } from "./ink.ts";
import { markersOf } from "./markers.ts";
import type { Rect } from "./pen.ts";
import { type Plan, planOf } from "./plan.ts";
import type { Sheet } from "./sheet.ts";
import { crewOf } from "./status.ts";
import { colorOf } from "./traits.ts";
import { drawKeycap, KEYCAP_HEIGHT, MARGIN, overlap } from "./widgets.ts";

const PAPER = 0x060c20;
const BORDER = 64;
const LARGEST_CELL = 28;
/** Walls can come down, so the plan is made afresh this often. */
const REFRESH_MS = 1000;

/** From metres to the map's place on screen. */
type OnMap = (at: Point) => Point;

/** Gives the room that they take. */
function drawPins(sheet: Sheet, onMap: OnMap, degrees: number): Rect[] {
  const { pen, player } = sheet;
  const used: Rect[] = [];
  const labels: [key: string, text: string, at: Point, color: number][] = [];
  for (const door of player.world.having(lock)) {
    const at = door.need(lock).state.locked && whereIs(door);
    if (at) used.push(pen.symbol(`map/lock/${door.id}`, "lock", onMap(at), { color: colorOf(door) }));
  }
  for (const { at: agent, symbol, name, color } of markersOf(sheet)) {
    const [key, at] = [`map/${symbol}/${agent.id}`, whereIs(agent)];
    if (!at) continue;
    used.push(pen.symbol(key, symbol, onMap(at), { color }));
    labels.push([key, name, onMap(at), color]);
  }
  for (const { agent, name, color } of crewOf(sheet).reverse()) {
    const [key, at] = [`map/crew/${agent.id}`, agent.get(position)?.state];
    if (!at) continue;
    used.push(
      agent === player
        ? pen.arrow(key, onMap(at), at.facing + degrees, color)
        : pen.symbol(key, "crew", onMap(at), { color }),
    );
    if (agent === player) labels.unshift([key, name, onMap(at), color]);
  }
  for (const [key, text, { x, y }, color] of labels) {
    const style = { size: "small", color, anchor: [0.5, 0] } as const;
    const size = pen.measure(key, text, style);
    const isClear = (top: number) => !used.some((other) => overlap(other, { x: x - size.width / 2, y: top, ...size }));
    used.push(pen.text(key, text, { x, y: [y - 34, y + 14, y + 34, y - 54].find(isClear) ?? y - 34 }, style));
  }
  return used;
}

/** Leaves out a name that would run into something else. */
function drawRoomNames({ pen, words, player: { world } }: Sheet, onMap: OnMap, used: readonly Rect[]): void {
  for (const agent of world.having(room)) {
    const { prefab, x, y, width, height } = agent.need(room).state;
    const kind = world.game.content.all(rooms).get(prefab ?? "");
    if (!kind) continue;
    const [near, far] = [onMap({ x: x + 1, y: y + 1 }), onMap({ x: x + width - 1, y: y + height - 1 })];
    const [key, name, wrap] = [`map/room/${agent.id}`, words.phrase(kind.name), Math.round(Math.abs(far.x - near.x))];
    const style = { size: "small", color: Ink.quiet, wrap, anchor: [0.5, 0.5] } as const;
    const size = pen.measure(key, name, style);
    const middle = { x: (near.x + far.x) / 2, y: (near.y + far.y) / 2 };
    const bounds = { x: middle.x - size.width / 2, y: middle.y - size.height / 2, ...size };
    if (size.width <= wrap + 8 && !used.some((other) => overlap(other, bounds))) pen.text(key, name, middle, style);
  }
}

function drawCaptions({ pen, words, keys, player: { world } }: Sheet): void {
  const level = world.game.content.all(levels).get(world.root.get(site)?.state.level ?? "");
  const [x, y] = [pen.width / 2, pen.height - MARGIN - KEYCAP_HEIGHT];
  if (level) pen.text("map/title", words.phrase(level.name), { x, y: 4 }, { size: "large", anchor: [0.5, 0] });
  pen.text("map/close", words.say("menu-close"), { x, y: y - 1 }, { size: "small", color: Ink.quiet, anchor: [1, 0] });
  drawKeycap(pen, "map/key", keys.keyFor("map"), { x: x + 4, y }, Ink.quiet);
}

export class Blueprint {
  private made: { readonly plan: Plan; readonly world: World; readonly at: number } | undefined;

  draw(sheet: Sheet): void {
    const { pen } = sheet;
    const { bitmap, middle: focus } = this.planFor(sheet);
    const quarters = Math.round(sheet.stage.heading / 90);
    const [across, down] = quarters % 2 === 0 ? [bitmap.width, bitmap.height] : [bitmap.height, bitmap.width];
    const fit = Math.min((pen.width - 2 * MARGIN) / across, (pen.height - 2 * BORDER) / down, LARGEST_CELL);
    const scale = fit < 1 ? fit : Math.floor(fit);
    const middle = { x: pen.width / 2, y: pen.height / 2 };
    const degrees = -90 * quarters;
    const onMap: OnMap = ({ x, y }) =>
      ahead(ahead(middle, degrees, (x - focus.x) * scale), degrees + 90, (y - focus.y) * scale);

    pen.box("map/paper", { x: 0, y: 0, width: pen.width, height: pen.height }, PAPER, "veil");
    pen.picture("map/plan", "plan", () => bitmap, middle, { scale, degrees });
    drawRoomNames(sheet, onMap, drawPins(sheet, onMap, degrees));
    drawCaptions(sheet);
  }

  private planFor({ pen, player: { world }, now }: Sheet): Plan {
    const { made } = this;
    if (made?.world === world && now - made.at < REFRESH_MS) return made.plan;
    const plan = planOf(world);
    if (plan.bitmap.pixels.join() !== made?.plan.bitmap.pixels.join()) pen.forget("plan");
    this.made = { plan, world, at: now };
    return plan;
  }
}
