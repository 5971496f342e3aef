// Paints what an agent adds to the floor under it: a blob shadow, a ring for the crew or loot, or a shot's glow.
import { RADIANS } from "../../../core/angle.ts";
import { pilot } from "../../../features/controls/pilot.ts";
import { look } from "../../../features/looks/look.ts";
import { seatColor } from "../../palette.ts";
import { type Brush, disc, Stroke } from "../floor/brush.ts";
import type { Figure } from "./figure.ts";
import { SHADE } from "./shadows.ts";

const SHADOW_SPREAD = 0.22;
/** What hangs higher than this, such as a lamp, does not darken the floor under it. */
const ALOFT = 0.8;
/** What is lower than this, such as a mat, throws no shadow. */
const FLAT = 0.12;
const LOOT_RING = 0xffe9a8;

function paintShadow({ pose, model, scale, finish, role, gait }: Figure, marks: Brush): void {
  const { length, breadth, height, forward, right, up } = model.extent;
  if (!pose || !model.solid || (role !== "loot" && (height < FLAT || up - height / 2 > ALOFT))) return;
  const cos = Math.cos(pose.facing * RADIANS);
  const sin = Math.sin(pose.facing * RADIANS);
  const middle = { x: pose.x + cos * forward - sin * right, y: pose.y + sin * forward + cos * right };
  const lying = length + (height - length) * (gait?.fallen ?? 0);
  // Loot turns as it hovers, so its shadow is round.
  const long = role === "loot" ? 0.3 * scale : lying;
  const wide = role === "loot" ? long : breadth;
  const along = long / 2 + SHADOW_SPREAD;
  const across = wide / 2 + SHADOW_SPREAD;
  const beam = disc(role === "loot" ? pose : middle, Math.max(along, across), pose.facing + (along < across ? 90 : 0));
  const detail = Math.min(along, across) / beam.reach;
  marks.patch(beam, { stroke: Stroke.shadow, color: SHADE, strength: 0.5 * finish.presence, detail });
}

export function paintFootprint(figure: Figure, light: Brush, marks: Brush): void {
  const { agent, pose, role, finish } = figure;
  if (!pose) return;
  if (role === "shot") {
    const glowing = [...(agent.get(look)?.settings.parts.values() ?? [])].find(({ glow }) => glow);
    if (glowing) light.patch(disc(pose, 1), { stroke: Stroke.light, color: glowing.color, strength: 0.5 });
    return;
  }
  paintShadow(figure, marks);
  const seat = agent.get(pilot)?.state.seat;
  const ring = { stroke: Stroke.ring, detail: 0.04 };
  if (seat) marks.patch(disc(pose, 0.68), { ...ring, color: seatColor(seat), strength: 0.6 });
  else if (role === "loot")
    marks.patch(disc(pose, 0.52), { ...ring, color: LOOT_RING, strength: 0.4 * finish.presence });
}
