import type { Mesh, RenderSurface } from "../../../client/render/gl/render-surface.ts";
import type { ShownFloor } from "../../../client/render/shown-floor.ts";
import { RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import type { Point } from "../../../engine/core/point.ts";
import { images } from "../../images/index.ts";
import type { Decal } from "../decals.ts";
import { DECAL_ATLAS_KEY } from "./decal-atlas.ts";
import { packDecalStyle } from "./decal-shader.ts";
import type { Variation } from "./particles.ts";
import { colorAt, valueAt } from "./sampling.ts";
import { resourcesOf } from "./shared-resources.ts";

/** On uneven ground a decal is cut into square pieces of about this size, with at most this many along a side. */
const PIECES = { metres: 0.5, most: 12 };

/** One use of a decal. */
export interface DecalPlacement extends Point, Variation {
  readonly decal: Decal;
  /** In radians, clockwise from east. */
  readonly angle: number;
  /** The metres across, as picked from the decal's range. */
  readonly size: number;
}

/** The meshes that draw one decal. */
export class DecalView {
  private readonly meshes: Mesh[] = [];
  private readonly laid = { decal: undefined as Decal | undefined, x: 0, y: 0, angle: 0, scale: 0 };
  /** The image's slot in the atlas. */
  private slot: number | undefined;
  private color = -1;
  private opacity = -1;

  constructor(
    private readonly surface: RenderSurface,
    private readonly floor: ShownFloor,
  ) {}

  /** `life` goes from 0 to 1, `age` is in seconds, and `presence` multiplies the opacity. */
  draw(placement: DecalPlacement, life: number, age: number, presence: number): void {
    const { decal, x, y } = placement;
    const { laid } = this;
    if (decal !== laid.decal) this.destroy();
    const image = decal.image === undefined ? undefined : this.floor.world.game.content.all(images).get(decal.image);
    this.slot ??= image && resourcesOf(this.surface).atlas.slotOf(image);
    if (decal.image !== undefined && this.slot === undefined) return;
    const angle = placement.angle + decal.spin * age * RADIANS_PER_DEGREE;
    const scale = placement.scale * valueAt(decal.scale, life);
    if (decal !== laid.decal || x !== laid.x || y !== laid.y || angle !== laid.angle || scale !== laid.scale) {
      Object.assign(laid, { decal, x, y, angle, scale });
      this.lay(placement, image ? image.height / image.width : 1);
    }
    const color = placement.color ?? colorAt(decal.color, life);
    const opacity = presence * (1 - valueAt(decal.fade, life));
    if (color === this.color && opacity === this.opacity) return;
    this.color = color;
    this.opacity = opacity;
    // A mesh whose alpha is 1 would be put in a batch of its own kind, which is one more draw call.
    for (const mesh of this.meshes) mesh.setTint(color).setAlpha(Math.min(opacity, 0.999));
  }

  destroy(): void {
    for (const mesh of this.meshes.splice(0)) mesh.destroy();
    this.laid.decal = undefined;
    this.slot = undefined;
  }

  /** `aspect` is the ratio of the decal's width to its length, unless it has a `length`. */
  private lay({ decal, size, isFogged, x, y }: DecalPlacement, aspect: number): void {
    const { angle, scale } = this.laid;
    const length = (decal.length ?? size) * scale;
    const width = size * scale * (decal.length === undefined ? aspect : 1);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const pointAt = (along: number, across: number): Point => {
      const [forward, right] = [(along - 0.5) * length, (across - 0.5) * width];
      return { x: x + forward * cos - right * sin, y: y + forward * sin + right * cos };
    };
    const heightAt = (along: number, across: number) => this.floor.heightAt(pointAt(along, across));
    const middle = heightAt(0.5, 0.5);
    const samples = [0, 0.25, 0.5, 0.75, 1];
    const isFlat = samples.every((along) => samples.every((across) => heightAt(along, across) === middle));
    const count = isFlat ? 1 : Math.min(PIECES.most, Math.ceil(Math.max(length, width) / PIECES.metres));
    const style = packDecalStyle({
      outline: decal.image === undefined ? decal.shape : "image",
      glows: decal.glow > 0,
      isFogged,
      arc: decal.arc,
      thickness: (2 * decal.width) / Math.max(length, 0.001),
    });
    this.resize(count * count);
    const step = 1 / count;
    for (const [index, mesh] of this.meshes.entries()) {
      const [along, across] = [(index % count) * step, Math.floor(index / count) * step];
      const at = pointAt(along + step / 2, across + step / 2);
      // `decal-shader.ts` says what it reads from these properties.
      mesh
        .setPosition(at.x, middle, at.y)
        .setRotation(0, -angle, 0)
        .setSize(length * step, style, width * step)
        .setUVs(along, across, along + step, across + (this.slot ?? 0))
        .setTextureRepeat(heightAt(along, across), heightAt(along + step, across))
        .setTextureScroll(heightAt(along, across + step), heightAt(along + step, across + step));
    }
  }

  private resize(count: number): void {
    const { meshes, surface } = this;
    const { litDecals, plainDecals } = resourcesOf(surface);
    for (const mesh of meshes.splice(count)) mesh.destroy();
    while (meshes.length < count) {
      const mesh = (surface.shading ? plainDecals : litDecals).add().setDecal(true);
      meshes.push(this.slot === undefined ? mesh : mesh.setTexture(DECAL_ATLAS_KEY));
      this.opacity = -1;
    }
  }
}
