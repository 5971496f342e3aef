import type { AssetFacts } from "../../script/pack-asset.ts";
import { PACK_LIMITS } from "../limits.ts";
import { sizeOfBounds, withCommas } from "../vox/voxel-bounds.ts";
import type { FileFlaw } from "./picture-header.ts";

const TOTALS = [
  ["pixels", "pixels"],
  ["voxels", "voxels"],
  ["volume", "filled and empty voxels"],
] as const;

function formatMillions(count: number): string {
  return `${Math.ceil(count / 100_000) / 10} million`;
}

/**
 * A count of the pixels and voxels in one pack's files, which decide how much memory a page needs for them, and of the
 * nodes in its models' scenes, which decide how long they take to read.
 */
export class AssetBudget {
  private spent = { pixels: 0, voxels: 0, volume: 0 };
  private sceneNodes = 0;

  /** The flaw of every further model, once the pack's scenes are past their limit. Such a model need not be read. */
  get sceneFlaw(): FileFlaw | undefined {
    if (this.sceneNodes <= PACK_LIMITS.sceneNodes) return undefined;
    const most = withCommas(PACK_LIMITS.sceneNodes);
    return { flaw: `is past the limit of ${most} nodes in all the scenes of a pack. A node counts once for each use.` };
  }

  /** The scene of a file that is refused counts too, because it has been walked. */
  spendSceneNodes(nodes: number): void {
    this.sceneNodes += nodes;
  }

  /** Counts a file, or else gives the flaw of one that would take the pack past a limit. */
  spend({ width = 0, height = 0, voxels }: Partial<AssetFacts>): FileFlaw | undefined {
    this.spendSceneNodes(voxels?.nodes ?? 0);
    if (voxels && this.sceneFlaw) return this.sceneFlaw;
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
