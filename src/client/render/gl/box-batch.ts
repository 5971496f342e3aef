import Phaser from "phaser";
import { BOX_ATTRIBUTES, type BoxBuffer, FLOATS_PER_BOX } from "./box-buffer.ts";
import type { GlBuffer, GlProgram, Renderer, VertexArray } from "./phaser-types.ts";
import { type VertexLayout, vertexArray, vertexLayout } from "./vertex-layout.ts";

/** The members of a geometry that Phaser's types leave out. */
interface BufferedGeometry {
  createBuffers(renderer: Renderer): void;
  readonly indexBuffer: GlBuffer;
  readonly vertexBufferLayout: VertexLayout;
  readonly indexCount: number;
}

/** An instanced draw call, which draws one geometry for each box in a `BoxBuffer`. */
export class BoxBatch {
  private readonly geometry: BufferedGeometry;
  private readonly instanceLayout: VertexLayout;
  private readonly vaos = new Map<GlProgram, VertexArray>();
  /** The array that the GPU's buffer is a copy of. */
  private sent: Float32Array | undefined;

  constructor(
    private readonly renderer: Renderer,
    private readonly boxes: BoxBuffer,
    geometry: Phaser.GameObjects.Geometry3D,
  ) {
    this.geometry = geometry as unknown as BufferedGeometry;
    this.geometry.createBuffers(renderer);
    this.instanceLayout = vertexLayout(renderer, Object.fromEntries(BOX_ATTRIBUTES.map((name) => [name, 4])), 1);
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.sent = undefined;
    });
  }

  draw(program: GlProgram): void {
    const { renderer, geometry, boxes, vaos } = this;
    const gl = renderer.gl as WebGL2RenderingContext;
    if (boxes.count === 0) return;
    this.upload();
    if (!vaos.has(program))
      vaos.set(
        program,
        vertexArray(renderer, program, [geometry.vertexBufferLayout, this.instanceLayout], geometry.indexBuffer),
      );
    renderer.glWrapper.updateCullFace({ cullFace: true });
    program.bind();
    vaos.get(program)?.bind();
    gl.drawElementsInstanced(gl.TRIANGLES, geometry.indexCount, gl.UNSIGNED_SHORT, 0, boxes.count);
  }

  private upload(): void {
    const { gl } = this.renderer;
    const { data, dirtyStart, dirtyEnd } = this.boxes;
    if (data === this.sent && dirtyStart >= dirtyEnd) return;
    this.instanceLayout.buffer.bind();
    const changed = data.subarray(dirtyStart * FLOATS_PER_BOX, dirtyEnd * FLOATS_PER_BOX);
    if (data === this.sent) gl.bufferSubData(gl.ARRAY_BUFFER, changed.byteOffset, changed);
    else gl.bufferData(gl.ARRAY_BUFFER, data, gl.DYNAMIC_DRAW);
    this.sent = data;
    this.boxes.markUploaded();
  }
}
