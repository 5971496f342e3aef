// A save as bytes: gzipped JSON, with a version and a checksum. Nothing that is read is used before it is checked here.

import { Gunzip, gzipSync, strFromU8, strToU8 } from "fflate";
import { hashOf } from "../../engine/core/hash.ts";
import { SNAPSHOT_VERSION } from "../../engine/runtime/snapshot.ts";
import { mismatchOf } from "../../engine/runtime/value-checks.ts";
import { decompress } from "../decompress.ts";
import { type Save, saveType } from "./save.ts";
import { SaveOpenError } from "./save-open-error.ts";
import { upgradeSnapshot } from "./upgrade.ts";

const FORMAT = "hulljack save";
export const SAVE_VERSION = 2;
export const MAX_SAVE_BYTES = 64 * 1024 * 1024;

function checksumOf(save: unknown): string {
  return hashOf(JSON.stringify(save ?? null));
}

export function writeSave(save: Save): Uint8Array {
  const body = JSON.stringify(save);
  const file = `{"format":"${FORMAT}","version":${SAVE_VERSION},"checksum":"${hashOf(body)}","save":${body}}`;
  return gzipSync(strToU8(file), { mtime: 0 });
}

function decompressJson(bytes: Uint8Array, most: number): string {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) throw new SaveOpenError("foreign", "it is not a Hulljack save");
  const json = decompress(bytes, new Gunzip(), most);
  if (!json) throw new SaveOpenError("large", `it unpacks to more than ${most} bytes`);
  return strFromU8(json);
}

function checkVersion(subject: string, version: unknown, known: number): void {
  if (typeof version === "number" && version > known)
    throw new SaveOpenError("newer", `${subject} is of version ${version}, and this game reads version ${known}`);
  if (version !== known) throw new SaveOpenError("damaged", `${subject} has no version that there has ever been`);
}

/**
 * Version 1 listed the rooms that a game was played in, but not the ticks, so it cannot prove which saves it descends
 * from. Such a save starts a history of its own, named by its checksum so that every copy of the file has the same one.
 */
function fromVersion1(save: object, checksum: string): Partial<Save> {
  const { sittings: _, ...rest }: { sittings?: unknown } = save;
  return { ...rest, history: [{ id: checksum, from: 0 }] };
}

function parseSave(json: string): Save {
  const file: { format?: unknown; version?: unknown; checksum?: unknown; save?: Partial<Save> } | null =
    JSON.parse(json);
  if (file?.format !== FORMAT) throw new SaveOpenError("foreign", "it is not a Hulljack save");
  if (file.version !== 1) checkVersion("it", file.version, SAVE_VERSION);
  const checksum = checksumOf(file.save);
  if (file.checksum !== checksum) throw new SaveOpenError("damaged", "its checksum does not match");
  if (file.version === 1) file.save = fromVersion1(file.save ?? {}, checksum);
  upgradeSnapshot(file.save?.snapshot);
  checkVersion("its snapshot", file.save?.snapshot?.version, SNAPSHOT_VERSION);
  const wrong = mismatchOf(file.save, saveType);
  if (wrong) throw new SaveOpenError("damaged", `save${wrong}`);
  return file.save as Save;
}

/** Throws a `SaveOpenError` for anything but a complete save that this version can read. */
export function readSave(bytes: Uint8Array, mostBytes = MAX_SAVE_BYTES): Save {
  try {
    return parseSave(decompressJson(bytes, mostBytes));
  } catch (error) {
    throw error instanceof SaveOpenError ? error : new SaveOpenError("damaged", "it was cut short, or changed");
  }
}
