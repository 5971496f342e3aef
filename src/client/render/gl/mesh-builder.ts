export type MeshVector = readonly [x: number, up: number, z: number];

/** A builder of a mesh's vertex arrays, one quad at a time. */
export class MeshBuilder {
  readonly vertices: number[] = [];
  readonly uvs: number[] = [];
  readonly indices: number[] = [];
  readonly normals: number[] = [];
  readonly colors: number[] = [];

  /** The corners go anticlockwise, as seen from in front. `normals` and `v` are one for all, or one each. */
  add(
    corners: readonly MeshVector[],
    normals: readonly MeshVector[],
    color: number,
    u = 0,
    v: number | readonly number[] = 0,
  ): void {
    const first = this.colors.length;
    for (let index = 0; index < corners.length; index++) {
      const [corner, normal] = [corners[index], normals[index % normals.length]] as [MeshVector, MeshVector];
      this.vertices.push(corner[0], corner[1], corner[2]);
      this.normals.push(normal[0], normal[1], normal[2]);
      this.uvs.push(u, typeof v === "number" ? v : (v[index] as number));
      this.colors.push(color);
    }
    this.indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
  }

  /** The arrays in the order that World3D's geometries take them. */
  get lists(): [number[], number[], number[], number[], number[]] {
    return [this.vertices, this.uvs, this.indices, this.normals, this.colors];
  }
}
