// The particles of the `burst` and `flash` keys of `effect`, as emitters that are worked out from those keys.
import { blend } from "../../../engine/core/color.ts";
import type { Nozzle, ParticleStyle, Particles } from "./particles.ts";

const DEBRIS: ParticleStyle = {
  lifetime: [0, 0],
  size: [0, 0],
  speed: [0, 0],
  turn: 0,
  spread: 360,
  rise: [0, 0],
  lift: [1.5, 5.5],
  gravity: 18,
  drag: 0,
  bounce: 0.4,
  stretch: 0,
  area: 0,
  shade: 0.3,
  color: [0xffffff],
  fade: [0],
  scale: [1, 1, 1, 1, 0.5, 0],
  glow: 0,
};

/** Emits debris, of which a third glows. The larger `count` is, the further the cubes fly. */
export function emitBurst(particles: Particles, nozzle: Nozzle, color: number, count: number): void {
  const force = 2 + 0.9 * Math.sqrt(count);
  const style: ParticleStyle = {
    ...DEBRIS,
    color: [color],
    speed: [force / 4, force],
    size: [0.09, 0.15 + Math.min(count, 60) / 400],
    lifetime: [0.45, 0.8 + Math.min(count, 30) / 40],
  };
  const glowing = Math.ceil(count / 3);
  particles.emit({ ...style, glow: 0.7 }, glowing, nozzle);
  particles.emit(style, count - glowing, nozzle);
}

/** Emits the bright core of a flash. `force` is 0 for a pistol's, and 1 for an explosion's. */
export function emitFlare(particles: Particles, nozzle: Nozzle, color: number, force: number): void {
  const style: ParticleStyle = {
    ...DEBRIS,
    color: [blend(color, 0, 0.17)],
    shade: 0.15,
    glow: 1 - 0.7 * force,
    gravity: 0,
    speed: [2 * force, 10 * force],
    lift: [0, 3 * force],
    size: [0.32 + 0.3 * force, 0.32 + 0.8 * force],
    lifetime: [0.07 + 0.15 * force, 0.07 + 0.3 * force],
  };
  particles.emit({ ...style, color: [blend(color, 0xffffff, 0.5)], shade: 0 }, 1, nozzle);
  particles.emit(style, Math.floor(9 * force), nozzle);
}
