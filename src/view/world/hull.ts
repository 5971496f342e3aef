import Phaser from "phaser";
import type { Point } from "../../core/point.ts";
import { rooms } from "../../features/places/prefabs.ts";
import { room } from "../../features/places/room.ts";
import type { TileLook } from "../../features/places/tiles.ts";
import type { World } from "../../runtime/world.ts";
import { gridOf } from "../../space/cells.ts";
import { Flag, type Grid } from "../../space/grid.ts";
import { blend } from "../palette.ts";
import { addCeilings, type Column, facesOf, KEEL } from "./faces.ts";
import { HULL_SHADER } from "./gl/hull-shader.ts";
import { Material, type Mesh, STILL, setFidget, setMaterial } from "./gl/material.ts";
import type { Surface } from "./gl/surface.ts";

/** Cells across one mesh, which is one draw call. Even with six faces to a cell it is within 65,535 vertices. */
const CHUNK = 48;

/** The colour of each cell's room, by index. */
function roomColors(world: World, grid: Grid): Map<number, number> {
  const colors = new Map<number, number>();
  for (const agent of [...world.having(room)].reverse()) {
    const { prefab, x, y, width, height } = agent.need(room).state;
    const color = world.game.content.all(rooms).get(prefab ?? "")?.color;
    if (color === undefined) continue;
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) colors.set(row * grid.width + column, color);
    }
  }
  return colors;
}

/** The meshes of a world's cells. */
export class Hull {
  private readonly surface: Surface;
  private readonly grid: Grid;
  private readonly roofed: boolean;
  private readonly colors: Map<number, number>;
  private readonly chunks = new Map<string, () => void>();
  private readonly stale = new Map<string, Point>();

  constructor(surface: Surface, world: World, roofed: boolean) {
    this.roofed = roofed;
    this.surface = surface;
    this.grid = gridOf(world);
    this.colors = roomColors(world, this.grid);
    for (let y = 0; y < this.grid.height; y += CHUNK) for (let x = 0; x < this.grid.width; x += CHUNK) this.spoil(x, y);
  }

  /** A cell's faces and edges depend on its neighbours, which may be in other chunks. */
  cellChanged({ x, y }: Point): void {
    for (const dy of [-1, 1]) for (const dx of [-1, 1]) this.spoil(x + dx, y + dy);
  }

  update(): void {
    for (const [key, corner] of this.stale) {
      this.chunks.get(key)?.();
      this.chunks.set(key, this.build(corner));
    }
    this.stale.clear();
  }

  destroy(): void {
    for (const free of this.chunks.values()) free();
  }

  private spoil(x: number, y: number): void {
    const corner = { x: Math.floor(x / CHUNK) * CHUNK, y: Math.floor(y / CHUNK) * CHUNK };
    this.stale.set(`${corner.x},${corner.y}`, corner);
  }

  private tileAt(x: number, y: number): TileLook | undefined {
    return this.grid.cellAt(x, y)?.kind as TileLook | undefined;
  }

  private columnAt(x: number, y: number): Column | undefined {
    const tile = this.tileAt(x, y);
    if (tile?.color === undefined || tile.glow) return undefined;
    const height = this.grid.cellAt(x, y)?.height ?? 0;
    if (tile.flags & Flag.solid) return { height, color: tile.color };
    // A faint chequer gives the floor a grain.
    const color = this.colors.get(y * this.grid.width + x) ?? tile.color;
    return { height, color: blend(color, 0, (x + y) % 2 === 0 ? 0.045 : 0) };
  }

  private glowingIn(corner: Point): Mesh[] {
    const meshes: Mesh[] = [];
    for (let y = corner.y; y < corner.y + CHUNK; y++) {
      for (let x = corner.x; x < corner.x + CHUNK; x++) {
        const tile = this.tileAt(x, y);
        if (!tile?.glow || tile.color === undefined) continue;
        const height = this.grid.cellAt(x, y)?.height ?? 0;
        const mesh = this.surface.addMesh(x + 0.5, (height - KEEL) / 2, y + 0.5, "plain");
        mesh
          .setSize(1, height + KEEL, 1)
          .setTint(tile.color)
          .setGlow(0.3);
        meshes.push(setFidget(setMaterial(mesh, Material.loose), { ...STILL, pulse: 0.8, phase: 0.9 * x }));
      }
    }
    return meshes;
  }

  /** Returns the function that frees what it built. */
  private build(corner: Point): () => void {
    const relief = (x: number, y: number) => this.columnAt(x, y);
    const quads = facesOf(relief, corner, CHUNK);
    if (this.roofed) addCeilings(quads, relief, corner, CHUNK);
    const meshes = this.glowingIn(corner);
    const geometry = quads.colors.length > 0 ? new Phaser.GameObjects.Geometry3D(...quads.lists) : undefined;
    if (geometry) meshes.push(this.surface.addShaded(geometry, HULL_SHADER));
    return () => {
      for (const mesh of meshes) mesh.destroy();
      if (geometry) this.surface.retire(geometry);
    };
  }
}
