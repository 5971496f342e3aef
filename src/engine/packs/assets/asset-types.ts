// The value types that check a `PackSource`'s lists of binary files, when it comes from a recording or from a network.
import { Types, type ValueType } from "../../runtime/value.ts";
import type { PackAsset } from "../../script/pack-asset.ts";
import { PACK_LIMITS } from "../limits.ts";
import { MODEL_LIMITS } from "../vox/voxel-bounds.ts";

const { boolean, count, integer, list, strippedRecord: record, textUpTo } = Types;

const path = textUpTo(PACK_LIMITS.pathCharacters);
const bounds = record({ min: list(integer, 3), max: list(integer, 3) });
const colors = list(record({ index: count, color: count, glow: boolean, stored: count }), MODEL_LIMITS.colors);
const voxels = record({ frames: count, count, filled: bounds, canvas: bounds, colors });
const asset = record({ path, digest: textUpTo(64), size: count }, { width: count, height: count, voxels });

export const packAssetsMembers = {
  assets: list(asset as ValueType<unknown> as ValueType<PackAsset>, PACK_LIMITS.files),
  unusableFiles: list(record({ path, message: textUpTo(4096) }), PACK_LIMITS.entries + PACK_LIMITS.files),
};
