export type Vector = readonly [x: number, up: number, z: number];

/** A mesh's vertices, gathered four at a time. */
export class Quads {
  readonly vertices: number[] = [];
  readonly uvs: number[] = [];
  readonly indices: number[] = [];
  readonly normals: number[] = [];
  readonly colors: number[] = [];

  /** The corners go anticlockwise, as seen from in front. `normals` is one for all, or one each. */
  add(corners: readonly Vector[], normals: readonly Vector[], color: number, u = 0, v = 0): void {
    const first = this.colors.length;
    for (const [index, corner] of corners.entries()) {
      this.vertices.push(...corner);
      this.normals.push(...(normals[index % normals.length] ?? []));
      this.uvs.push(u, v);
      this.colors.push(color);
    }
    this.indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
  }

  /** As World3D's geometries take them. */
  get lists(): [number[], number[], number[], number[], number[]] {
    return [this.vertices, this.uvs, this.indices, this.normals, this.colors];
  }
}
