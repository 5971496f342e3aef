// Reads and validates the bodies of HTTP requests, none of which is trusted.
import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { Ajv, type ValidateFunction } from "ajv";
import { formatMegabytes, PACK_LIMITS } from "../../engine/packs/limits.ts";
import { isPackAsset } from "../../engine/packs/pack-source.ts";
import {
  MAX_EARLIER_KEYS,
  type PlayerCredentials,
  type RatedMatchKey,
  RoomError,
  type UploadHeader,
} from "../../net/transport.ts";

/** Room for a player's keys, when there are as many and as long as there may be. */
const MAX_JSON_BYTES = 8192;
const MAX_MODS = 64;

const text = (maxLength: number, minLength = 0) => ({ type: "string", minLength, maxLength });
const list = (items: object, maxItems: number) => ({ type: "array", items, maxItems });
const record = (needed: object, optional: object = {}) => ({
  type: "object",
  properties: { ...needed, ...optional },
  required: Object.keys(needed),
  additionalProperties: false,
});

const key = text(128, 1);
const who = record({ key, name: text(256) }, { earlierKeys: list(key, MAX_EARLIER_KEYS) });
const code = text(64);
const count = { type: "integer", minimum: 0 };
const path = text(PACK_LIMITS.pathCharacters);
const source = record(
  { root: path, files: list(record({ path, text: { type: "string" } }), PACK_LIMITS.files) },
  {
    assets: list(path, PACK_LIMITS.files),
    flaws: list(record({ message: text(4096) }, { path, line: count, column: count }), PACK_LIMITS.files),
  },
);

const ajv = new Ajv({ removeAdditional: true, meta: false, validateSchema: false });
export const isLookUp = ajv.compile<{ code: string }>(record({ code }));
export const isJoin = ajv.compile<{ who: PlayerCredentials; code: string }>(record({ who, code }));
export const isQuickMatch = ajv.compile<{ who: PlayerCredentials; contest?: RatedMatchKey }>(
  record({ who }, { contest: record({ mode: text(256), contentHash: text(64) }) }),
);
export const isLadder = ajv.compile<{ who: PlayerCredentials; contentHash: string }>(
  record({ who, contentHash: text(64) }),
);
export const isCreate = ajv.compile<{ who: PlayerCredentials; isPublic: boolean; hash?: string; bundled?: string[] }>(
  record({ who, isPublic: { type: "boolean" } }, { hash: text(64, 64), bundled: list(text(64), MAX_MODS) }),
);
const isUploadHeader = ajv.compile<UploadHeader>(
  record({ sources: list(source, MAX_MODS), audioSizes: list(count, PACK_LIMITS.files) }),
);

/** Checking the declared length is enough, because Node reads no more of a body than its request declares. */
export function declaredLengthOf({ headers }: IncomingMessage, most: number): number {
  const length = Number(headers["content-length"]);
  if (length <= most) return length;
  throw new RoomError("malformed", `This request must declare its length, which may be ${most} bytes at most.`);
}

export function bodyOf(request: IncomingMessage): Promise<Buffer> {
  return buffer(request).catch(() => Promise.reject(new RoomError("lost")));
}

function parsed<Body>(bytes: Buffer, isValid: ValidateFunction<Body>): Body {
  let value: unknown;
  try {
    value = JSON.parse(bytes.toString());
  } catch {
    throw new RoomError("malformed", "This is not JSON.");
  }
  if (isValid(value)) return value;
  throw new RoomError("malformed", ajv.errorsText(isValid.errors));
}

export async function jsonOf<Body>(request: IncomingMessage, isValid: ValidateFunction<Body>): Promise<Body> {
  declaredLengthOf(request, MAX_JSON_BYTES);
  return parsed(await bodyOf(request), isValid);
}

export const SOURCES_PART = "sources";

/**
 * Splits a mod upload into named parts: the pack sources as JSON under `SOURCES_PART`, and each audio file under
 * `INDEX/PATH`. Only a worker thread parses the YAML.
 */
export function splitUpload(upload: Buffer): Map<string, Buffer> {
  const end = upload.indexOf("\n");
  if (end < 0 || end > PACK_LIMITS.textBytes)
    throw new RoomError(
      "malformed",
      `A room's mods may have ${formatMegabytes(PACK_LIMITS.textBytes)} of text at most.`,
    );
  const { sources, audioSizes } = parsed(upload.subarray(0, end), isUploadHeader);
  const names = sources.flatMap(({ assets = [] }, index) => assets.map((path) => `${index}/${path}`));
  const parts = new Map<string, Buffer>([[SOURCES_PART, Buffer.from(JSON.stringify(sources))]]);
  let offset = end + 1;
  for (const [index, name] of names.entries()) {
    const start = offset;
    offset += audioSizes[index] ?? Number.NaN;
    parts.set(name, upload.subarray(start, offset));
  }
  if (offset !== upload.length || !names.every(isPackAsset))
    throw new RoomError("malformed", "The audio is not what the mods list.");
  return parts;
}
