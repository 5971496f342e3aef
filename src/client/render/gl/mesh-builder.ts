export type MeshVector = readonly [x: number, up: number, z: number];

/** Where the corners of a quad are in an image of the atlas. */
export interface ImagePlacement {
  readonly slot: number;
  /** For each corner, the distance rightward and upward from the image's lower left corner, in copies of the image. */
  readonly corners: readonly (readonly [right: number, up: number])[];
  /** If the image repeats, both distances are in widths of it, so that its pixels are square. */
  readonly repeats: boolean;
}

/** A builder of a mesh's vertex arrays, one quad at a time. */
export class MeshBuilder {
  readonly vertices: number[] = [];
  readonly uvs: number[] = [];
  readonly indices: number[] = [];
  readonly normals: number[] = [];
  readonly colors: number[] = [];
  /** Four numbers for each vertex, up to the last one that has an image. */
  readonly imagePlaces: number[] = [];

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

  /** Puts an image on the quad that was added last. */
  placeImage({ slot, corners, repeats }: ImagePlacement): void {
    const { imagePlaces } = this;
    while (imagePlaces.length < 4 * (this.colors.length - corners.length)) imagePlaces.push(0);
    for (const [right, up] of corners) imagePlaces.push(right, up, slot, Number(repeats));
  }

  /** The arrays in the order that World3D's geometries take them. */
  get lists(): [number[], number[], number[], number[], number[]] {
    return [this.vertices, this.uvs, this.indices, this.normals, this.colors];
  }
}
