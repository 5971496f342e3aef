import type { Point } from "../../engine/core/point.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { GUN_HEIGHT, randomBetween } from "./easing.ts";
import type { BoxBuffer, BoxInstance } from "./gl/box-buffer.ts";
import { BoxMaterial } from "./gl/box-material.ts";
import { Transform } from "./gl/transform.ts";
import { blend } from "./palette.ts";
import type { ShownFloor } from "./shown-floor.ts";

type ParticleFloor = Pick<ShownFloor, "grid" | "heightAt">;

interface Particle {
  readonly box: BoxInstance;
  readonly at: { x: number; up: number; y: number; readonly yaw: number; roll: number };
  /** The height of the floor where the particle was created. */
  readonly floor: number;
  readonly velocity: { x: number; up: number; y: number };
  readonly size: number;
  readonly gravity: number;
  readonly lasts: number;
  age: number;
}

const MAX_CUBES = 300;
const GRAVITY = 18;
const BOUNCE = 0.4;
/** A slow frame is simulated in steps no longer than this, so that no cube passes through a wall. */
const MAX_STEP_SECONDS = 1 / 30;

/** A particle system of small cubes that fly, bounce and shrink away. */
export class Particles {
  private readonly transform = new Transform();
  private readonly cubes = new Set<Particle>();

  constructor(
    private readonly boxes: BoxBuffer,
    private readonly shownFloor: ParticleFloor,
  ) {}

  /** Emits debris. The larger `count` is, the further the cubes fly. */
  scatter(at: Point, color: number, count: number): void {
    const force = 2 + 0.9 * Math.sqrt(count);
    for (let index = 0; index < count; index++) {
      const angle = randomBetween(0, 2 * Math.PI);
      const speed = force * randomBetween(0.25, 1);
      this.add(at, blend(color, index % 2 === 0 ? 0xffffff : 0, randomBetween(0, 0.3)), index % 3 === 0 ? 0.7 : 0, {
        velocity: { x: Math.cos(angle) * speed, up: randomBetween(1.5, 5.5), y: Math.sin(angle) * speed },
        size: randomBetween(0.09, 0.15 + Math.min(count, 60) / 400),
        gravity: GRAVITY,
        lasts: randomBetween(0.45, 0.8 + Math.min(count, 30) / 40),
      });
    }
  }

  /** The bright core of a flash. `force` is 0 for a pistol's, and 1 for an explosion's. */
  flare(at: Point, color: number, force: number): void {
    for (let index = 0; index <= 9 * force; index++) {
      const drift = () => randomBetween(-8, 8) * force;
      this.add(
        at,
        index === 0 ? blend(color, 0xffffff, 0.5) : blend(color, 0, randomBetween(0, 0.35)),
        1 - 0.7 * force,
        {
          velocity: { x: drift(), up: randomBetween(0, 3) * force, y: drift() },
          size: 0.32 + randomBetween(0.3, 0.8) * force,
          gravity: 0,
          lasts: 0.07 + randomBetween(0.15, 0.3) * force,
        },
      );
    }
  }

  update(seconds: number): void {
    const steps = Math.ceil(seconds / MAX_STEP_SECONDS);
    for (const cube of this.cubes) {
      if (cube.age >= cube.lasts) {
        this.remove(cube);
        continue;
      }
      const { box, at } = cube;
      const size = cube.size * Math.min(1, 2.5 * (1 - cube.age / cube.lasts));
      cube.age += seconds;
      for (let step = 0; step < steps; step++) this.step(cube, seconds / steps);
      box.place(this.transform.set(at.x, at.up, at.y, at.yaw, at.roll).scale(size));
    }
  }

  destroy(): void {
    for (const cube of this.cubes) this.remove(cube);
  }

  private add(from: Point, color: number, glow: number, flight: Omit<Particle, "box" | "at" | "floor" | "age">): void {
    const [oldest] = this.cubes;
    if (oldest && this.cubes.size >= MAX_CUBES) this.remove(oldest);
    const floor = this.shownFloor.heightAt(from);
    const box = this.boxes.add().setShape([0, 0, 0], [1, 1, 1]).setColor(color, glow).setFinish(BoxMaterial.loose);
    const at = { x: from.x, up: floor + GUN_HEIGHT, y: from.y, yaw: randomBetween(0, 3), roll: randomBetween(0, 3) };
    this.cubes.add({ ...flight, box, at, floor, age: 0 });
  }

  private remove(cube: Particle): void {
    cube.box.remove();
    this.cubes.delete(cube);
  }

  private step({ at, floor, velocity, size, gravity }: Particle, seconds: number): void {
    const walled = (x: number, y: number) =>
      this.shownFloor.grid.flagsAt(Math.floor(x), Math.floor(y)) & CellFlag.opaque;
    if (!walled(at.x, at.y)) {
      if (walled(at.x + velocity.x * seconds, at.y)) velocity.x *= -BOUNCE;
      if (walled(at.x + velocity.x * seconds, at.y + velocity.y * seconds)) velocity.y *= -BOUNCE;
    }
    velocity.up -= gravity * seconds;
    const up = at.up + velocity.up * seconds;
    if (up < floor + size / 2 && velocity.up < 0) {
      velocity.up *= -BOUNCE;
      velocity.x *= 0.6;
      velocity.y *= 0.6;
    }
    at.x += velocity.x * seconds;
    at.up = Math.max(up, floor + size / 2);
    at.y += velocity.y * seconds;
    at.roll += 2.5 * Math.sqrt(velocity.x ** 2 + velocity.y ** 2) * seconds;
  }
}
