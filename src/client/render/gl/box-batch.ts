import Phaser from "phaser";
import { BOX_ATTRIBUTES, type BoxBuffer } from "./box-buffer.ts";
import { InstancedDraw } from "./instanced-draw.ts";
import type { GlProgram, Renderer } from "./phaser-types.ts";

/** An instanced draw call, which draws one geometry for each box in a `BoxBuffer`. */
export class BoxBatch {
  private readonly call: InstancedDraw;
  /** The array that the GPU's buffer is a copy of. */
  private sent: Float32Array | undefined;

  constructor(
    private readonly renderer: Renderer,
    private readonly boxes: BoxBuffer,
    geometry: Phaser.GameObjects.Geometry3D,
  ) {
    this.call = new InstancedDraw(renderer, geometry, BOX_ATTRIBUTES);
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.sent = undefined;
    });
  }

  draw(program: GlProgram): void {
    if (this.boxes.count === 0) return;
    this.upload();
    this.call.draw(program, this.boxes.count);
  }

  private upload(): void {
    const { gl } = this.renderer;
    const { data, dirtyStart, dirtyEnd } = this.boxes;
    if (data === this.sent && dirtyStart >= dirtyEnd) return;
    this.call.instances.bind();
    const changed = data.subarray(dirtyStart, dirtyEnd);
    if (data === this.sent) gl.bufferSubData(gl.ARRAY_BUFFER, changed.byteOffset, changed);
    else gl.bufferData(gl.ARRAY_BUFFER, data, gl.DYNAMIC_DRAW);
    this.sent = data;
    this.boxes.markUploaded();
  }
}
