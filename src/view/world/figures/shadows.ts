// The shadows that bodies and furniture cast from lamps. The simulation ignores these shadows, so they are never fully
// black.
import { flight } from "../../../features/movement/flight.ts";
import { Flag, type Terrain } from "../../../space/grid.ts";
import { obstacle } from "../../../space/obstacle.ts";
import { clearBetween } from "../../../space/sight.ts";
import { type Brush, Stroke } from "../floor/brush.ts";
import type { Outline } from "../floor/outline.ts";
import { levelAt, type Shine } from "../floor/shine.ts";
import { type Box, type Streak, streakOf } from "../floor/streak.ts";
import type { Pose } from "../poses.ts";
import type { Figure } from "./figure.ts";

export const SHADE = 0x02030a;

/** Light below this level casts no shadow. */
const FAINT = 0.12;
const DEEPEST = 0.62;
/** The cache is capped, because a moving lamp has a new visibility polygon in every frame. */
const MOST_KEPT = 32;

/** An agent that fills an opaque cell already blocks the light itself. */
function throwsShadow({ agent, role, model }: Figure): boolean {
  const filling = agent.get(obstacle)?.settings;
  const stands = role === "body" || (filling?.solid && !filling.opaque && !filling.gate);
  return Boolean(stands) && model.solid && !agent.holder && !agent.has(flight);
}

/**
 * The shadows of one view, cached until it moves. A lamp's polygon changes whenever the lamp or a wall near it does.
 */
interface Thrown {
  readonly pose: Pose;
  readonly box: Box;
  /** The shadow from each lamp that has been near, or `hidden` if the lamp's light does not reach the agent. */
  readonly streaks: Map<Outline, Streak | "hidden" | undefined>;
}

const thrown = new WeakMap<Figure, Thrown>();

function thrownBy(figure: Figure, pose: Pose): Thrown {
  const { model, gait } = figure;
  const { length, breadth } = model.extent;
  const height = model.extent.height * (gait ? gait.stature * (1 - 0.8 * gait.fallen) : 1);
  const known = thrown.get(figure);
  if (known?.pose === pose && known.box.height === height && known.streaks.size < MOST_KEPT) return known;
  const box = { x: pose.x, y: pose.y, facing: pose.facing, length, breadth, height };
  const fresh = { pose, box, streaks: new Map() };
  thrown.set(figure, fresh);
  return fresh;
}

export function paintShadows(figure: Figure, grid: Terrain, shining: readonly Shine[], marks: Brush): void {
  const { pose, finish } = figure;
  if (!pose || !throwsShadow(figure)) return;
  const { box, streaks } = thrownBy(figure, pose);
  const cast: { streak: Streak; level: number }[] = [];
  // Each lamp fills in the others' shadows.
  let total = 0.15;
  for (const shine of shining) {
    const level = levelAt(shine, box.x, box.y);
    if (level <= FAINT) continue;
    const { outline } = shine;
    if (!streaks.has(outline)) {
      const reaches = clearBetween(grid, outline.beam, box, Flag.opaque);
      streaks.set(outline, reaches ? streakOf(grid, outline.beam, box) : "hidden");
    }
    const streak = streaks.get(outline);
    if (streak === "hidden") continue;
    total += level;
    if (streak) cast.push({ streak, level });
  }
  for (const { streak, level } of cast) {
    const strength = (DEEPEST * finish.presence * (level - FAINT)) / (total - FAINT);
    marks.streak(streak.beam, streak.corners, { stroke: Stroke.cast, color: SHADE, strength });
  }
}
