// Decompresses untrusted data, up to a size limit.
import type { Gunzip, Inflate } from "fflate";

/** A chunk can grow at most a thousandfold, so feeding small chunks lets decompression stop near the limit. */
const CHUNK_BYTES = 1024;

export function concatBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const piece of pieces) {
    all.set(piece, at);
    at += piece.length;
  }
  return all;
}

/** Returns undefined if the output exceeds `maxBytes`. Throws if the data is damaged. */
export function decompress(bytes: Uint8Array, stream: Gunzip | Inflate, maxBytes: number): Uint8Array | undefined {
  const pieces: Uint8Array[] = [];
  let size = 0;
  stream.ondata = (piece) => {
    size += piece.length;
    pieces.push(piece);
  };
  for (let at = 0; at < bytes.length && size <= maxBytes; at += CHUNK_BYTES)
    stream.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  return size <= maxBytes ? concatBytes(pieces) : undefined;
}
