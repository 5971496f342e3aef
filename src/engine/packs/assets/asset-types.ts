// The value types that check a `PackSource`'s lists of binary files, when it comes from a recording or from a network.
import { Types } from "../../runtime/value.ts";
import { PACK_LIMITS } from "../limits.ts";
import { MODEL_LIMITS } from "../vox/voxel-bounds.ts";

const { boolean, count, integer, list, strippedRecord: record, textUpTo, tuple } = Types;

const path = textUpTo(PACK_LIMITS.pathCharacters);
const vector = tuple(integer, integer, integer);
const bounds = record({ min: vector, max: vector });
const colors = list(record({ index: count, color: count, glow: boolean, stored: count }), MODEL_LIMITS.colors);
const voxels = record({ frames: count, count, nodes: count, filled: bounds, canvas: bounds, colors });
const asset = record({ path, digest: textUpTo(64), size: count }, { width: count, height: count, voxels });

export const packAssetsMembers = {
  assets: list(asset, PACK_LIMITS.files),
  unusableFiles: list(record({ path, message: textUpTo(4096) }), PACK_LIMITS.entries + PACK_LIMITS.files),
};
