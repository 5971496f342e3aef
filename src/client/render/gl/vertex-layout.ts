import Phaser from "phaser";

export type VertexLayout = Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper;

/** Phaser's types give this constructor a parameter that it does not have. */
const Layout = Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper as unknown as new (
  renderer: Phaser.Renderer.WebGL.WebGLRenderer,
  format: object,
) => VertexLayout;

/**
 * Creates a vertex buffer layout from each attribute's number of floats. With a `divisor` of 1, the attributes are per
 * instance.
 */
export function vertexLayout(
  renderer: Phaser.Renderer.WebGL.WebGLRenderer,
  sizes: Readonly<Record<string, number>>,
  divisor?: number,
): VertexLayout {
  const { FLOAT, DYNAMIC_DRAW } = renderer.gl;
  const layout = Object.entries(sizes).map(([name, size]) => ({ name, size, type: FLOAT, normalized: false }));
  return new Layout(renderer, { usage: DYNAMIC_DRAW, count: 1, instanceDivisor: divisor, layout });
}

export function vertexArray(
  renderer: Phaser.Renderer.WebGL.WebGLRenderer,
  program: Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper,
  layouts: VertexLayout[],
  indexes?: Phaser.Renderer.WebGL.Wrappers.WebGLBufferWrapper,
): Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper {
  const vao = new Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper(renderer, program, indexes, layouts);
  // Phaser recreates everything on this list when a lost context is restored.
  renderer.glVAOWrappers.push(vao);
  return vao;
}
