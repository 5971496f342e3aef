import Phaser from "phaser";
import { FLOATS_PER_VERTEX, type PaintBatch } from "../lighting/paint-batch.ts";
import { PAINT_VERTEX } from "./paint-shader.ts";
import type { DrawingContext, GlBuffer, GlProgram, Renderer, VertexArray } from "./phaser-types.ts";
import { vertexArray, vertexLayout } from "./vertex-layout.ts";

/** A render target that is cleared and painted from a `PaintBatch`, in one draw call. */
export class PaintTarget {
  readonly program: GlProgram;
  readonly target: DrawingContext;
  private readonly buffer: GlBuffer;
  private readonly vao: VertexArray;

  constructor(
    private readonly renderer: Renderer,
    fragmentShader: string,
    blend: "add" | "cover",
  ) {
    const { gl } = renderer;
    const vertices = vertexLayout(renderer, { inPlace: 4, inColor: 4, inShape: 4, inWeight: 3 });
    this.buffer = vertices.buffer;
    this.program = renderer.createProgram(PAINT_VERTEX, fragmentShader);
    this.target = new Phaser.Renderer.WebGL.DrawingContext(renderer, { width: 3, height: 3, autoClear: false });
    if (blend === "add")
      this.target.state.blend = { ...this.target.state.blend, func: [gl.ONE, gl.ONE, gl.ONE, gl.ONE] };
    this.vao = vertexArray(renderer, this.program, [vertices]);
  }

  resize(width: number, height: number): void {
    this.target.resize(width, height);
    useLinearFiltering(this.renderer, this.target);
  }

  /** The texture covers `span` times the projection's view. */
  paint({ vertices, count }: PaintBatch, projection: Float32Array, span: number): void {
    const { gl, glWrapper } = this.renderer;
    this.target.clear(gl.COLOR_BUFFER_BIT);
    if (count === 0) return;
    glWrapper.updateCullFace({ cullFace: false });
    this.program.setUniform("uProjection", projection);
    this.program.setUniform("uSpan", span);
    this.program.bind();
    this.vao.bind();
    this.buffer.bind();
    gl.bufferData(gl.ARRAY_BUFFER, vertices.subarray(0, count * FLOATS_PER_VERTEX), gl.DYNAMIC_DRAW);
    gl.drawArrays(gl.TRIANGLES, 0, count);
  }
}

/**
 * Turns on linear filtering for a target, even in a game that is set up for pixel art. Resizing the target undoes it.
 */
export function useLinearFiltering({ gl }: Renderer, { texture, width, height }: DrawingContext): void {
  const edge = gl.CLAMP_TO_EDGE;
  texture?.update(undefined, width, height, texture.flipY, edge, edge, gl.LINEAR, gl.LINEAR, gl.RGBA);
}
