import Phaser from "phaser";
import type { Point } from "../../../core/point.ts";
import { cellsIn, contains, type Rect } from "../../../levels/cells.ts";
import { flights } from "../../../space/flights.ts";
import type { Box } from "../gl/boxes.ts";
import { HULL_SHADER, Trait } from "../gl/hull-shader.ts";
import { Material, PLAIN } from "../gl/material.ts";
import type { Mesh, Surface } from "../gl/surface.ts";
import { Transform } from "../gl/transform.ts";
import { Quads } from "../quads.ts";
import { addFaces, KEEL, type Storey, traitsOf } from "./faces.ts";
import { addBlock, blocksOn, stepsOf } from "./growth.ts";
import type { Survey } from "./survey.ts";

/** A geometry holds at most 65,535 vertices, and no cell or flight of stairs adds more than the remainder. */
const ENOUGH_VERTICES = 63_000;
const PLAIN_STEPS = 0x8088a6;

interface Glowing {
  readonly at: Point;
  readonly floor: number;
  readonly height: number;
  readonly color: number;
}

/** The meshes for one square of the level, on all its floors. A chunk is usually one draw call. */
export class Chunk {
  private readonly surface: Surface;
  private readonly geometries: Phaser.GameObjects.Geometry3D[] = [];
  private readonly glowing: Glowing[] = [];
  private meshes: Mesh[] | undefined;
  private boxes: Box[] = [];
  private quads = new Quads();

  constructor(surface: Surface, survey: Survey, square: Rect, inside: boolean) {
    this.surface = surface;
    const cells = cellsIn(square);
    for (const { tier } of survey.floors.all) {
      const [storey, below] = [survey.storeyOf(tier) as Storey, survey.storeyOf(tier - 1)];
      for (const cell of cells) this.addCell(survey, storey, below, cell, inside);
      this.addStairs(survey, storey, square);
    }
    this.seal(1);
  }

  /** A hidden chunk costs no draw call. */
  show(shown: boolean): void {
    if (shown === (this.meshes !== undefined)) return;
    for (const mesh of this.meshes ?? []) mesh.destroy();
    for (const box of this.boxes) box.remove();
    this.meshes = shown ? this.geometries.map((geometry) => this.surface.addShaded(geometry, HULL_SHADER)) : undefined;
    this.boxes = shown ? this.glowing.map((one) => this.glow(one)) : [];
  }

  destroy(): void {
    this.show(false);
    for (const geometry of this.geometries) this.surface.retire(geometry);
  }

  private addCell(survey: Survey, storey: Storey, below: Storey | undefined, cell: Point, inside: boolean): void {
    const { x, y } = cell;
    const tile = survey.tileAt(storey.tier, x, y);
    if (!tile || (tile.color === undefined && tile.parts.size === 0 && !(inside && storey.isStairs(x, y)))) return;
    const floorAt = (east: number, south: number) => storey.rise + storey.landAt(east, south);
    if (tile.glow && tile.color !== undefined)
      this.glowing.push({ at: cell, floor: floorAt(x + 0.5, y + 0.5), height: tile.height, color: tile.color });
    addFaces(this.quads, storey, below, cell, inside);
    if (tile.parts.size > 0) {
      const traits = traitsOf(storey, below, x, y) | Trait.growth;
      for (const block of blocksOn(tile, x, y, (east, south) => survey.tileAt(storey.tier, east, south)))
        addBlock(this.quads, block, storey.index, traits, floorAt);
    }
    this.seal(ENOUGH_VERTICES);
  }

  private addStairs({ world, floors }: Survey, storey: Storey, square: Rect): void {
    for (const flight of world.part(flights).all) {
      if (flight.tier !== storey.tier || !contains(square, flight)) continue;
      const color = storey.columnAt(flight.x, flight.y)?.color ?? PLAIN_STEPS;
      const traits = Trait.growth | Trait.stairs | (storey.isOpenAir(flight.x, flight.y) ? Trait.outdoors : 0);
      for (const step of stepsOf(flight, Math.min(16, floors.riseOf(flight.tier + 1) - storey.rise), color))
        addBlock(this.quads, step, storey.index, traits, (x, y) => storey.rise + storey.landAt(x, y));
      this.seal(ENOUGH_VERTICES);
    }
  }

  /** Makes a geometry from the gathered quads, if they have at least `vertices` vertices. */
  private seal(vertices: number): void {
    if (this.quads.colors.length < vertices) return;
    this.geometries.push(new Phaser.GameObjects.Geometry3D(...this.quads.lists));
    this.quads = new Quads();
  }

  private glow({ at: { x, y }, floor, height, color }: Glowing): Box {
    return this.surface.boxes.plain
      .add()
      .setShape([0.5, (height - KEEL) / 2, 0.5], [1, height + KEEL, 1])
      .setColor(color, 0.3)
      .setFinish(Material.loose, PLAIN)
      .setFidget({ spin: 0, bob: 0, pulse: 0.8, phase: 0.9 * x })
      .place(new Transform().put(x, floor, y, 0));
  }
}
