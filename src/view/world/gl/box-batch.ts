import Phaser from "phaser";
import { BOX_ATTRIBUTES, type Boxes, FLOATS_PER_BOX } from "./boxes.ts";
import { type VertexLayout, vertexArray, vertexLayout } from "./vertex-layout.ts";

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
type Program = Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;

/** The members of a geometry that Phaser's types leave out. */
interface Buffered {
  createBuffers(renderer: Renderer): void;
  readonly indexBuffer: Phaser.Renderer.WebGL.Wrappers.WebGLBufferWrapper;
  readonly vertexBufferLayout: VertexLayout;
  readonly indexCount: number;
}

/** An instanced draw call, which draws one geometry for each box in a `BoxBuffer`. */
export class BoxBatch {
  private readonly renderer: Renderer;
  private readonly boxes: Boxes;
  private readonly geometry: Buffered;
  private readonly rows: VertexLayout;
  private readonly vaos = new Map<Program, Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper>();
  /** The array that the GPU's buffer is a copy of. */
  private sent: Float32Array | undefined;

  constructor(renderer: Renderer, boxes: Boxes, geometry: Phaser.GameObjects.Geometry3D) {
    this.renderer = renderer;
    this.boxes = boxes;
    this.geometry = geometry as unknown as Buffered;
    this.geometry.createBuffers(renderer);
    this.rows = vertexLayout(renderer, Object.fromEntries(BOX_ATTRIBUTES.map((name) => [name, 4])), 1);
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.sent = undefined;
    });
  }

  draw(program: Program): void {
    const { renderer, geometry, boxes, vaos } = this;
    const gl = renderer.gl as WebGL2RenderingContext;
    if (boxes.count === 0) return;
    this.upload();
    if (!vaos.has(program))
      vaos.set(program, vertexArray(renderer, program, [geometry.vertexBufferLayout, this.rows], geometry.indexBuffer));
    renderer.glWrapper.updateCullFace({ cullFace: true });
    program.bind();
    vaos.get(program)?.bind();
    gl.drawElementsInstanced(gl.TRIANGLES, geometry.indexCount, gl.UNSIGNED_SHORT, 0, boxes.count);
  }

  private upload(): void {
    const { gl } = this.renderer;
    const { numbers, first, end } = this.boxes;
    if (numbers === this.sent && first >= end) return;
    this.rows.buffer.bind();
    const changed = numbers.subarray(first * FLOATS_PER_BOX, end * FLOATS_PER_BOX);
    if (numbers === this.sent) gl.bufferSubData(gl.ARRAY_BUFFER, changed.byteOffset, changed);
    else gl.bufferData(gl.ARRAY_BUFFER, numbers, gl.DYNAMIC_DRAW);
    this.sent = numbers;
    this.boxes.settle();
  }
}
