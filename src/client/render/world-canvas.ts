import type { Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { outermostHolder } from "../../engine/runtime/carrying.ts";
import type { BoxBuffer, BoxInstance } from "./gl/box-buffer.ts";
import { BoxMaterial } from "./gl/box-material.ts";
import type { RenderSurface } from "./gl/render-surface.ts";
import { Transform } from "./gl/transform.ts";
import { disc, type PaintBatch, PaintKind } from "./lighting/paint-batch.ts";
import type { WorldScene } from "./world-scene.ts";

/** The drawing commands of a `WorldLayer`. A shape lasts for one frame. Sizes are in metres, and colours are 0xRRGGBB. */
export class WorldCanvas {
  /** The marks on the floor, for shapes other than rings. A scene with its own `SceneShading` does not show them. */
  readonly marks: PaintBatch;
  private readonly buffer: BoxBuffer;
  private readonly transform = new Transform();
  private readonly boxes: BoxInstance[] = [];
  private boxesDrawn = 0;

  constructor(
    surface: RenderSurface,
    private readonly scene: WorldScene,
  ) {
    this.marks = surface.batches.marks;
    this.buffer = surface.boxes.plain;
  }

  /** Where an agent is drawn in this frame, or undefined if it is on another floor or the crew cannot see it. */
  positionOf(agent: Agent): Point | undefined {
    const { poses, vision } = this.scene;
    poses.track(outermostHolder(agent));
    const at = poses.shownFloor.contains(agent) ? poses.of(agent) : undefined;
    return at && (!vision || vision.canSee(at)) ? at : undefined;
  }

  /** Draws a ring among the `marks` on the floor. */
  ring(at: Point, radius: number, color: number): void {
    this.marks.addQuad(disc(at, radius), { kind: PaintKind.ring, color, strength: 0.8, detail: 0.05 });
  }

  /** Draws a cube whose bottom is `up` metres above the floor. `glow` goes from 0 to 1. */
  box(at: Point, size: number, color: number, up = 0, glow = 0): void {
    this.boxes[this.boxesDrawn] ??= this.buffer.add().setFinish(BoxMaterial.loose);
    this.boxes[this.boxesDrawn++]
      ?.setShape([0, up + size / 2, 0], [size, size, size])
      .setColor(color, glow)
      .place(this.transform.set(at.x, this.scene.poses.shownFloor.heightAt(at), at.y, 0));
  }

  /** Removes the boxes that have not been drawn since the last call. */
  endFrame(): void {
    while (this.boxes.length > this.boxesDrawn) this.boxes.pop()?.remove();
    this.boxesDrawn = 0;
  }
}
