// Reads and validates the bodies of HTTP requests, none of which is trusted.

import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { AssetBudget } from "../../engine/packs/assets/asset-budget.ts";
import { packAssetsMembers } from "../../engine/packs/assets/asset-types.ts";
import { formatMegabytes, PACK_LIMITS } from "../../engine/packs/limits.ts";
import { isPackAsset } from "../../engine/packs/pack-source.ts";
import { Types, type ValueType } from "../../engine/runtime/value.ts";
import { mismatchOf } from "../../engine/runtime/value-checks.ts";
import type { PackAssets } from "../../engine/script/pack-asset.ts";
import { MAX_EARLIER_KEYS, RoomError } from "../../net/transport.ts";

/** Room for a player's keys, when there are as many and as long as there may be. */
const MAX_JSON_BYTES = 8192;
const MAX_MODS = 64;

/** Unknown keys are deleted, so that nothing unchecked is stored or passed on to other players. */
const { boolean, count, list, strippedRecord: record, text, textUpTo } = Types;

const key = textUpTo(128, 1);
const who = record({ key, name: textUpTo(256) }, { earlierKeys: list(key, MAX_EARLIER_KEYS) });
const id = textUpTo(64);
const path = textUpTo(PACK_LIMITS.pathCharacters);
const source = record(
  { root: path, files: list(record({ path, text }), PACK_LIMITS.files) },
  {
    ...packAssetsMembers,
    flaws: list(record({ message: textUpTo(4096) }, { path, line: count, column: count }), PACK_LIMITS.files),
  },
);

export const lookUpBody = record({ code: id });
export const joinBody = record({ who, code: id });
export const quickMatchBody = record(
  { who },
  { contest: record({ mode: textUpTo(256), contentHash: id }), optionsKey: id },
);
export const ladderBody = record({ who, contentHash: id });
export const createBody = record({ who, isPublic: boolean }, { hash: textUpTo(64, 64), bundled: list(id, MAX_MODS) });
const uploadHeader = record({ sources: list(source, MAX_MODS), assetSizes: list(count, PACK_LIMITS.files) });

/** Checking the declared length is enough, because Node reads no more of a body than its request declares. */
export function declaredLengthOf({ headers }: IncomingMessage, most: number): number {
  const length = Number(headers["content-length"]);
  if (length <= most) return length;
  throw new RoomError("malformed", `This request must declare its length, which may be ${most} bytes at most.`);
}

export function bodyOf(request: IncomingMessage): Promise<Buffer> {
  return buffer(request).catch(() => Promise.reject(new RoomError("lost")));
}

function parsed<Body>(bytes: Buffer, type: ValueType<Body>): Body {
  let value: unknown;
  try {
    value = JSON.parse(bytes.toString());
  } catch {
    throw new RoomError("malformed", "This is not JSON.");
  }
  const mismatch = mismatchOf(value, type);
  if (mismatch) throw new RoomError("malformed", `data${mismatch}`);
  return value as Body;
}

export async function jsonOf<Body>(request: IncomingMessage, type: ValueType<Body>): Promise<Body> {
  declaredLengthOf(request, MAX_JSON_BYTES);
  return parsed(await bodyOf(request), type);
}

/** A guest's page checks each file against what its pack says of it, so it is enough to check what the packs say. */
function checkAssetTotals({ assets = [] }: PackAssets): void {
  const budget = new AssetBudget();
  for (const asset of assets) {
    const over = budget.spend(asset);
    if (over) throw new RoomError("malformed", `${asset.path} ${over.flaw}`);
  }
}

export const SOURCES_PART = "sources";

/**
 * Splits a mod upload into named parts: the pack sources as JSON under `SOURCES_PART`, and each binary file under
 * `INDEX/PATH`. Only a worker thread parses the YAML.
 */
export function splitUpload(upload: Buffer): Map<string, Buffer> {
  const end = upload.indexOf("\n");
  if (end < 0 || end > PACK_LIMITS.textBytes)
    throw new RoomError(
      "malformed",
      `A room's mods may have ${formatMegabytes(PACK_LIMITS.textBytes)} of text at most.`,
    );
  const { sources, assetSizes } = parsed(upload.subarray(0, end), uploadHeader);
  sources.forEach(checkAssetTotals);
  const names = sources.flatMap(({ assets = [] }, index) => assets.map(({ path }) => `${index}/${path}`));
  const parts = new Map<string, Buffer>([[SOURCES_PART, Buffer.from(JSON.stringify(sources))]]);
  let offset = end + 1;
  for (const [index, name] of names.entries()) {
    const start = offset;
    offset += assetSizes[index] ?? Number.NaN;
    parts.set(name, upload.subarray(start, offset));
  }
  if (offset !== upload.length || !names.every(isPackAsset))
    throw new RoomError("malformed", "The files are not those that the mods list.");
  return parts;
}
