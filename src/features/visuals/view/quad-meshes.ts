import type Phaser from "phaser";
import type { ShaderSource } from "../../../client/render/gl/glsl.ts";
import { MeshBuilder } from "../../../client/render/gl/mesh-builder.ts";
import type { Mesh, RenderSurface } from "../../../client/render/gl/render-surface.ts";

/** A maker of meshes that are all one level unit square with one shader, so that World3D draws them in one call. */
export class QuadMeshes {
  private geometry: Phaser.GameObjects.Geometry3D | undefined;

  constructor(
    private readonly surface: RenderSurface,
    private readonly name: string,
    private readonly shader: ShaderSource,
  ) {}

  add(): Mesh {
    if (!this.geometry) {
      const quad = new MeshBuilder();
      const corners = [
        [-0.5, 0, -0.5],
        [-0.5, 0, 0.5],
        [0.5, 0, 0.5],
        [0.5, 0, -0.5],
      ] as const;
      quad.add(corners, [[0, 1, 0]], 0xffffff);
      this.geometry = this.surface.createGeometry(this.name, ...quad.lists);
    }
    return this.surface.addShaded(this.geometry, this.shader).setDoubleSided(true);
  }
}
