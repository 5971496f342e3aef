import { randomBetween } from "../../../client/render/easing.ts";
import type { ShownFloor } from "../../../client/render/shown-floor.ts";
import { RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import { blend } from "../../../engine/core/color.ts";
import type { Point } from "../../../engine/core/point.ts";
import { CellFlag } from "../../../engine/space/grid.ts";
import type { Emitter } from "../emitters.ts";
import type { Trail } from "../trails.ts";
import type { Appearance } from "../values.ts";
import type { BoxPool, Spot } from "./box-pool.ts";
import { colorAt, pick, valueAt } from "./sampling.ts";

const MAX_PARTICLES = 1000;
/** A slow frame is simulated in steps no longer than this, so that no particle passes through a wall. */
const MAX_STEP_SECONDS = 1 / 30;
/** The share of its level speed that a particle keeps when it hits the floor. */
const FLOOR_FRICTION = 0.6;

export type ParticleStyle = Omit<Emitter, "id" | "count" | "rate" | "duration" | "height">;

/** What one use of a definition changes about it. */
export interface Variation {
  readonly scale: number;
  readonly color: number | undefined;
  /** Whether it is hidden wherever the floor under it is unseen. */
  readonly isFogged: boolean;
}

/** Where particles start, and which way they go. */
export interface Nozzle extends Variation {
  readonly at: Readonly<Spot>;
  /** In radians, clockwise from east. */
  readonly angle: number;
  /** If this is set, each particle is aimed at it from the place where that particle starts. */
  readonly target: Point | undefined;
}

/** A flying cube or streak, or one still piece of a trail. */
class Particle implements Spot {
  x = 0;
  up = 0;
  y = 0;
  /** For a piece of a trail, this goes from one end of the piece to the other. */
  readonly velocity: Spot = { x: 0, up: 0, y: 0 };
  /** Undefined for a piece of a trail. */
  motion: ParticleStyle | undefined;
  color: number | undefined;
  isFogged = true;
  /** From -1 for black to 1 for white. */
  shade = 0;
  /** The height of the floor where the particle started. */
  floor = 0;
  size = 0;
  yaw = 0;
  roll = 0;
  age = 0;
  lifetime = 0;

  constructor(public appearance: Appearance) {}
}

/** The particle system. It keeps its particles in a ring, oldest first, and reuses those that have died. */
export class Particles {
  count = 0;
  private readonly ring: Particle[] = [];
  private first = 0;
  /** Any more particles in one frame would only replace each other before they were drawn. */
  private roomInFrame = MAX_PARTICLES;

  constructor(private readonly floor: Pick<ShownFloor, "grid" | "heightAt">) {}

  emit(style: ParticleStyle, count: number, nozzle: Nozzle): void {
    const { at, target, scale } = nozzle;
    const floor = this.floor.heightAt(at);
    for (let index = 0; index < count && this.roomInFrame > 0; index++, this.roomInFrame--) {
      const particle = this.add(style, pick(style.lifetime), pick(style.size), nozzle);
      this.scatter(particle, style.area, nozzle);
      const aim = target ? Math.atan2(target.y - particle.y, target.x - particle.x) : nozzle.angle;
      const angle = aim + (style.turn + style.spread * randomBetween(-0.5, 0.5)) * RADIANS_PER_DEGREE;
      const rise = pick(style.rise) * RADIANS_PER_DEGREE;
      const speed = pick(style.speed) * scale;
      particle.velocity.x = Math.cos(angle) * Math.cos(rise) * speed;
      particle.velocity.y = Math.sin(angle) * Math.cos(rise) * speed;
      particle.velocity.up = Math.sin(rise) * speed + pick(style.lift) * scale;
      particle.motion = style;
      particle.floor = floor;
      particle.shade = randomBetween(-style.shade, style.shade);
    }
  }

  addTrailPiece(trail: Trail, from: Readonly<Spot>, to: Readonly<Spot>, variation: Variation): void {
    const piece = this.add(trail, trail.lifetime, trail.width, variation);
    piece.x = (from.x + to.x) / 2;
    piece.up = (from.up + to.up) / 2;
    piece.y = (from.y + to.y) / 2;
    piece.velocity.x = to.x - from.x;
    piece.velocity.up = to.up - from.up;
    piece.velocity.y = to.y - from.y;
    piece.motion = undefined;
    piece.shade = 0;
    piece.yaw = 0;
  }

  /** Moves the particles on and draws them. Each is drawn at least once, however slow the frames are. */
  draw(boxes: BoxPool, seconds: number): void {
    const { ring, first, count } = this;
    const steps = Math.ceil(seconds / MAX_STEP_SECONDS);
    let alive = 0;
    for (let index = 0; index < count; index++) {
      const from = (first + index) % MAX_PARTICLES;
      const to = (first + alive) % MAX_PARTICLES;
      const particle = ring[from] as Particle;
      if (particle.age >= particle.lifetime) continue;
      ring[from] = ring[to] as Particle;
      ring[to] = particle;
      alive++;
      const { motion } = particle;
      if (motion) for (let step = 0; step < steps; step++) this.step(particle, motion, seconds / steps);
      drawParticle(particle, boxes);
      particle.age += seconds;
    }
    this.count = alive;
    this.roomInFrame = MAX_PARTICLES;
  }

  private add(appearance: Appearance, lifetime: number, size: number, variation: Variation): Particle {
    const slot = (this.first + this.count) % MAX_PARTICLES;
    if (this.count === MAX_PARTICLES) this.first = (this.first + 1) % MAX_PARTICLES;
    else this.count++;
    const particle = this.ring[slot] ?? new Particle(appearance);
    this.ring[slot] = particle;
    particle.appearance = appearance;
    particle.color = variation.color;
    particle.isFogged = variation.isFogged;
    particle.size = size * variation.scale;
    particle.yaw = randomBetween(0, 3);
    particle.roll = randomBetween(0, 3);
    particle.age = 0;
    particle.lifetime = lifetime;
    return particle;
  }

  /** Puts a particle at a random place in an emitter's area. */
  private scatter(particle: Particle, area: ParticleStyle["area"], { at, angle, scale }: Nozzle): void {
    const isDisc = typeof area === "number";
    const turn = isDisc ? randomBetween(0, 2 * Math.PI) : angle;
    const forward = scale * (isDisc ? area * Math.sqrt(Math.random()) : (area[0] ?? 0) * randomBetween(-0.5, 0.5));
    const right = isDisc ? 0 : scale * (area[1] ?? 0) * randomBetween(-0.5, 0.5);
    particle.x = at.x + forward * Math.cos(turn) - right * Math.sin(turn);
    particle.y = at.y + forward * Math.sin(turn) + right * Math.cos(turn);
    particle.up = at.up + (isDisc ? 0 : scale * (area[2] ?? 0) * randomBetween(-0.5, 0.5));
  }

  private isWall(x: number, y: number): boolean {
    return (this.floor.grid.flagsAt(Math.floor(x), Math.floor(y)) & CellFlag.opaque) !== 0;
  }

  private step(particle: Particle, { gravity, drag, bounce }: ParticleStyle, seconds: number): void {
    const { x, y, velocity } = particle;
    if (drag > 0) {
      const kept = Math.exp(-drag * seconds);
      velocity.x *= kept;
      velocity.up *= kept;
      velocity.y *= kept;
    }
    if (!this.isWall(x, y)) {
      if (this.isWall(x + velocity.x * seconds, y)) velocity.x *= -bounce;
      if (this.isWall(x + velocity.x * seconds, y + velocity.y * seconds)) velocity.y *= -bounce;
    }
    velocity.up -= gravity * seconds;
    const lowest = particle.floor + particle.size / 2;
    const up = particle.up + velocity.up * seconds;
    if (up < lowest && velocity.up < 0) {
      velocity.up *= -bounce;
      velocity.x *= FLOOR_FRICTION;
      velocity.y *= FLOOR_FRICTION;
    }
    particle.x += velocity.x * seconds;
    particle.up = Math.max(up, lowest);
    particle.y += velocity.y * seconds;
    particle.roll += 2.5 * Math.sqrt(velocity.x ** 2 + velocity.y ** 2) * seconds;
  }
}

function drawParticle(particle: Particle, boxes: BoxPool): void {
  const { appearance, motion, velocity, shade } = particle;
  const { style } = boxes;
  const life = particle.age / particle.lifetime;
  const size = particle.size * valueAt(appearance.scale, life);
  const color = particle.color ?? colorAt(appearance.color, life);
  style.color = shade === 0 ? color : blend(color, shade > 0 ? 0xffffff : 0, Math.abs(shade));
  style.glow = appearance.glow;
  style.opacity = 1 - valueAt(appearance.fade, life);
  style.isFogged = particle.isFogged;
  style.grain = particle.yaw;
  if (motion?.stretch === 0) {
    boxes.cube(particle, size, particle.yaw, particle.roll);
    return;
  }
  const speed = Math.sqrt(velocity.x ** 2 + velocity.up ** 2 + velocity.y ** 2);
  // A streak grows to its full length, or it would start out reaching behind its source.
  const length = motion ? size + speed * Math.min(motion.stretch, 2 * particle.age) : speed + size / 2;
  boxes.rod(particle, velocity, length, size);
}
