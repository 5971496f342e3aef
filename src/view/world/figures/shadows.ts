// The shadows that bodies and furniture throw away from lamps. The rules know nothing of them, so they are never black.
import { gridOf } from "../../../space/cells.ts";
import { Flag } from "../../../space/grid.ts";
import { obstacle } from "../../../space/obstacle.ts";
import { clearBetween } from "../../../space/sight.ts";
import { type Brush, Stroke } from "../floor/brush.ts";
import { levelAt, type Shine } from "../floor/shine.ts";
import { streakOf } from "../floor/streak.ts";
import type { Figure } from "./figure.ts";

export const SHADE = 0x02030a;

/** Light below this level throws none. */
const FAINT = 0.12;
const DEEPEST = 0.62;

/** What fills an opaque cell has its shadow in the light already. */
function throwsShadow({ agent, role, model }: Figure): boolean {
  const filling = agent.get(obstacle)?.settings;
  const stands = role === "body" || (filling?.solid && !filling.opaque && !filling.gate);
  return Boolean(stands) && model.solid && !agent.holder;
}

export function paintShadows(figure: Figure, shining: readonly Shine[], marks: Brush): void {
  const { agent, pose, model, gait, finish } = figure;
  if (!pose || !throwsShadow(figure)) return;
  const grid = gridOf(agent.world);
  const lamps = shining
    .map((shine) => ({ from: shine.outline.beam, level: levelAt(shine, pose) }))
    .filter(({ from, level }) => level > FAINT && clearBetween(grid, from, pose, Flag.opaque));
  // Each lamp fills in the others' shadows.
  const total = lamps.reduce((sum, { level }) => sum + level, 0.15);
  const { length, breadth, height } = model.extent;
  const standing = gait ? gait.stature * (1 - 0.8 * gait.fallen) : 1;
  const box = { x: pose.x, y: pose.y, facing: pose.facing, length, breadth, height: height * standing };
  for (const { from, level } of lamps) {
    const streak = streakOf(grid, from, box);
    const strength = (DEEPEST * finish.presence * (level - FAINT)) / (total - FAINT);
    if (streak) marks.streak(streak.beam, streak.corners, { stroke: Stroke.cast, color: SHADE, strength });
  }
}
