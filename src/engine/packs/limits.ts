export const MEGABYTE = 1024 * 1024;

/** How large a pack may be. Each is far above real use, and docs/mod-files.md lists them. */
export const PACK_LIMITS = {
  /** Files of any kind in a folder or a zip. It may hold as many folders. */
  entries: 20_000,
  /** Content files, audio files, and the pictures and models that the YAML names. */
  files: 5_000,
  textFileBytes: MEGABYTE,
  textBytes: 4 * MEGABYTE,
  iconBytes: MEGABYTE / 2,
  /** The width and the height of the icon. */
  iconPixels: 2048,
  screenshots: 8,
  /** One picture or one model. */
  artFileBytes: 16 * MEGABYTE,
  /** The width and the height of a picture. */
  picturePixels: 4096,
  /** The pixels of all the pictures together, each of which takes four bytes once it is decoded. */
  pixels: 40_000_000,
  /** The filled voxels of all the models together. */
  voxels: 4_000_000,
  /** The filled and empty voxels of all the models together, each of which takes a byte once it is decoded. */
  volume: 100_000_000,
  /** The nodes of all the models' scenes together. A small file can use its nodes so often that walking them is slow. */
  sceneNodes: 500_000,
  /** All the files that are used, unzipped. A zip itself may be no larger. */
  bytes: 128 * MEGABYTE,
  /** Entries of maps and items of lists, as they are written, in all of a pack's files. */
  values: 250_000,
  nesting: 100,
  pathCharacters: 1024,
  keyCharacters: 1024,
  /** What all the aliases in a pack expand to. */
  aliasedValues: 100_000,
  aliasedCharacters: 4 * MEGABYTE,
} as const;

/** Rounds up, so that a size over a limit is never printed the same as the limit. */
export function formatMegabytes(bytes: number): string {
  return `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
}
