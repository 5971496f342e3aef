import Phaser from "phaser";
import { InstancedDraw } from "./instanced-draw.ts";
import { FLOATS_PER_RUN, type MeshParts } from "./mesh-parts.ts";
import type { GlProgram, Renderer } from "./phaser-types.ts";
import { TableTexture } from "./table-texture.ts";
import { TextureUnit } from "./texture-units.ts";

/** The instanced draw call that draws every model and textured box. */
export class MeshBatch {
  private readonly call: InstancedDraw;
  private readonly quads: TableTexture;
  private readonly parts: TableTexture;
  private sentRevision: number | undefined;

  /** `geometry` is one run of quads. */
  constructor(
    private readonly renderer: Renderer,
    private readonly meshes: MeshParts,
    geometry: Phaser.GameObjects.Geometry3D,
  ) {
    this.call = new InstancedDraw(renderer, geometry, ["inRun"]);
    this.quads = new TableTexture(renderer, meshes.quads, TextureUnit.quads);
    this.parts = new TableTexture(renderer, meshes.rows, TextureUnit.parts);
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.sentRevision = undefined;
    });
  }

  get isEmpty(): boolean {
    return this.meshes.allRuns === 0;
  }

  /** Binds the tables, uploads what has changed, and returns the uniforms of `part-placing.ts`. */
  bind(): Record<string, number | number[]> {
    const { gl } = this.renderer;
    const { runs, allRuns, runsRevision } = this.meshes;
    this.quads.bind();
    this.parts.bind();
    if (runsRevision !== this.sentRevision) {
      this.call.instances.bind();
      gl.bufferData(gl.ARRAY_BUFFER, runs.subarray(0, FLOATS_PER_RUN * allRuns), gl.DYNAMIC_DRAW);
      this.sentRevision = runsRevision;
    }
    return { uQuads: TextureUnit.quads, uParts: TextureUnit.parts, uTableLines: [this.quads.lines, this.parts.lines] };
  }

  draw(program: GlProgram, withGhosts: boolean): void {
    this.call.draw(program, withGhosts ? this.meshes.allRuns : this.meshes.bodyRuns);
  }
}
