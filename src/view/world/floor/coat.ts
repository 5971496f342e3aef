import { Brush } from "./brush.ts";

/**
 * Seconds between repaints. The default matches the tick rate; crowded scenes repaint less often, because nobody
 * notices.
 */
const SECONDS_TO_DRY = { calm: 0.025, throng: 0.06 };
const THRONG_VERTICES = 600;

/**
 * A layer of floor paint that is too soft or too slow to need repainting in every frame. It is in world coordinates, so
 * the camera may move.
 */
export class Coat {
  private readonly brush = new Brush();
  private age: number;

  /** Two layers with a different `age` are repainted in different frames. */
  constructor(age = 0) {
    this.age = age;
  }

  /** Appends the layer to a batch. If the layer is old or time is stopped, `paint` first rebuilds it, given its age. */
  lay(onto: Brush, seconds: number, paint: (brush: Brush, seconds: number) => void): void {
    this.age += seconds;
    if (seconds === 0 || this.age >= SECONDS_TO_DRY[this.brush.count > THRONG_VERTICES ? "throng" : "calm"]) {
      this.brush.clear();
      paint(this.brush, this.age);
      this.age = 0;
    }
    onto.add(this.brush);
  }
}
