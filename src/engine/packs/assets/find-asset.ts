// Looks up the file that a line of YAML names among a pack's assets.
import type { PackAsset, PackAssets } from "../../script/pack-asset.ts";
import { isHiddenPath } from "../file-kinds.ts";
import { type AssetKind, assetKindOf } from "../pack-source.ts";
import { normalizePath, PathIndex } from "./asset-paths.ts";

const KIND_RULES: Readonly<Record<AssetKind, string>> = {
  picture: "A picture is a .png, .jpg, .gif or .webp file.",
  model: "A model is a .vox file, as MagicaVoxel saves it.",
  audio: "Audio is an .ogg, .mp3 or .wav file.",
};

const NO_ASSETS: readonly PackAsset[] = [];

/** A cache, since a pack may name thousands of files. */
const indexes = new WeakMap<readonly PackAsset[], PathIndex<PackAsset>>();

/** Gives the asset, or else the message for the line that names it. */
export function findAsset(pack: PackAssets, written: string, kind: AssetKind): PackAsset | { message: string } {
  const { assets = NO_ASSETS, unusableFiles } = pack;
  const path = normalizePath(written);
  if (/^([a-z][a-z+]*:[\\/]|data:|\.\.\/|~\/)/i.test(path))
    return {
      message: `\`${written}\` is outside this pack. Copy the file in, and give its path from beside mod.yaml.`,
    };
  if (path === "") return { message: `This needs the path of a file. ${KIND_RULES[kind]}` };
  if (isHiddenPath(path))
    return { message: `\`${written}\` is not read, because a name in its path is hidden. Rename or move it.` };
  if (/\.\w+$/.test(path) && assetKindOf(path) !== kind)
    return { message: `\`${written}\` is not a kind of file that can be used here. ${KIND_RULES[kind]}` };
  const unusable = unusableFiles?.find((file) => file.path === path);
  if (unusable) return unusable;
  const index = indexes.get(assets) ?? new PathIndex(assets);
  indexes.set(assets, index);
  return index.find(path) ?? { message: index.whyMissing(path, (other) => assetKindOf(other) === kind) };
}
