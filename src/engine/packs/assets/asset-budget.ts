import type { AssetFacts } from "../../script/pack-asset.ts";
import { PACK_LIMITS } from "../limits.ts";
import { sizeOfBounds } from "../vox/voxel-bounds.ts";
import type { FileFlaw } from "./picture-header.ts";

const TOTALS = [
  ["pixels", "pixels"],
  ["voxels", "voxels"],
  ["volume", "filled and empty voxels"],
] as const;

function formatMillions(count: number): string {
  return `${Math.ceil(count / 100_000) / 10} million`;
}

/** A count of the pixels and voxels in one pack's files, which decide how much memory a page needs for them. */
export class AssetBudget {
  private spent = { pixels: 0, voxels: 0, volume: 0 };

  /** Counts a file, or else gives the flaw of one that would take the pack past a limit. */
  spend({ width = 0, height = 0, voxels }: Partial<AssetFacts>): FileFlaw | undefined {
    const volume = voxels
      ? sizeOfBounds(voxels.filled).reduce((product, side) => product * Math.abs(side), voxels.frames)
      : 0;
    const totals = {
      pixels: this.spent.pixels + width * height,
      voxels: this.spent.voxels + (voxels?.count ?? 0),
      volume: this.spent.volume + volume,
    };
    for (const [key, unit] of TOTALS) {
      if (totals[key] <= PACK_LIMITS[key]) continue;
      const [total, most] = [totals[key], PACK_LIMITS[key]].map(formatMillions);
      return { flaw: `takes this pack to ${total} ${unit} in all, and the limit is ${most}.` };
    }
    this.spent = totals;
    return undefined;
  }
}
