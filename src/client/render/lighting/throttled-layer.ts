import { PaintBatch } from "./paint-batch.ts";

/**
 * Seconds between repaints. The default matches the tick rate; crowded scenes repaint less often, because nobody
 * notices.
 */
const REPAINT_SECONDS = { normal: 0.025, crowded: 0.06 };
const CROWDED_VERTICES = 600;

/**
 * A layer of floor paint that is too soft or too slow to need repainting in every frame. It is in world coordinates, so
 * the camera may move.
 */
export class ThrottledLayer {
  private readonly batch = new PaintBatch();
  private age: number;

  /** Two layers with a different `age` are repainted in different frames. */
  constructor(age = 0) {
    this.age = age;
  }

  /** Appends the layer to a batch. If the layer is old or time is stopped, `paint` first rebuilds it, given its age. */
  appendTo(onto: PaintBatch, seconds: number, paint: (batch: PaintBatch, seconds: number) => void): void {
    this.age += seconds;
    if (seconds === 0 || this.age >= REPAINT_SECONDS[this.batch.count > CROWDED_VERTICES ? "crowded" : "normal"]) {
      this.batch.clear();
      paint(this.batch, this.age);
      this.age = 0;
    }
    onto.add(this.batch);
  }
}
