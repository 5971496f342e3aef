// Makes small picture files for tests.
import CRC32 from "crc-32";
import { zlibSync } from "fflate";

export function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeInt32BE(CRC32.buf(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A PNG from its parts. `rows` are the bytes of the pixel data before packing, with each row's filter byte. */
export function rawPng({ width, height, depth = 8, type = 6, interlace = 0, rows, packed, chunks = [] }) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, interlace]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    pngChunk("IHDR", header),
    ...chunks,
    pngChunk("IDAT", packed ?? zlibSync(Uint8Array.from(rows))),
    pngChunk("IEND", []),
  ]);
}

/** `colorAt(x, y)` gives 0xRRGGBBAA. */
export function png(width, height, colorAt = () => 0xff0000ff) {
  const rows = Buffer.alloc(height * (1 + 4 * width));
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) rows.writeUInt32BE(colorAt(x, y), y * (1 + 4 * width) + 1 + 4 * x);
  return rawPng({ width, height, rows });
}

/** Adds the EXIF data with which a camera says that a JPEG is to be turned a quarter clockwise. */
export function turnedByExif(jpeg) {
  const exif = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, "hex"), jpeg.subarray(2)]);
}

/** Real files of 3 by 2 pixels. */
export const PICTURES = Object.fromEntries(
  Object.entries({
    png: "iVBORw0KGgoAAAANSUhEUgAAAAMAAAACCAAAAAC4HznGAAAAEElEQVR4nGPkZGBgYmBgAAAAVwAN4yU7wgAAAABJRU5ErkJggg==",
    jpeg: "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAP//////////////////////////////////////////////////////////////////////////////////////wAALCAACAAMBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAA//EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AN//Z",
    gif: "R0lGODlhAwACAIEAAAkJCQAAAAAAAAAAACH5BAAKAAAALAAAAAADAAIAAAgGAAEIHBgQADs=",
    lossyWebp: "UklGRioAAABXRUJQVlA4IB4AAABQAQCdASoDAAIAAUAmJZwABAAAAP79ITntk7xAAAA=",
    losslessWebp: "UklGRhwAAABXRUJQVlA4TA8AAAAvAkAAAAcQTYj+ByKi/wEA",
    extendedWebp:
      "UklGRkYAAABXRUJQVlA4WAoAAAAQAAAAAgAAAQAAQUxQSAcAAAAAgICAgICAAFZQOCAYAAAAMAEAnQEqAwACAAFAJiWkAANwAP78yrAA",
  }).map(([kind, text]) => [kind, new Uint8Array(Buffer.from(text, "base64"))]),
);
