import type { RenderSurface } from "../../../client/render/gl/render-surface.ts";
import type { ShownFloor } from "../../../client/render/shown-floor.ts";
import { TICKS_PER_SECOND } from "../../../engine/core/time.ts";
import type { World } from "../../../engine/runtime/world.ts";
import { stairFlights } from "../../../engine/space/stair-flights.ts";
import { decals } from "../decals.ts";
import { type DecalPlacement, DecalView } from "./decal-view.ts";

const MAX_MARKS = 128;

/** A decal that was shown once, and that stays where it was put. It ages with the clock of its world. */
export interface Mark extends DecalPlacement {
  readonly tier: number;
  /** The id of its world's root agent, which a reload keeps. */
  readonly worldId: number;
  readonly tick: number;
  readonly seconds: number;
}

/** The drawer of the marks that lie on the shown floor. The list of marks belongs to the game, and outlasts this. */
export class FloorMarks {
  private readonly views = new Map<Mark, DecalView>();
  private readonly world: World;

  constructor(
    private readonly surface: RenderSurface,
    private readonly floor: ShownFloor,
    private readonly marks: Set<Mark>,
  ) {
    this.world = floor.world;
    const current = this.world.game.content.all(decals);
    const kept = [...marks];
    marks.clear();
    for (const mark of kept) this.add({ ...mark, decal: current.get(mark.decal.id) ?? mark.decal });
  }

  add(mark: Mark): void {
    const { marks, world, floor } = this;
    const [oldest] = marks;
    if (oldest && marks.size >= MAX_MARKS) this.remove(oldest);
    marks.add(mark);
    if (mark.worldId === world.root.id && world.resource(stairFlights).isOn(mark, floor.tier))
      this.views.set(mark, new DecalView(this.surface, floor));
  }

  /** `alpha` is how far the frame is between the last two ticks. */
  draw(alpha: number): void {
    for (const [mark, view] of this.views) {
      const ticks = this.world.tick - mark.tick;
      const age = Math.max(0, ticks - 1 + alpha) / TICKS_PER_SECOND;
      const fading = Math.min(mark.decal.fade_out, mark.seconds);
      // A mark is in the future if the game has been taken back to an earlier state.
      if (ticks < 0 || age >= mark.seconds) this.remove(mark);
      else view.draw(mark, age / mark.seconds, age, Math.min(1, (mark.seconds - age) / fading));
    }
  }

  destroy(): void {
    for (const view of this.views.values()) view.destroy();
  }

  private remove(mark: Mark): void {
    this.marks.delete(mark);
    this.views.get(mark)?.destroy();
    this.views.delete(mark);
  }
}
