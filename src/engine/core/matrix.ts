// Affine transforms as three rows of four numbers, in the axes of the renderer: x is forward, y is up and z is right.

export const IDENTITY: readonly number[] = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];

/** Writes the transform that applies `inner` and then `outer`. `out` may be `inner`, but not `outer`. */
export function multiply(outer: Float32Array, inner: Float32Array, out: Float32Array): Float32Array {
  for (let column = 0; column < 4; column++) {
    const x = inner[column] as number;
    const y = inner[4 + column] as number;
    const z = inner[8 + column] as number;
    for (let row = 0; row < 12; row += 4) {
      const turned = (outer[row] as number) * x + (outer[row + 1] as number) * y + (outer[row + 2] as number) * z;
      out[row + column] = column === 3 ? turned + (outer[row + 3] as number) : turned;
    }
  }
  return out;
}

/** One coordinate of a transformed point. `axis` is 0, 1 or 2 for x, y or z. */
export function coordinateOf(matrix: Float32Array, axis: number, x: number, y: number, z: number): number {
  const row = 4 * axis;
  const turned = (matrix[row] as number) * x + (matrix[row + 1] as number) * y + (matrix[row + 2] as number) * z;
  return turned + (matrix[row + 3] as number);
}
