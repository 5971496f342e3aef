import { multiply } from "../../../engine/core/matrix.ts";

/** An affine 3D transform: a position, a rotation and a scale. Locally, x is forward, y is up and z is to the right. */
export class Transform {
  /** Three rows of four. */
  readonly rows = new Float32Array(12);

  /** Replaces the transform. It rotates about y, then about its own x, and then about its own z, all in radians. */
  set(x: number, y: number, z: number, yaw: number, roll = 0, pitch = 0): this {
    const { rows } = this;
    const cosY = Math.cos(yaw);
    const sinY = Math.sin(yaw);
    const cosX = Math.cos(roll);
    const sinX = Math.sin(roll);
    const cosZ = Math.cos(pitch);
    const sinZ = Math.sin(pitch);
    rows[0] = cosY * cosZ + sinY * sinZ * sinX;
    rows[1] = sinY * cosZ * sinX - cosY * sinZ;
    rows[2] = cosX * sinY;
    rows[3] = x;
    rows[4] = cosX * sinZ;
    rows[5] = cosX * cosZ;
    rows[6] = -sinX;
    rows[7] = y;
    rows[8] = cosY * sinZ * sinX - sinY * cosZ;
    rows[9] = sinY * sinZ + cosY * cosZ * sinX;
    rows[10] = cosX * cosY;
    rows[11] = z;
    return this;
  }

  scale(x: number, y = x, z = x): this {
    const { rows } = this;
    for (let row = 0; row < 12; row += 4) {
      rows[row] = (rows[row] as number) * x;
      rows[row + 1] = (rows[row + 1] as number) * y;
      rows[row + 2] = (rows[row + 2] as number) * z;
    }
    return this;
  }

  /** Multiplies by a parent's transform, treating the current value as relative to that parent. */
  applyParent(parent: Transform): this {
    multiply(parent.rows, this.rows, this.rows);
    return this;
  }
}
