// Decompresses untrusted data, up to a size limit.
import type { Gunzip, Inflate } from "fflate";

/** A chunk can grow at most a thousandfold, so feeding small chunks lets decompression stop near the limit. */
const SIP_BYTES = 1024;

export function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const piece of pieces) {
    all.set(piece, at);
    at += piece.length;
  }
  return all;
}

/** Returns undefined if the output exceeds `maxBytes`. Throws if the data is damaged. */
export function unpacked(bytes: Uint8Array, stream: Gunzip | Inflate, most: number): Uint8Array | undefined {
  const pieces: Uint8Array[] = [];
  let size = 0;
  stream.ondata = (piece) => {
    size += piece.length;
    pieces.push(piece);
  };
  for (let at = 0; at < bytes.length && size <= most; at += SIP_BYTES)
    stream.push(bytes.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= bytes.length);
  return size <= most ? joined(pieces) : undefined;
}
