import type Phaser from "phaser";
import type { GlBuffer, GlProgram, Renderer, VertexArray } from "./phaser-types.ts";
import { type VertexLayout, vertexArray, vertexLayout } from "./vertex-layout.ts";

/** The members of a geometry that Phaser's types leave out. */
interface BufferedGeometry {
  createBuffers(renderer: Renderer): void;
  readonly indexBuffer: GlBuffer;
  readonly vertexBufferLayout: VertexLayout;
  readonly indexCount: number;
}

/** A draw call that repeats one geometry, with a buffer of attributes for each instance. */
export class InstancedDraw {
  private readonly geometry: BufferedGeometry;
  private readonly instanceLayout: VertexLayout;
  private readonly vaos = new Map<GlProgram, VertexArray>();

  /** Each of the `attributes` has four floats. */
  constructor(
    private readonly renderer: Renderer,
    geometry: Phaser.GameObjects.Geometry3D,
    attributes: readonly string[],
  ) {
    this.geometry = geometry as unknown as BufferedGeometry;
    this.geometry.createBuffers(renderer);
    this.instanceLayout = vertexLayout(renderer, Object.fromEntries(attributes.map((name) => [name, 4])), 1);
  }

  get instances(): GlBuffer {
    return this.instanceLayout.buffer;
  }

  draw(program: GlProgram, count: number): void {
    const { renderer, geometry, vaos } = this;
    const gl = renderer.gl as WebGL2RenderingContext;
    if (!vaos.has(program))
      vaos.set(
        program,
        vertexArray(renderer, program, [geometry.vertexBufferLayout, this.instanceLayout], geometry.indexBuffer),
      );
    renderer.glWrapper.updateCullFace({ cullFace: true });
    program.bind();
    vaos.get(program)?.bind();
    gl.drawElementsInstanced(gl.TRIANGLES, geometry.indexCount, gl.UNSIGNED_SHORT, 0, count);
  }
}
