import { OUTLINE_COLOR } from "../../../client/hud/canvas/bitmap.ts";
import { HudColor } from "../../../client/hud/colors.ts";
import { screenBearing } from "../../../client/hud/geometry.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import { GUN_HEIGHT } from "../../../client/render/easing.ts";
import { RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import { grown } from "../../../engine/core/cell-geometry.ts";
import { lerpPoint, type Point } from "../../../engine/core/point.ts";
import { type Agent, presentOrNull } from "../../../engine/runtime/agent.ts";
import { copyPositionOf, livePositionOf } from "../../../engine/space/position.ts";

const FLASH_MS = 800;
const HIT_MS = 140;
/** The strongest flash with reduced flashing on, so that repeated hits do not pulse. */
const MAX_REDUCED_FLASH = 0.3;
const RED = 0xff2a3a;
/** Each screen edge is drawn in this many gradient segments, so that the flash can point between the corners. */
const EDGE_SEGMENTS = 6;

/** The position of each dot of the gamepad's aim line, as a fraction of the way to the crosshair. */
const AIM_LINE_DOTS = [0.45, 0.62, 0.79];

/** Draws dots from the player to the crosshair, which is hard to find without a mouse. */
function drawAimLine({ canvas, renderer, player, project }: HudContext, to: Point): void {
  const from = renderer.placeOf(player);
  if (!from) return;
  for (const share of AIM_LINE_DOTS) {
    const { x, y } = lerpPoint(project(from, GUN_HEIGHT), to, share);
    const dot = { x: x - 2, y: y - 2, width: 4, height: 4 };
    canvas.box(`sight/${share}/rim`, grown(dot, 1), OUTLINE_COLOR);
    canvas.box(`sight/${share}`, dot, HudColor.accent);
  }
}

/**
 * The HUD's hit feedback: a red screen edge towards whoever hurt the player, and a crosshair that changes when the
 * player lands a hit.
 */
export class HitIndicators {
  private hurts: { readonly from: Point | undefined; since?: number }[] = [];
  private hit: { since?: number } | undefined;

  /** Call this when `victim` has taken damage. */
  onDamage(player: Agent, victim: Agent, source: Agent | null): void {
    const other = source === player ? null : presentOrNull(source);
    if (victim === player)
      this.hurts = [
        ...this.hurts.slice(-3),
        { from: other && livePositionOf(other) ? copyPositionOf(other) : undefined },
      ];
    else if (source === player) this.hit = {};
  }

  drawFlash(context: HudContext, reducedFlashing: boolean): void {
    const { canvas, now } = context;
    const own = livePositionOf(context.player);
    for (const hurt of this.hurts) hurt.since ??= now;
    this.hurts = this.hurts.filter(({ since = now }) => now - since < FLASH_MS);
    if (!own || this.hurts.length === 0) return;
    const flashes = this.hurts.map(({ from, since = now }) => ({
      radians: from && screenBearing(context, own, from) * RADIANS_PER_DEGREE,
      strength: Math.min(reducedFlashing ? MAX_REDUCED_FLASH : 1, 1 - ((now - since) / FLASH_MS) ** 2),
    }));
    const { width, height } = canvas;
    const densityAt = (x: number, y: number) => {
      const way = Math.atan2(y - height / 2, x - width / 2);
      const shareOf = (radians?: number) => (radians === undefined ? 0.5 : Math.max(0, Math.cos(way - radians)) ** 8);
      return Math.max(...flashes.map(({ radians, strength }) => strength * shareOf(radians)));
    };
    const depth = Math.round(height / 9);
    for (let piece = 0; piece < EDGE_SEGMENTS; piece++) {
      const ends = (size: number) => [piece, piece + 1].map((end) => Math.round((size * end) / EDGE_SEGMENTS));
      const [[left = 0, right = 0], [top = 0, bottom = 0]] = [ends(width), ends(height)];
      const [lying, standing] = [
        { x: left, width: right - left, height: depth },
        { y: top, width: depth, height: bottom - top },
      ];
      canvas.gradient(`hurt/top/${piece}`, { ...lying, y: 0 }, RED, [densityAt(left, 0), densityAt(right, 0), 0, 0]);
      canvas.gradient(`hurt/bottom/${piece}`, { ...lying, y: height - depth }, RED, [
        0,
        0,
        densityAt(left, height),
        densityAt(right, height),
      ]);
      canvas.gradient(`hurt/left/${piece}`, { ...standing, x: 0 }, RED, [
        densityAt(0, top),
        0,
        densityAt(0, bottom),
        0,
      ]);
      canvas.gradient(`hurt/right/${piece}`, { ...standing, x: width - depth }, RED, [
        0,
        densityAt(width, top),
        0,
        densityAt(width, bottom),
      ]);
    }
  }

  drawCrosshair(context: HudContext): void {
    const { canvas, now, keys, pointer } = context;
    if (!pointer || (context.mode === "map" && keys.onPad)) return;
    const at = { x: pointer.x * canvas.width, y: pointer.y * canvas.height };
    if (keys.onPad && context.renderer.isSteered) drawAimLine(context, at);
    if (this.hit) this.hit.since ??= now;
    const struck = now - (this.hit?.since ?? -Infinity) < HIT_MS;
    canvas.symbol("crosshair", struck ? "hit" : "aim", at, { color: struck ? HudColor.bad : HudColor.text });
  }
}
