import Phaser from "phaser";
import { distance } from "../../../core/point.ts";
import { standingOn } from "../../../levels/cells.ts";
import { LAND_SHADER, WATER_SHADER } from "../gl/board-shaders.ts";
import type { Box } from "../gl/boxes.ts";
import type { Shader } from "../gl/glsl.ts";
import { Material, PLAIN } from "../gl/material.ts";
import type { Mesh, Surface } from "../gl/surface.ts";
import { Transform } from "../gl/transform.ts";
import { blocksOn } from "../hull/growth.ts";
import { Quads, type Vector } from "../quads.ts";
import type { Extent } from "./camera.ts";
import type { Land } from "./land.ts";
import { shoreOf } from "./shore.ts";

/** How far the water extends, in metres. `HEADROOM` is the height allowed for whatever stands on the land. */
const HORIZON = 200;
const HEADROOM = 1.6;

/** The static meshes of a board: the land, its tiles' parts, and the water. */
export class Scenery {
  readonly extent: Extent;
  private readonly surface: Surface;
  private readonly meshes: [Mesh, Phaser.GameObjects.Geometry3D][] = [];
  private readonly boxes: Box[] = [];

  constructor(surface: Surface, land: Land) {
    const { cells } = land;
    const halfway = (numbers: number[]) => (Math.min(...numbers) + Math.max(...numbers) + 1) / 2;
    const middle =
      cells.length > 0 ? { x: halfway(cells.map(({ x }) => x)), y: halfway(cells.map(({ y }) => y)) } : { x: 0, y: 0 };
    const most = (numbers: number[]) => Math.max(1, ...numbers);
    this.surface = surface;
    this.extent = {
      ...middle,
      radius: most(cells.map((cell) => distance(standingOn(cell), middle) + 0.7)),
      top: most(cells.map((cell) => land.heightAt(standingOn(cell)) + HEADROOM)),
    };
    this.add(land.mesh(), LAND_SHADER);
    this.plant(land);
    if (land.water) this.flood(land);
  }

  destroy(): void {
    for (const box of this.boxes) box.remove();
    for (const [mesh, geometry] of this.meshes) {
      mesh.destroy();
      this.surface.retire(geometry);
    }
  }

  private add(quads: Quads, shader: Shader): void {
    if (quads.indices.length === 0) return;
    const geometry = new Phaser.GameObjects.Geometry3D(...quads.lists);
    this.meshes.push([this.surface.addShaded(geometry, shader), geometry]);
  }

  private plant(land: Land): void {
    const transform = new Transform();
    for (const cell of land.cells) {
      const tile = land.tileAt(cell);
      for (const block of tile ? blocksOn(tile, cell.x, cell.y, (x, y) => land.tileAt({ x, y })) : []) {
        const { angle, long, wide, bottom, top, color } = block;
        const floor = land.heightAt(block) - (tile?.height ?? 0);
        const box = this.surface.boxes.plain.add().setColor(color).setFinish(Material.fixed, PLAIN);
        box.setShape([0, (bottom + top) / 2, 0], [2 * long, top - bottom, 2 * wide]);
        this.boxes.push(box.place(transform.put(block.x, floor, block.y, -angle)));
      }
    }
  }

  private flood(land: Land): void {
    const sheet = new Quads();
    const corner = (east: number, south: number): Vector => [east * HORIZON, 0, south * HORIZON];
    sheet.add([corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)], [[0, 1, 0]], 0xffffff);
    this.add(sheet, WATER_SHADER);
    this.surface.board.showShore(shoreOf(land));
  }
}
