import type { HudCanvas, TextStyle } from "../../../../client/hud/canvas/hud-canvas.ts";
import { around, isWithin } from "../../../../client/hud/geometry.ts";
import type { HudContext } from "../../../../client/hud/hud-context.ts";
import type { MapPin } from "../../../../client/hud/markers.ts";
import type { Localizer } from "../../../../client/i18n/localizer.ts";
import { grown, overlaps, type Rect, type Size } from "../../../../engine/core/cell-geometry.ts";
import type { Point } from "../../../../engine/core/point.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import type { World } from "../../../../engine/runtime/world.ts";
import { room } from "../../../rooms/room.ts";
import { rooms } from "../../prefabs.ts";
import { levelOf } from "../../site.ts";
import type { MapViewport } from "./map-viewport.ts";

const OVERHANG = 28;

export function nameOfRoom(agent: Agent | undefined, words: Localizer): string {
  const kind = agent?.world.game.content.all(rooms).get(agent.need(room).state.prefab ?? "");
  return kind ? words.phrase(kind.name) : "";
}

export function nameOfLevel(world: World, words: Localizer): string {
  const level = levelOf(world);
  return level ? words.phrase(level.name) : "";
}

/** The layout of room and pin names on the full map. No name is drawn over a pin or another name. */
export class MapLabels {
  private readonly used: Rect[];

  /** `pins` holds the rectangles that the pins occupy. */
  constructor(
    private readonly canvas: HudCanvas,
    private readonly viewport: MapViewport,
    pins: readonly Rect[],
  ) {
    this.used = [...pins];
  }

  labelPin({ key, name, color }: MapPin, { x, y, width, height }: Rect): void {
    if (!name) return;
    const middle = { x: x + width / 2, y: y + height / 2 };
    this.write(`map/${key}`, name, { color }, (size) => {
      const [across, down] = [(width + size.width) / 2, (height + size.height) / 2];
      return [
        { ...middle, y: middle.y - down },
        { ...middle, y: middle.y + down },
        { ...middle, x: middle.x + across },
        { ...middle, x: middle.x - across },
      ];
    });
  }

  /** A room's name may stick out a little at the sides, because a long word cannot be wrapped. */
  labelRoom({ words }: HudContext, agent: Agent): void {
    const { x, y, width, height } = agent.need(room).state;
    const [near, far] = [this.viewport.toScreen({ x, y }), this.viewport.toScreen({ x: x + width, y: y + height })];
    const [across, down] = [Math.abs(far.x - near.x), Math.abs(far.y - near.y)];
    const middle = { x: (near.x + far.x) / 2, y: (near.y + far.y) / 2 };
    this.write(`map/room/${agent.id}`, nameOfRoom(agent, words), { wrap: Math.round(across) }, (size) => {
      const slack = Math.max(0, (down - size.height) / 2 - this.viewport.scale / 2);
      const shifts = size.width > across + OVERHANG ? [] : [0, -0.5, 0.5, -1, 1];
      return shifts.map((shift) => ({ ...middle, y: middle.y + shift * slack }));
    });
  }

  /** Draws the text centred on the first candidate position that is free, or not at all. */
  private write(key: string, text: string, given: TextStyle, middles: (size: Size) => Point[]): void {
    const { canvas, used, viewport } = this;
    const style = { ...given, size: "small", anchor: [0.5, 0.5] } as const;
    const size = canvas.measure(text, style);
    const isClear = (middle: Point) => {
      // The outlines of two texts may touch.
      const rect = grown(around(middle, size.width, size.height), -2);
      return isWithin(rect, viewport.frame) && !used.some((other) => overlaps(other, rect));
    };
    const middle = middles(size).find(isClear);
    if (middle) used.push(canvas.text(key, text, middle, style));
  }
}
