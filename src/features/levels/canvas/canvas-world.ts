import type { Size } from "../../../engine/core/cell-geometry.ts";
import type { Random } from "../../../engine/core/random.ts";
import { Agent } from "../../../engine/runtime/agent.ts";
import { attach } from "../../../engine/runtime/attach.ts";
import { Game, logged } from "../../../engine/runtime/game.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import { NO_PHRASE } from "../../../engine/runtime/value.ts";
import { type Resource, World } from "../../../engine/runtime/world.ts";
import { cells } from "../../../engine/space/cells.ts";
import type { GeneratorContext } from "../generator.ts";
import type { LevelKit } from "../kit.ts";
import { site } from "../site-component.ts";
import { Canvas } from "./canvas.ts";

/** The work that all the attempts at one level may do together. */
const GENERATOR_WORK = 10_000_000;

/**
 * The world in which a level's scripts run while the level is being made. It belongs to a game of its own, so that the
 * level depends on nothing but its content and seed. Its only agent is `world`, which has nothing but its `site`.
 */
export class CanvasWorld extends World {
  canvas!: Canvas;

  constructor(private readonly context: GeneratorContext) {
    super(new Game(context.content, context.seed), context.level, context.seed);
    const definition = {
      id: "base:world",
      name: NO_PHRASE,
      about: NO_PHRASE,
      lineage: new Set<string>(),
      components: new Map(),
    };
    this.root = new Agent(0, definition, this);
    this.game.world = this;
    this.game.campaign = this.root;
    if (context.log) this.game.listen(logged, context.log);
    attach(this.root, site, { state: { level: context.level, seed: context.seed } });
  }

  /** Runs `work` within the generator's own budget. */
  withBudget<T>(work: () => T): T {
    return this.game.budget.withAllowance(GENERATOR_WORK, "one level", work);
  }

  startCanvas({ width, height }: Size, kit: LevelKit): Canvas {
    this.canvas = new Canvas(width, height, kit, this.game.content, this.context.random, this.game.budget);
    this.canvas.floor(0);
    return this.canvas;
  }

  /** Every pack's scripts draw from the stream `layout` here. */
  override random(): Random {
    return this.context.random;
  }

  override addAgent(): void {
    throw new ScriptError("no agent can be spawned while a level is being made. Use `place_agent`");
  }

  override resource<T>(resource: Resource<T>): T {
    if (resource === (cells as Resource<unknown>))
      throw new ScriptError(
        "this needs a finished level. While one is being made, read its cells with `tile_at` and `pick_cells`",
      );
    return super.resource(resource);
  }
}

/** The canvas of the level that is being made, or undefined in a running game. */
export function canvasOf(world: World): Canvas | undefined {
  return world instanceof CanvasWorld ? world.canvas : undefined;
}
