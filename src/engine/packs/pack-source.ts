import type { OptionValues } from "../script/option-values.ts";
import type { PackAssets } from "../script/pack-asset.ts";

/** A pack's text and the facts of its binary files, independent of any file system. This is the loader's input. */
export interface PackSource extends PackAssets {
  /** Where the pack came from, such as its folder. Messages put this before a file's path. */
  readonly root: string;
  /**
   * Paths are inside the pack, with forward slashes. A file that only looks like content is listed too, so that the
   * loader can warn of it, but its text is no more than its first key.
   */
  readonly files: readonly { readonly path: string; readonly text: string }[];
  /** The values that are chosen for this pack's own options of scope `game`. One that does not fit is not used. */
  readonly options?: OptionValues;
  /** Failures in reading the pack or decoding its files. The loader reports each as an error. */
  readonly flaws?: readonly PackReadError[];
}

export interface PackReadError {
  /** Absent if the pack as a whole could not be read. */
  readonly path?: string;
  readonly line?: number;
  readonly column?: number;
  readonly message: string;
}

export const MANIFEST = "mod.yaml";

/** The names that a manifest may have. Where a folder has several, the first counts and the others are content. */
export const MANIFEST_NAMES = [MANIFEST, "mod.yml", "mod.json"];

export function isManifestName(name: string): boolean {
  return MANIFEST_NAMES.includes(name.toLowerCase());
}

export function manifestIn({ files }: PackSource): PackSource["files"][number] | undefined {
  return MANIFEST_NAMES.flatMap((name) => files.filter(({ path }) => path.toLowerCase() === name))[0];
}

/** Whether a file or folder of this name is passed over, with all that is in it. */
export function isHidden(name: string): boolean {
  return name.startsWith(".") || name === "__MACOSX" || name === "node_modules";
}

/** Whether the loader reads this file: the manifest, a content file or a translation. */
export function isPackText(path: string): boolean {
  return /\.(ya?ml|json|ftl)$/i.test(path) && !path.split("/").some(isHidden);
}

export function isTranslation(path: string): boolean {
  return /\.ftl$/i.test(path) && isPackText(path);
}

export type AssetKind = "audio" | "picture" | "model";

/** The kind of binary file that a path's ending stands for, if any. */
export function assetKindOf(path: string): AssetKind | undefined {
  if (/\.(ogg|mp3|wav)$/i.test(path)) return "audio";
  if (/\.(png|jpe?g|jfif|gif|webp)$/i.test(path)) return "picture";
  return /\.vox$/i.test(path) ? "model" : undefined;
}

/** Whether a file is of a kind that `assets` may list. */
export function isPackAsset(path: string): boolean {
  return assetKindOf(path) !== undefined && !path.split("/").some(isHidden);
}

export function isPackAudio(path: string): boolean {
  return assetKindOf(path) === "audio" && isPackAsset(path);
}

/** Whether a file is a picture or a model. Such a file belongs to its pack only if the pack's YAML names it. */
export function isPackArt(path: string): boolean {
  return assetKindOf(path) !== "audio" && isPackAsset(path);
}

export function fileLabel({ root }: PackSource, path: string): string {
  return `${root.replace(/[\\/]+$/, "")}/${path}`;
}
