import potpack from "potpack";
import { AppendOnlyTable } from "./data-table.ts";
import { halved, hasHoles, MIP_LEVELS, offsetOfMip, sizeWithMips, withHardEdges } from "./mip-chain.ts";
import type { Pixels, TextureImage } from "./part-assets.ts";

/** Every GPU that can run the game takes a texture of this size. */
export const MAX_ATLAS_SIDE = 4096;

interface AtlasEntry {
  readonly id: string;
  readonly slot: number;
  users: number;
  image: TextureImage | undefined;
  hasHoles: boolean;
  /** The image at its full size, and then halved again and again. They are made when they are first needed. */
  levels: Pixels[];
}

/** An image's place in the atlas. `firstLevel` is above 0 for an image that had to be shrunk to fit. */
interface Placement {
  readonly entry: AtlasEntry;
  readonly firstLevel: number;
  readonly w: number;
  readonly h: number;
  x?: number;
  y?: number;
}

export interface AtlasLayout {
  readonly width: number;
  readonly height: number;
  readonly pieces: readonly { readonly x: number; readonly y: number; readonly pixels: Pixels }[];
}

function levelOf({ levels }: AtlasEntry, level: number): Pixels {
  while (levels.length <= level) levels.push(halved(levels.at(-1) as Pixels));
  return levels[level] as Pixels;
}

/** Places the images, after halving the largest of them as often as is needed for all to fit. */
function pack(entries: readonly AtlasEntry[], maxSide: number) {
  for (let longestSide = maxSide; ; longestSide /= 2) {
    const placements = entries.map((entry): Placement => {
      const { width, height } = levelOf(entry, 0);
      const firstLevel = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / longestSide)));
      return { entry, firstLevel, ...sizeWithMips(levelOf(entry, firstLevel)) };
    });
    const { w, h } = potpack(placements);
    if (Math.max(w, h) <= maxSide || longestSide <= 1) return { placements, width: w, height: h, longestSide };
  }
}

/**
 * The layout of the one texture that holds every image on a part or a tile. A mesh refers to an image by its slot, which
 * stays the same when the image arrives, changes or moves. Slot 0 means no image.
 */
export class TextureAtlas {
  /** For each slot, the image's x, y, width and height in pixels. The height is negative for a smooth image. */
  readonly regions = new AppendOnlyTable();
  /** This is replaced whenever anything in it changes. */
  layout: AtlasLayout = { width: 1, height: 1, pieces: [] };
  private readonly entries = new Map<string, AtlasEntry>();
  private readonly bySlot: (AtlasEntry | undefined)[] = [];
  private hasNewEntries = false;
  private lastWarning = "";

  constructor(
    private readonly warn: (message: string) => void,
    private readonly maxSide = MAX_ATLAS_SIDE,
  ) {}

  /** Returns an image's slot, which is valid until `release` has been called as often as this. */
  retain(id: string): number {
    let entry = this.entries.get(id);
    if (!entry) {
      let slot = 1;
      while (this.bySlot[slot]) slot++;
      entry = { id, slot, users: 0, image: undefined, hasHoles: false, levels: [] };
      this.entries.set(id, entry);
      this.bySlot[slot] = entry;
      this.hasNewEntries = true;
    }
    entry.users++;
    return entry.slot;
  }

  /** An image with no users stays until assets next change, so that a part which comes and goes costs no upload. */
  release(id: string): void {
    (this.entries.get(id) as AtlasEntry).users--;
  }

  slotOf(id: string): number {
    return this.entries.get(id)?.slot ?? 0;
  }

  hasHoles(id: string): boolean {
    return this.entries.get(id)?.hasHoles ?? false;
  }

  /** Looks the images up, if any is new or `haveAssetsChanged`, and lays them out again if that changed anything. */
  update(imageOf: (id: string) => TextureImage | undefined, haveAssetsChanged: boolean): void {
    if (!haveAssetsChanged && !this.hasNewEntries) return;
    this.hasNewEntries = false;
    let isStale = false;
    for (const entry of this.entries.values()) {
      if (entry.users === 0 && haveAssetsChanged) {
        this.entries.delete(entry.id);
        this.bySlot[entry.slot] = undefined;
        isStale = true;
        continue;
      }
      const image = imageOf(entry.id);
      if (image?.pixels === entry.image?.pixels && image?.smooth === entry.image?.smooth) continue;
      entry.image = image;
      entry.hasHoles = image !== undefined && hasHoles(image.pixels);
      entry.levels = image ? [withHardEdges(image.pixels)] : [];
      isStale = true;
    }
    if (isStale) this.layOut();
  }

  private layOut(): void {
    const arrived = [...this.entries.values()].filter(({ image }) => image);
    const { placements, width, height, longestSide } = pack(arrived, this.maxSide);
    const regions = new Float32Array(4 * this.bySlot.length);
    const pieces = placements.flatMap(({ entry, firstLevel, x = 0, y = 0 }) => {
      const largest = levelOf(entry, firstLevel);
      regions.set([x, y, largest.width, entry.image?.smooth ? -largest.height : largest.height], 4 * entry.slot);
      return Array.from({ length: MIP_LEVELS + 1 }, (_, level) => {
        const [right, down] = offsetOfMip(largest, level);
        return { x: x + right, y: y + down, pixels: levelOf(entry, firstLevel + level) };
      });
    });
    this.regions.clear();
    this.regions.append(regions);
    this.layout = { width: Math.max(1, width), height: Math.max(1, height), pieces };
    this.warnOfShrinking(placements, longestSide);
  }

  private warnOfShrinking(placements: readonly Placement[], longestSide: number): void {
    const shrunk = placements.filter(({ firstLevel }) => firstLevel > 0).map(({ entry }) => entry.id);
    const message = `The textures in use do not fit in ${this.maxSide} by ${this.maxSide} pixels, so these are drawn with at most ${longestSide} pixels a side: ${shrunk.sort().join(", ")}.`;
    if (shrunk.length === 0 || message === this.lastWarning) return;
    this.lastWarning = message;
    this.warn(message);
  }
}
