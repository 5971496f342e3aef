import { Brush } from "./brush.ts";

/** The game moves things no more often than the first. In a throng, no eye follows any one shape. */
const SECONDS_TO_DRY = { calm: 0.025, throng: 0.06 };
const THRONG_VERTICES = 600;

/** Paint that is too soft or too slow to need redoing in every frame. It lies in metres, so the camera may move. */
export class Coat {
  private readonly brush = new Brush();
  private age: number;

  /** Two coats with a different `age` are redone in different frames. */
  constructor(age = 0) {
    this.age = age;
  }

  /** Adds it to a brush. If it is old, or time stands still, `paint` first does it again, given its age. */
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
