// Paints what an agent adds to the floor under it: a blob shadow, a ring for the crew or loot, or a shot's glow.

import { disc, type PaintBatch, PaintKind } from "../../../../client/render/lighting/paint-batch.ts";
import { RADIANS_PER_DEGREE } from "../../../../engine/core/angle.ts";
import { pilot } from "../../../controls/pilot.ts";
import { seatColor } from "../../../controls/seat-color.ts";
import type { AgentView } from "./agent-view.ts";
import { SHADOW_COLOR } from "./cast-shadows.ts";

const SHADOW_SPREAD = 0.22;
/** What hangs higher than this, such as a lamp, does not darken the floor under it. */
const MAX_SHADOW_ALTITUDE = 0.8;
/** What is lower than this, such as a mat, throws no shadow. */
const MIN_SHADOW_HEIGHT = 0.12;
const LOOT_RING = 0xffe9a8;

function paintBlobShadow({ pose, model, scale, finish, role, animator }: AgentView, marks: PaintBatch): void {
  const { length, breadth, height, forward, right, up } = model.extent;
  if (
    !pose ||
    !model.solid ||
    (role !== "loot" && (height < MIN_SHADOW_HEIGHT || up - height / 2 > MAX_SHADOW_ALTITUDE))
  )
    return;
  const cos = Math.cos(pose.facing * RADIANS_PER_DEGREE);
  const sin = Math.sin(pose.facing * RADIANS_PER_DEGREE);
  const middle = { x: pose.x + cos * forward - sin * right, y: pose.y + sin * forward + cos * right };
  const lying = length + (height - length) * (animator?.fallen ?? 0);
  // Loot turns as it hovers, so its shadow is round.
  const long = role === "loot" ? 0.3 * scale : lying;
  const wide = role === "loot" ? long : breadth;
  const along = long / 2 + SHADOW_SPREAD;
  const across = wide / 2 + SHADOW_SPREAD;
  const beam = disc(role === "loot" ? pose : middle, Math.max(along, across), pose.facing + (along < across ? 90 : 0));
  const detail = Math.min(along, across) / beam.reach;
  marks.addQuad(beam, { kind: PaintKind.shadow, color: SHADOW_COLOR, strength: 0.5 * finish.presence, detail });
}

export function paintFloorDecals(view: AgentView, light: PaintBatch, marks: PaintBatch): void {
  const { agent, pose, role, finish } = view;
  if (!pose) return;
  if (role === "shot") {
    const glowing = view.model.glowColor;
    if (glowing !== undefined) light.addQuad(disc(pose, 1), { kind: PaintKind.light, color: glowing, strength: 0.5 });
    return;
  }
  paintBlobShadow(view, marks);
  const seat = agent.get(pilot)?.state.seat;
  const ring = { kind: PaintKind.ring, detail: 0.04 };
  if (seat) marks.addQuad(disc(pose, 0.68), { ...ring, color: seatColor(seat), strength: 0.6 });
  else if (role === "loot")
    marks.addQuad(disc(pose, 0.52), { ...ring, color: LOOT_RING, strength: 0.4 * finish.presence });
}
