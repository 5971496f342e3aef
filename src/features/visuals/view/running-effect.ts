import { RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { BeamDefinition } from "../beams.ts";
import type { Decal } from "../decals.ts";
import type { Emitter } from "../emitters.ts";
import type { Place, Visuals } from "../visuals.ts";
import { Anchor, type EffectScene } from "./anchor.ts";
import type { BeamPainter } from "./beam-painter.ts";
import type { Spot } from "./box-pool.ts";
import type { DecalPlacement, DecalView } from "./decal-view.ts";
import type { Nozzle, Particles } from "./particles.ts";
import { pick } from "./sampling.ts";

/** A trail gains a piece whenever its agent has gone `least` metres, and no piece is longer than `most`. */
const TRAIL_METRES = { least: 0.12, most: 1 };
/** A move is a teleport, and leaves no trail, if it is longer than `metres` and what `speed` covers in the frame. */
const TELEPORT = { metres: 2.5, speed: 100 };
/** A continuous visual repeats no faster than this, or with reduced flashing than `reducedFlashing`. */
const MIN_PERIOD = { usual: 0.05, reducedFlashing: 0.5 };

export type PlacedVisuals = Visuals & { readonly origin: Place };

export function isPlaced(visuals: Visuals): visuals is PlacedVisuals {
  return visuals.origin !== undefined;
}

export interface EffectPainters {
  readonly particles: Particles;
  readonly beams: BeamPainter;
  createDecalView(): DecalView;
}

export interface RunOptions {
  /** Whether it belongs to a look, and repeats until it is destroyed. */
  readonly isContinuous: boolean;
  readonly isFogged: boolean;
  /** The direction in degrees, if neither the effect nor an agent gives one. */
  readonly facing: number;
}

/** The emitters, beams and trails of one effect while they last, and the decals of a continuous one. */
export class RunningEffect implements Nozzle {
  readonly at: Spot = { x: 0, up: 0, y: 0 };
  readonly isFogged: boolean;
  private readonly isContinuous: boolean;
  private readonly origin = new Anchor();
  private readonly end = new Anchor();
  private age = 0;
  private isNew = true;
  /** Where the trails ended in the last frame, at a `height` of 0. */
  private trailEnd: Spot | undefined;
  private readonly pieceStart: Spot = { x: 0, up: 0, y: 0 };
  private readonly decals: { readonly view: DecalView; readonly size: number; readonly turn: number }[] = [];

  constructor(
    /** A look replaces this whenever it evaluates its expressions again. */
    public visuals: PlacedVisuals,
    private readonly scene: EffectScene,
    private readonly painters: EffectPainters,
    { isContinuous, isFogged, facing }: RunOptions,
  ) {
    this.isContinuous = isContinuous;
    this.isFogged = isFogged;
    this.origin.facing = facing * RADIANS_PER_DEGREE;
    this.follow();
  }

  get scale(): number {
    return this.visuals.scale;
  }

  get color(): number | undefined {
    return this.visuals.color;
  }

  get target(): Point | undefined {
    return this.visuals.towards ? this.end : undefined;
  }

  get angle(): number {
    const { origin, target } = this;
    const { direction } = this.visuals;
    if (target) return Math.atan2(target.y - origin.y, target.x - origin.x);
    return direction === undefined ? origin.facing : direction * RADIANS_PER_DEGREE;
  }

  placementOf(decal: Decal, size = pick(decal.size), turn = pick(decal.turn)): DecalPlacement {
    const { origin, scale, color, isFogged } = this;
    return {
      decal,
      x: origin.x,
      y: origin.y,
      angle: this.angle + turn * RADIANS_PER_DEGREE,
      size,
      scale,
      color,
      isFogged,
    };
  }

  /** Returns whether anything is left to draw in the next frame. */
  draw(seconds: number): boolean {
    const { visuals } = this;
    let goesOn = false;
    this.follow();
    for (const emitter of visuals.emitter) goesOn = this.emit(emitter, seconds) || goesOn;
    for (const beam of visuals.beam) goesOn = this.drawBeam(beam) || goesOn;
    if (visuals.trail.length > 0) goesOn = this.extendTrails(seconds) || goesOn;
    if (this.isContinuous) this.drawDecals();
    this.age += seconds;
    this.isNew = false;
    return goesOn;
  }

  destroy(): void {
    for (const { view } of this.decals) view.destroy();
  }

  private follow(): void {
    const { origin, part, offset, towards } = this.visuals;
    const isKnown = this.isContinuous || !this.isFogged;
    this.origin.update(this.scene, origin, isKnown, part, offset);
    if (towards) this.end.update(this.scene, towards, isKnown);
  }

  /** How long a definition lasts, or for a continuous effect how often it repeats. */
  private durationOf({ duration }: { readonly duration: number }): number {
    const least = MIN_PERIOD[this.painters.beams.reducedFlashing ? "reducedFlashing" : "usual"];
    return Math.max(this.visuals.duration ?? duration, this.isContinuous ? least : 0.001);
  }

  private lifeOf(definition: { readonly duration: number }): number {
    const life = this.age / this.durationOf(definition);
    return this.isContinuous ? life % 1 : life;
  }

  private emit(emitter: Emitter, seconds: number): boolean {
    const { age, origin, at, isContinuous } = this;
    const duration = this.durationOf(emitter);
    const until = isContinuous ? age + seconds : Math.min(age + seconds, duration);
    const repeats = isContinuous && Math.floor(until / duration) > Math.floor(age / duration);
    const flow = Math.max(0, Math.ceil(until * emitter.rate) - Math.ceil(age * emitter.rate));
    const count = flow + (this.isNew || repeats ? Math.round(pick(emitter.count)) : 0);
    at.x = origin.x;
    at.up = origin.heightFor(emitter.height);
    at.y = origin.y;
    if (count > 0 && origin.isSeen) this.painters.particles.emit(emitter, count, this);
    return emitter.rate > 0 && until < duration;
  }

  private drawBeam(beam: BeamDefinition): boolean {
    const { origin, end } = this;
    const { beams } = this.painters;
    const { from, to } = beams;
    const { towards } = this.visuals;
    const life = this.lifeOf(beam);
    if (life >= 1 || towards === null) return false;
    from.x = origin.x;
    from.up = origin.heightFor(beam.height);
    from.y = origin.y;
    to.x = towards ? end.x : from.x + beam.length * Math.cos(this.angle);
    to.up = towards ? end.heightFor(beam.height) : from.up;
    to.y = towards ? end.y : from.y + beam.length * Math.sin(this.angle);
    beams.draw(beam, this, life, this.age);
    return true;
  }

  private extendTrails(seconds: number): boolean {
    const { origin, at, pieceStart } = this;
    const up = origin.heightFor(0);
    const last = this.trailEnd ?? { x: origin.x, up, y: origin.y };
    const metres = Math.hypot(origin.x - last.x, up - last.up, origin.y - last.y);
    const isTeleport = metres > TELEPORT.metres + TELEPORT.speed * seconds;
    const pieces = metres < TRAIL_METRES.least || isTeleport ? 0 : Math.ceil(metres / TRAIL_METRES.most);
    let goesOn = false;
    for (const trail of this.visuals.trail) {
      if (!this.isContinuous && this.age >= this.durationOf(trail)) continue;
      goesOn = true;
      const raised = origin.heightFor(trail.height) - up;
      for (let piece = 0; piece < pieces; piece++) {
        this.interpolate(last, piece / pieces, raised, pieceStart);
        this.interpolate(last, (piece + 1) / pieces, raised, at);
        this.painters.particles.addTrailPiece(trail, pieceStart, at, this);
      }
    }
    if (metres >= TRAIL_METRES.least) this.interpolate(last, 1, 0, last);
    this.trailEnd = origin.isSeen ? last : undefined;
    return goesOn && !origin.isLost;
  }

  /** Finds the spot that lies a share of the way from `from` to the origin. */
  private interpolate(from: Spot, share: number, raised: number, out: Spot): void {
    const { origin } = this;
    out.x = from.x + (origin.x - from.x) * share;
    out.up = from.up + (origin.heightFor(0) - from.up) * share + raised;
    out.y = from.y + (origin.y - from.y) * share;
  }

  private drawDecals(): void {
    const { decals, visuals } = this;
    while (decals.length > visuals.decal.length) decals.pop()?.view.destroy();
    for (const [index, decal] of visuals.decal.entries()) {
      decals[index] ??= { view: this.painters.createDecalView(), size: pick(decal.size), turn: pick(decal.turn) };
      const { view, size, turn } = decals[index];
      view.draw(this.placementOf(decal, size, turn), this.lifeOf(decal), this.age, 1);
    }
  }
}
