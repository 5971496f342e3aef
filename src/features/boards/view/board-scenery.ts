import type Phaser from "phaser";
import type { BoxInstance } from "../../../client/render/gl/box-buffer.ts";
import { BoxMaterial } from "../../../client/render/gl/box-material.ts";
import type { ShaderSource } from "../../../client/render/gl/glsl.ts";
import { ImageSlots } from "../../../client/render/gl/image-slots.ts";
import { MeshBuilder, type MeshVector } from "../../../client/render/gl/mesh-builder.ts";
import { addPartInstance } from "../../../client/render/gl/part-instance.ts";
import type { Mesh, RenderSurface } from "../../../client/render/gl/render-surface.ts";
import { Transform } from "../../../client/render/gl/transform.ts";
import { cellCentre } from "../../../engine/core/cell-geometry.ts";
import { distance } from "../../../engine/core/point.ts";
import { tileBoxesOf } from "../../terrain/view/tile-parts.ts";
import type { BoardExtent } from "./board-camera.ts";
import { LAND_SHADER, WATER_SHADER } from "./board-shaders.ts";
import type { BoardTerrain } from "./board-terrain.ts";

/** How far the water extends, in metres. `HEADROOM` is the height allowed for whatever stands on the land. */
const HORIZON = 200;
const HEADROOM = 1.6;

/** The static meshes of a board: the land, its tiles' parts, and the water. */
export class BoardScenery {
  readonly extent: BoardExtent;
  private readonly meshes: [Mesh, Phaser.GameObjects.Geometry3D][] = [];
  private readonly boxes: BoxInstance[] = [];
  private readonly slots: ImageSlots;

  constructor(
    private readonly surface: RenderSurface,
    land: BoardTerrain,
  ) {
    const { cells } = land;
    const halfway = (numbers: number[]) => (Math.min(...numbers) + Math.max(...numbers) + 1) / 2;
    const middle =
      cells.length > 0 ? { x: halfway(cells.map(({ x }) => x)), y: halfway(cells.map(({ y }) => y)) } : { x: 0, y: 0 };
    const most = (numbers: number[]) => Math.max(1, ...numbers);
    this.extent = {
      ...middle,
      radius: most(cells.map((cell) => distance(cellCentre(cell), middle) + 0.7)),
      top: most(cells.map((cell) => land.heightAt(cellCentre(cell)) + HEADROOM)),
    };
    this.slots = new ImageSlots(surface.boxes.meshes.atlas);
    this.add(land.mesh(this.slots), LAND_SHADER);
    this.addTileParts(land);
    if (land.water) this.addWater();
  }

  destroy(): void {
    for (const box of this.boxes) box.remove();
    this.slots.releaseAll();
    for (const [mesh, geometry] of this.meshes) {
      mesh.destroy();
      this.surface.destroyGeometryLater(geometry);
    }
  }

  private add(quads: MeshBuilder, shader: ShaderSource): void {
    if (quads.indices.length === 0) return;
    const geometry = this.surface.buildGeometry(quads);
    this.meshes.push([this.surface.addShaded(geometry, shader), geometry]);
  }

  private addTileParts(land: BoardTerrain): void {
    const transform = new Transform();
    for (const cell of land.cells) {
      const tile = land.tileAt(cell);
      for (const block of tile ? tileBoxesOf(tile, cell.x, cell.y, (x, y) => land.tileAt({ x, y })) : []) {
        const { angle, long, wide, bottom, top, color, texture } = block;
        const floor = land.heightAt(block) - (tile?.height ?? 0);
        const box = addPartInstance(this.surface.boxes, { outlined: false, texture })
          .setColor(color)
          .setFinish(BoxMaterial.fixed);
        box.setShape([0, (bottom + top) / 2, 0], [2 * long, top - bottom, 2 * wide]);
        this.boxes.push(box.place(transform.set(block.x, floor, block.y, -angle)));
      }
    }
  }

  private addWater(): void {
    const sheet = new MeshBuilder();
    const corner = (east: number, south: number): MeshVector => [east * HORIZON, 0, south * HORIZON];
    sheet.add([corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)], [[0, 1, 0]], 0xffffff);
    this.add(sheet, WATER_SHADER);
  }
}
