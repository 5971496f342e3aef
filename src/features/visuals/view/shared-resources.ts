import type { RenderSurface } from "../../../client/render/gl/render-surface.ts";
import { DecalAtlas } from "./decal-atlas.ts";
import { DECAL_SHADERS } from "./decal-shader.ts";
import { QuadMeshes } from "./quad-meshes.ts";
import { TINT_SHADER } from "./tint-shader.ts";

/** The geometries and the texture of decals and tints, which last as long as the render surface does. */
export interface SharedResources {
  readonly litDecals: QuadMeshes;
  readonly plainDecals: QuadMeshes;
  readonly tints: QuadMeshes;
  readonly atlas: DecalAtlas;
}

const bySurface = new WeakMap<RenderSurface, SharedResources>();

export function resourcesOf(surface: RenderSurface): SharedResources {
  const resources = bySurface.get(surface) ?? {
    litDecals: new QuadMeshes(surface, "lit decal", DECAL_SHADERS.lit),
    plainDecals: new QuadMeshes(surface, "plain decal", DECAL_SHADERS.plain),
    tints: new QuadMeshes(surface, "tint", TINT_SHADER),
    atlas: new DecalAtlas(surface.scene.textures),
  };
  bySurface.set(surface, resources);
  return resources;
}
