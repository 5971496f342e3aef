// Writes MagicaVoxel files for tests.

export const int = (...values) => Buffer.from(Int32Array.from(values).buffer);
const string = (text) => Buffer.concat([int(text.length), Buffer.from(text)]);
const dictionary = (entries = {}) =>
  Buffer.concat([int(Object.keys(entries).length), ...Object.entries(entries).flat().map(String).map(string)]);

export function chunk(id, ...pieces) {
  const content = Buffer.concat(pieces);
  return Buffer.concat([Buffer.from(id), int(content.length, 0), content]);
}

export function vox(...chunks) {
  const children = Buffer.concat(chunks.flat());
  return Buffer.concat([Buffer.from("VOX "), int(150), Buffer.from("MAIN"), int(0, children.length), children]);
}

/** Each voxel is `[x, y, z, index]`. */
export const shape = (size, voxels) => [
  chunk("SIZE", int(...size)),
  chunk("XYZI", int(voxels.length), Buffer.from(voxels.flat())),
];

/** The first colour has the index 1. */
export const rgba = (...colors) =>
  chunk(
    "RGBA",
    Buffer.from(Array.from({ length: 256 }, (_, at) => colors[at] ?? 0).flatMap((c) => [c >> 16, c >> 8, c, 255])),
  );

export const transformNode = (id, child, keys = [{}], { layer = -1, ...attributes } = {}) =>
  chunk("nTRN", int(id), dictionary(attributes), int(child, -1, layer, keys.length), ...keys.map(dictionary));
export const groupNode = (id, children) => chunk("nGRP", int(id), dictionary(), int(children.length, ...children));
/** Each key is `[shape, frame]`. */
export const shapeNode = (id, ...keys) =>
  chunk(
    "nSHP",
    int(id),
    dictionary(),
    int(keys.length),
    ...keys.flatMap(([model, _f = 0]) => [int(model), dictionary({ _f })]),
  );
export const layer = (id, attributes) => chunk("LAYR", int(id), dictionary(attributes), int(-1));
export const material = (index, properties) => chunk("MATL", int(index), dictionary(properties));
