// The generator `ground`, which makes open land with buildings, trails and an optional ravine.

import { cellsIn, contains, floodFill, grown, indexIn, middleOf, plus } from "../../engine/core/cell-geometry.ts";
import type { Point } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { RELIEF_METRES, reliefSpan } from "../../engine/space/floors.ts";
import { GenerationFailed, retryGeneration } from "../../features/levels/generation/generation-failed.ts";
import { assembleLayout, type LevelAssembly, type LevelPart } from "../../features/levels/generation/level-assembly.ts";
import { LevelDraft } from "../../features/levels/generation/level-draft.ts";
import { noiseThreshold, valueNoise } from "../../features/levels/generation/noise.ts";
import { defineGenerator } from "../../features/levels/generator.ts";
import { markPatrol } from "../../features/levels/population/guards.ts";
import { type Building, draftBuilding } from "./building.ts";
import { fenceYards, layTrails, placeBuildings } from "./plots.ts";
import { cutRavine, EDGE_CELLS, noRavine } from "./ravine.ts";
import { type GroundDesign, groundKeys, type LandSettings } from "./settings.ts";

const TRIES = 20;
const METRES_BETWEEN_HILLS = 44;
const METRES_BETWEEN_PATROLS = 13;

/** Drafts bare ground, inside a ragged border that nobody can cross. */
function draftSurface(design: GroundDesign, random: Random): LevelDraft {
  const { land } = design;
  const surface = new LevelDraft(design, land, []);
  const ragged = valueNoise(land, 6, random);
  for (const cell of cellsIn(land)) {
    const inland = Math.min(cell.x, cell.y, land.width - 1 - cell.x, land.height - 1 - cell.y);
    if (inland < EDGE_CELLS && inland < EDGE_CELLS * (0.4 + 0.6 * ragged(cell.x, cell.y)))
      surface.paintNonFloor(cell, land.tiles.edge);
    else surface.paintFloor(cell, land.tiles.ground);
  }
  return surface;
}

/**
 * Drawing a random number for every cell would be slow, so the numbers repeat, over an area larger than a screen shows.
 */
const RANDOM_TILE_SIZE = { across: 97, down: 89 };

function growCover(surface: LevelDraft, land: LandSettings, random: Random): void {
  for (const { tile, solid, share, patch, density } of land.cover.values()) {
    const noise = valueNoise(land, patch, random);
    const level = noiseThreshold(noise, land, share);
    const dice = valueNoise({ width: RANDOM_TILE_SIZE.across - 1, height: RANDOM_TILE_SIZE.down - 1 }, 1, random);
    for (let index = 0; index < surface.tiles.length; index++) {
      const cell = { x: index % land.width, y: Math.floor(index / land.width) };
      if (surface.tiles[index] !== land.tiles.ground) continue;
      if (dice(cell.x % RANDOM_TILE_SIZE.across, cell.y % RANDOM_TILE_SIZE.down) >= density) continue;
      if (noise(cell.x, cell.y) <= level) continue;
      if (!solid) surface.paint(cell, tile);
      else if (surface.isFree(cell)) surface.paintNonFloor(cell, tile);
    }
  }
}

/** Generates the heights of the hills, which are flattened under each building. */
function raiseHills(land: LandSettings, buildings: readonly Building[], random: Random): number[] {
  const noise = valueNoise(land, METRES_BETWEEN_HILLS, random);
  const corners = cellsIn({ width: reliefSpan(land.width), height: reliefSpan(land.height) });
  return corners.map((corner) => {
    const at = plus({ x: 0, y: 0 }, corner, RELIEF_METRES);
    const host = buildings.find(({ extent }) => contains(grown(extent, RELIEF_METRES), at));
    const { x, y } = host ? middleOf(host.extent) : at;
    return Math.round(16 * land.hills * noise(x, y)) / 16;
  });
}

/**
 * Places loot and patrol points, only on cells that can be walked to from `from`. Returns a function that tests whether
 * a cell is reachable.
 */
function populate(draft: LevelDraft, from: Point, where: "land" | "ravine", design: GroundDesign, random: Random) {
  const steps = floodFill(draft, [from], (index) => draft.floor[index] === true);
  const isReached = (cell: Point) => (steps[indexIn(draft, cell)] ?? -1) >= 0;
  const free = cellsIn(draft).filter((cell) => isReached(cell) && draft.isFree(cell));
  const bare = [...free];
  for (const [name, { source, count }] of [...design.land.strewn].filter(([, strewn]) => strewn.where === where)) {
    for (let left = count; left > 0; left--) {
      const [cell] = bare.splice(random.below(Math.max(1, bare.length)), 1);
      if (!cell)
        throw new GenerationFailed(`too little of the ${where} is bare and can be reached, to strew \`${name}\` on`);
      draft.place(cell, { role: "furniture", source, facing: 90 * random.below(4) });
    }
  }
  const pitch = where === "land" ? METRES_BETWEEN_PATROLS : 4;
  const posts = free.filter(({ x, y }) => x % pitch === 0 && y % METRES_BETWEEN_PATROLS === 0);
  for (const cell of posts) if (design.patrol_point) markPatrol(draft, cell, design.patrol_point);
  return isReached;
}

function tryGround(design: GroundDesign, drafted: readonly Building[], random: Random): LevelAssembly {
  const { land, depth, tiles } = design;
  const surface = draftSurface(design, random);
  const bed = new LevelDraft(design, land, []);
  const ravine = land.ravine ? cutRavine(surface, bed, land, land.ravine, random) : noRavine(land);
  const buildings = placeBuildings(drafted, land, ravine, random);
  for (const { walls } of buildings) for (const cell of cellsIn(walls)) surface.paintNonFloor(cell, tiles.space);
  layTrails(surface, buildings, ravine, land, random);
  fenceYards(surface, buildings, random);
  growCover(surface, land, random);
  const landings = ravine.landings.flat();
  const isReached = populate(surface, landings[0] as Point, "land", design, random);
  if (![...landings, ...buildings.flatMap(({ doorsteps }) => doorsteps)].every(isReached))
    throw new GenerationFailed("part of it cannot be reached");
  // The first placement on the ravine's bed is a ramp.
  if (land.ravine) populate(bed, bed.placements[0] as Point, "ravine", design, random);
  const outdoors = [bed, surface].map((draft, index): LevelPart => ({ draft, at: { x: 0, y: 0, tier: index - 1 } }));
  const parts = [...outdoors, ...buildings.flatMap((building) => building.parts)];
  const above = Array.from({ length: 1 + Math.max(...parts.map(({ at }) => at.tier)) }, (_, tier) => ({
    tier,
    rise: tier * land.storey,
    fill: tiles.space,
  }));
  return {
    width: land.width,
    height: land.height,
    entrance: (buildings.find(({ kind }) => kind.entrance) as Building).parts[0],
    parts,
    floors: [{ tier: -1, rise: -depth, fill: land.tiles.rock }, ...above],
    relief: raiseHills(land, buildings, random),
  };
}

const groundGenerator = defineGenerator("ground", {
  about: "Buildings on open land.",
  keys: groundKeys,
  generate(design, context) {
    const assembly = retryGeneration(TRIES, () => {
      const drafted = [...design.land.buildings].flatMap(([tag, kind]) =>
        Array.from({ length: kind.count }, () => draftBuilding(design, tag, kind, context)),
      );
      return tryGround(design, drafted, context.random);
    });
    return assembleLayout(assembly, context);
  },
});

export const groundFeature: Feature = { generators: [groundGenerator] };
