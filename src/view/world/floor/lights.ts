import type { Point } from "../../../core/point.ts";
import { lamp } from "../../../features/light/index.ts";
import type { World } from "../../../runtime/world.ts";
import type { OnScreen } from "../camera.ts";
import type { Poses } from "../poses.ts";
import type { Blocks } from "./blocks.ts";
import { type Brush, disc, Stroke } from "./brush.ts";
import type { Beam } from "./outline.ts";
import type { Outlines } from "./outlines.ts";
import type { Vision } from "./vision.ts";

interface Flash {
  readonly beam: Beam;
  readonly color: number;
  readonly lasts: number;
  age: number;
}

/** The light map's level under an ordinary lamp. The rest is left for flashes, and for lamps that overlap. */
const LAMP_LEVEL = 0.72;
const SOFTNESS_DEGREES = 11;
const MOST_FLASHES = 12;

/** Lamps and flashes, with their shadows. */
export class Lights {
  private readonly outlines: Outlines;
  private readonly blocks: Blocks;
  private readonly vision: Vision;
  private flashes: Flash[] = [];

  constructor(outlines: Outlines, blocks: Blocks, vision: Vision) {
    this.vision = vision;
    this.outlines = outlines;
    this.blocks = blocks;
  }

  /** `force` is 0 for a pistol's, and 1 for an explosion's. */
  flash(at: Point, color: number, force: number): void {
    const flash = { beam: disc(at, 4.5 + 7 * force), color, lasts: 0.1 + 0.4 * force, age: 0 };
    this.flashes = [...this.flashes.slice(1 - MOST_FLASHES), flash];
  }

  paintLamps(brush: Brush, world: World, poses: Poses, onScreen: OnScreen): void {
    for (const agent of world.having(lamp)) {
      const { color, reach, brightness } = agent.need(lamp).settings;
      const at = poses.of(agent);
      if (at && reach > 0 && onScreen(at, reach)) this.shine(brush, agent, disc(at, reach), color, brightness);
    }
  }

  paintFlashes(brush: Brush, seconds: number): void {
    for (const flash of this.flashes) {
      this.shine(brush, flash, flash.beam, flash.color, 1.4 * (1 - flash.age / flash.lasts));
      flash.age += seconds;
    }
    this.flashes = this.flashes.filter(({ age, lasts }) => age < lasts);
  }

  private shine(brush: Brush, owner: object, beam: Beam, color: number, brightness: number): void {
    const outline = this.vision.glimpse(this.outlines, owner, beam);
    if (!outline) return;
    const strength = LAMP_LEVEL * brightness;
    brush.fill(this.outlines.grid, outline, { stroke: Stroke.light, color, strength }, SOFTNESS_DEGREES);
    this.blocks.light(outline, color, strength);
  }
}
