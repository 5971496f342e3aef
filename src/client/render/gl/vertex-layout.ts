import Phaser from "phaser";
import type { GlBuffer, GlProgram, Renderer, VertexArray } from "./phaser-types.ts";

export type VertexLayout = Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper;

/** Phaser's types give this constructor a parameter that it does not have. */
const Layout = Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper as unknown as new (
  renderer: Renderer,
  format: object,
  buffer?: GlBuffer,
) => VertexLayout;

/**
 * Creates a vertex buffer layout from each attribute's number of floats. With a `divisor` of 1, the attributes are per
 * instance. Without a `buffer`, it gets a new one.
 */
export function vertexLayout(
  renderer: Renderer,
  sizes: Readonly<Record<string, number>>,
  divisor?: number,
  buffer?: GlBuffer,
): VertexLayout {
  const { FLOAT, DYNAMIC_DRAW } = renderer.gl;
  const layout = Object.entries(sizes).map(([name, size]) => ({ name, size, type: FLOAT, normalized: false }));
  return new Layout(renderer, { usage: DYNAMIC_DRAW, count: 1, instanceDivisor: divisor, layout }, buffer);
}

export function vertexArray(
  renderer: Renderer,
  program: GlProgram,
  layouts: VertexLayout[],
  indexes?: GlBuffer,
): VertexArray {
  const vao = new Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper(renderer, program, indexes, layouts);
  // Phaser recreates everything on this list when a lost context is restored.
  renderer.glVAOWrappers.push(vao);
  return vao;
}
