import Phaser from "phaser";
import type { MeshBuilder } from "./mesh-builder.ts";
import type { GlBuffer, Renderer } from "./phaser-types.ts";
import { type VertexLayout, vertexLayout } from "./vertex-layout.ts";

/** The attributes that the terrain's shaders read, with the number of floats in each. */
const ATTRIBUTES = { inPosition: 3, inNormal: 3, inTexCoord: 2, inColor: 4, inImagePlace: 4 };
const FLOATS_PER_VERTEX = Object.values(ATTRIBUTES).reduce((sum, size) => sum + size);

/** A World3D geometry whose vertices also have a place in an image of the atlas. Draw it with a `TEXTURED` shader. */
export class TexturedGeometry extends Phaser.GameObjects.Geometry3D {
  // World3D reads these members, which Phaser's types leave out.
  declare vertexData: ArrayBuffer;
  declare vertexBufferLayout: VertexLayout | null;
  declare indexBuffer: GlBuffer | null;

  constructor(quads: MeshBuilder) {
    super(...quads.lists);
    const { vertices, normals, uvs, colors, imagePlaces } = quads;
    const data = new Float32Array(colors.length * FLOATS_PER_VERTEX);
    let at = 0;
    const copy = (list: readonly number[], vertex: number, size: number) => {
      for (let index = 0; index < size; index++) data[at++] = list[vertex * size + index] ?? 0;
    };
    for (const [vertex, color] of colors.entries()) {
      copy(vertices, vertex, ATTRIBUTES.inPosition);
      copy(normals, vertex, ATTRIBUTES.inNormal);
      copy(uvs, vertex, ATTRIBUTES.inTexCoord);
      for (let shift = 16; shift >= 0; shift -= 8) data[at++] = ((color >> shift) & 255) / 255;
      data[at++] = 1;
      copy(imagePlaces, vertex, ATTRIBUTES.inImagePlace);
    }
    this.vertexData = data.buffer;
  }

  /** World3D calls this before it first draws the geometry. `destroy` deletes both buffers. */
  createBuffers(renderer: Renderer): void {
    if (this.vertexBufferLayout) return;
    const { STATIC_DRAW } = renderer.gl;
    // Creating an index buffer would change whichever vertex array is bound.
    renderer.glWrapper.updateVAO({});
    const buffer = renderer.createVertexBuffer(this.vertexData, STATIC_DRAW);
    this.vertexBufferLayout = vertexLayout(renderer, ATTRIBUTES, undefined, buffer);
    this.indexBuffer = renderer.createIndexBuffer(this.indices.buffer as ArrayBuffer, STATIC_DRAW);
  }
}
