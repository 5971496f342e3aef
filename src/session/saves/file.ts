// A save as bytes: gzipped JSON, with a version and a checksum. Nothing that is read is used before it is checked here.
import { Ajv, type ValidateFunction } from "ajv";
import { Gunzip, gzipSync, strFromU8, strToU8 } from "fflate";
import { hashOf } from "../../core/hash.ts";
import { SNAPSHOT_VERSION } from "../../runtime/snapshot.ts";
import { LABEL_SCHEMA, SNAPSHOT_SCHEMA } from "../../runtime/snapshot-schema.ts";
import { Refusal } from "./refusal.ts";
import { MOST_SITTINGS, type Save } from "./save.ts";

const FORMAT = "hulljack save";
export const SAVE_VERSION = 1;
export const MOST_SAVE_BYTES = 64 * 1024 * 1024;
/** Unpacking goes by sips, each of which can grow a thousandfold at most, so that it can stop at the limit. */
const SIP_BYTES = 1024;

const text = { type: "string" };
const whole = { type: "integer" };
const SUMMARY = { seed: whole, mode: text, level: text, ticks: whole, crew: { type: "array", items: text } };
const WORDS = { id: text, values: { type: "array", items: { type: ["string", "number", "boolean", "null"] } } };
const words = { type: "object", required: Object.keys(WORDS), properties: WORDS };
const MEMBERS = {
  summary: { type: "object", required: Object.keys(SUMMARY), properties: { ...SUMMARY, words } },
  seat: whole,
  sittings: { type: "array", items: whole, maxItems: MOST_SITTINGS },
  contentHash: text,
  packs: { type: "array", items: LABEL_SCHEMA },
  tiles: { type: "object", additionalProperties: whole },
  snapshot: SNAPSHOT_SCHEMA,
};

function checksumOf(save: unknown): string {
  return hashOf(JSON.stringify(save ?? null));
}

export function writeSave(save: Save): Uint8Array {
  const body = JSON.stringify(save);
  const file = `{"format":"${FORMAT}","version":${SAVE_VERSION},"checksum":"${hashOf(body)}","save":${body}}`;
  return gzipSync(strToU8(file), { mtime: 0 });
}

function unpacked(bytes: Uint8Array, most: number): string {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) throw new Refusal("foreign", "it is not a Hulljack save");
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((piece) => {
    size += piece.length;
    if (size > most) throw new Refusal("large", `it unpacks to more than ${most} bytes`);
    pieces.push(piece);
  });
  for (let at = 0; at < bytes.length; at += SIP_BYTES)
    stream.push(bytes.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= bytes.length);
  return strFromU8(joined(pieces));
}

export function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const piece of pieces) {
    all.set(piece, at);
    at += piece.length;
  }
  return all;
}

function checkVersion(subject: string, version: unknown, known: number): void {
  if (typeof version === "number" && version > known)
    throw new Refusal("newer", `${subject} is of version ${version}, and this game reads version ${known}`);
  if (version !== known) throw new Refusal("damaged", `${subject} has no version that there has ever been`);
}

function checked(json: string): Save {
  const file: { format?: unknown; version?: unknown; checksum?: unknown; save?: Partial<Save> } | null =
    JSON.parse(json);
  if (file?.format !== FORMAT) throw new Refusal("foreign", "it is not a Hulljack save");
  checkVersion("it", file.version, SAVE_VERSION);
  if (file.checksum !== checksumOf(file.save)) throw new Refusal("damaged", "its checksum does not match");
  checkVersion("its snapshot", file.save?.snapshot?.version, SNAPSHOT_VERSION);
  const ajv = new Ajv({ strict: false });
  const isSave: ValidateFunction<Save> = ajv.compile({
    type: "object",
    required: Object.keys(MEMBERS),
    properties: MEMBERS,
  });
  if (!isSave(file.save)) throw new Refusal("damaged", ajv.errorsText(isSave.errors, { dataVar: "save" }));
  return file.save;
}

/** Throws a `Refusal` for anything but a whole save that this version can read. */
export function readSave(bytes: Uint8Array, mostBytes = MOST_SAVE_BYTES): Save {
  try {
    return checked(unpacked(bytes, mostBytes));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("damaged", "it was cut short, or changed");
  }
}
