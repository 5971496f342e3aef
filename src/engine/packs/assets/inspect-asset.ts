// Finds the facts of an audio file, a picture or a model, or the reason why it cannot be used.
import { strFromU8 } from "fflate";
import { Hasher } from "../../core/hash.ts";
import type { AssetFacts } from "../../script/pack-asset.ts";
import { formatMegabytes, PACK_LIMITS } from "../limits.ts";
import { assetKindOf } from "../pack-source.ts";
import { inspectVox } from "../vox/inspect-vox.ts";
import type { AssetBudget } from "./asset-budget.ts";
import { damagedPicture, type FileFlaw, readPictureHeader } from "./picture-header.ts";
import { pictureDamage } from "./picture-integrity.ts";

/** The flaw of a model has the number of `nodes` that were walked in finding it. */
export type Inspection = AssetFacts | (FileFlaw & { readonly nodes?: number });

const LFS_POINTER = "version https://git-lfs";

export function digestOf(bytes: Uint8Array): string {
  const hasher = new Hasher();
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) hasher.addNumber(view.getInt32(at, true));
  for (; at < bytes.length; at++) hasher.addNumber(view.getUint8(at));
  hasher.addNumber(bytes.length);
  return hasher.finish();
}

/** The flaw of a picture or a model that has too many bytes. Such a file is never read. */
export function sizeFlaw(size: number): FileFlaw | undefined {
  const most = PACK_LIMITS.artFileBytes;
  if (size <= most) return undefined;
  return { flaw: `is too large: ${formatMegabytes(size)}, and the limit is ${formatMegabytes(most)}.` };
}

/**
 * Checks a file against the limits, without decoding it. The file's ending says which kind it is
 * meant to be. Audio is not checked, because only a browser can decode it.
 */
export function inspectHeader(path: string, bytes: Uint8Array): Inspection {
  const kind = assetKindOf(path);
  const withFacts = (facts: object) => ({ digest: digestOf(bytes), size: bytes.length, ...facts });
  if (kind === "audio") return withFacts({});
  if (bytes.length === 0) return { flaw: "is empty. Export it again." };
  if (strFromU8(bytes.subarray(0, LFS_POINTER.length), true) === LFS_POINTER)
    return { flaw: "is a Git LFS pointer, and not the file itself. Run `git lfs pull`, or copy the real file here." };
  const found = sizeFlaw(bytes.length) ?? (kind === "model" ? inspectVox(bytes) : readPictureHeader(bytes));
  if ("flaw" in found) return found;
  return withFacts("voxels" in found ? { voxels: found.voxels } : { width: found.width, height: found.height });
}

/** As `inspectHeader`, but the file is also counted against its pack's budget, and a picture is checked to its end. */
export function inspectAsset(path: string, bytes: Uint8Array, budget: AssetBudget): Inspection {
  const facts: Inspection = (assetKindOf(path) === "model" && budget.sceneFlaw) || inspectHeader(path, bytes);
  if ("flaw" in facts) {
    budget.spendSceneNodes(facts.nodes ?? 0);
    return facts;
  }
  const overBudget = budget.spend(facts);
  if (overBudget || assetKindOf(path) !== "picture") return overBudget ?? facts;
  const header = readPictureHeader(bytes);
  const damage = "flaw" in header ? undefined : pictureDamage(bytes, header);
  return damage ? damagedPicture(damage) : facts;
}
