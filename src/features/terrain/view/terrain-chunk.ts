import type Phaser from "phaser";
import type { BoxInstance } from "../../../client/render/gl/box-buffer.ts";
import { BoxMaterial } from "../../../client/render/gl/box-material.ts";
import { ImageSlots } from "../../../client/render/gl/image-slots.ts";
import { MeshBuilder } from "../../../client/render/gl/mesh-builder.ts";
import { addPartInstance } from "../../../client/render/gl/part-instance.ts";
import type { Mesh, RenderSurface } from "../../../client/render/gl/render-surface.ts";
import { TERRAIN_SHADER, TerrainFlag } from "../../../client/render/gl/terrain-shader.ts";
import { Transform } from "../../../client/render/gl/transform.ts";
import { cellsIn, contains, type Rect } from "../../../engine/core/cell-geometry.ts";
import type { Point } from "../../../engine/core/point.ts";
import { stairFlights } from "../../../engine/space/stair-flights.ts";
import type { BoxTexture } from "../../looks/texture.ts";
import { addFaces, type FloorCells, HULL_DEPTH, terrainFlagsOf } from "./cell-faces.ts";
import type { TerrainMesh } from "./face-images.ts";
import type { TerrainSampler } from "./terrain-sampler.ts";
import { addTerrainBox, stairBoxesOf, tileBoxesOf } from "./tile-parts.ts";

/** A geometry holds at most 65,535 vertices, and no cell or flight of stairs adds more than the remainder. */
const FLUSH_VERTICES = 63_000;
const DEFAULT_STEP_COLOR = 0x8088a6;

interface GlowingCell {
  readonly at: Point;
  readonly floor: number;
  readonly height: number;
  readonly color: number;
  readonly texture: BoxTexture | undefined;
}

/** A tile's front is its south side, but the upper edge of its top is to the north. So its box faces north. */
function facingNorth({ faces, repeatEvery }: BoxTexture): BoxTexture {
  return { faces: { ...faces, front: faces.back, back: faces.front }, repeatEvery };
}

/** The meshes for one square of the level, on all its floors. A chunk is usually one draw call. */
export class TerrainChunk {
  private readonly geometries: Phaser.GameObjects.Geometry3D[] = [];
  private readonly glowing: GlowingCell[] = [];
  private meshes: Mesh[] | undefined;
  private boxes: BoxInstance[] = [];
  private mesh: TerrainMesh;

  constructor(
    private readonly surface: RenderSurface,
    sampler: TerrainSampler,
    square: Rect,
    inside: boolean,
  ) {
    this.mesh = { quads: new MeshBuilder(), slots: new ImageSlots(surface.boxes.meshes.atlas) };
    const cells = cellsIn(square);
    for (const { tier } of sampler.floors.all) {
      const floorCells = sampler.floorCellsOf(tier) as FloorCells;
      for (const cell of cells) this.addCell(floorCells, cell, inside);
      this.addStairs(sampler, floorCells, square);
    }
    this.flush(1);
  }

  /** A hidden chunk costs no draw call. */
  show(shown: boolean): void {
    if (shown === (this.meshes !== undefined)) return;
    for (const mesh of this.meshes ?? []) mesh.destroy();
    for (const box of this.boxes) box.remove();
    this.meshes = shown
      ? this.geometries.map((geometry) => this.surface.addShaded(geometry, TERRAIN_SHADER))
      : undefined;
    this.boxes = shown ? this.glowing.map((one) => this.addGlowingBox(one)) : [];
  }

  destroy(): void {
    this.show(false);
    this.mesh.slots.releaseAll();
    for (const geometry of this.geometries) this.surface.destroyGeometryLater(geometry);
  }

  private addCell(floorCells: FloorCells, cell: Point, inside: boolean): void {
    const { x, y } = cell;
    const tile = floorCells.tileAt(x, y);
    if (!tile || (tile.color === undefined && tile.parts.size === 0 && !(inside && floorCells.isStairs(x, y)))) return;
    if (tile.glow && tile.color !== undefined)
      this.glowing.push({
        at: cell,
        floor: floorCells.heightAt(x + 0.5, y + 0.5),
        height: tile.height,
        color: tile.color,
        texture: tile.texture,
      });
    addFaces(this.mesh, floorCells, cell, inside);
    if (tile.parts.size > 0) {
      const flags = terrainFlagsOf(floorCells, x, y) | TerrainFlag.tilePart;
      for (const block of tileBoxesOf(tile, x, y, floorCells.tileAt))
        addTerrainBox(this.mesh, block, floorCells, flags);
    }
    this.flush(FLUSH_VERTICES);
  }

  private addStairs({ world, floors }: TerrainSampler, floorCells: FloorCells, square: Rect): void {
    for (const flight of world.resource(stairFlights).all) {
      if (flight.tier !== floorCells.tier || !contains(square, flight)) continue;
      const color = floorCells.columnAt(flight.x, flight.y)?.color ?? DEFAULT_STEP_COLOR;
      const flags =
        TerrainFlag.tilePart |
        TerrainFlag.stairs |
        (floorCells.isOpenAir(flight.x, flight.y) ? TerrainFlag.outdoors : 0);
      for (const step of stairBoxesOf(flight, Math.min(16, floors.riseOf(flight.tier + 1) - floorCells.rise), color))
        addTerrainBox(this.mesh, step, floorCells, flags);
      this.flush(FLUSH_VERTICES);
    }
  }

  /** Makes a geometry from the gathered quads, if they have at least `vertices` vertices. */
  private flush(vertices: number): void {
    const { quads, slots } = this.mesh;
    if (quads.colors.length < vertices) return;
    this.geometries.push(this.surface.buildGeometry(quads));
    this.mesh = { quads: new MeshBuilder(), slots };
  }

  private addGlowingBox({ at: { x, y }, floor, height, color, texture }: GlowingCell): BoxInstance {
    // The image on a wall must not reach under the floor.
    const depth = texture && height > 0 ? 0 : HULL_DEPTH;
    return addPartInstance(this.surface.boxes, { outlined: false, texture: texture && facingNorth(texture) })
      .setShape([0, (height - depth) / 2, 0], [1, height + depth, 1])
      .setColor(color, 0.3)
      .setFinish(BoxMaterial.loose)
      .setAnimation({ spin: 0, bob: 0, pulse: 0.8, phase: 0.9 * x })
      .place(new Transform().set(x + 0.5, floor, y + 0.5, Math.PI / 2));
  }
}
