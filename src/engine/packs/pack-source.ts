import type { OptionValues } from "../script/option-values.ts";

/** A pack's files as text, independent of any file system. This is the loader's input. */
export interface PackSource {
  /** Where the pack came from, such as its folder. Messages put this before a file's path. */
  readonly root: string;
  /**
   * Paths are inside the pack, with forward slashes. A file that only looks like content is listed too, so that the
   * loader can warn of it, but its text is no more than its first key.
   */
  readonly files: readonly { readonly path: string; readonly text: string }[];
  /** The paths of the pack's audio files and of its icon, which the client fetches separately. */
  readonly assets?: readonly string[];
  /** Under `hulljack dev`, the time when the pack's audio last changed on disk, so that a page fetches it again. */
  readonly audioChangedAt?: number;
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

export function isPackAudio(path: string): boolean {
  return /\.(ogg|mp3|wav)$/i.test(path) && !path.split("/").some(isHidden);
}

export function isPackImage(path: string): boolean {
  return /\.(png|jpe?g|gif|webp)$/i.test(path) && !path.split("/").some(isHidden);
}

/** Whether a file is of a kind that `assets` may list. */
export function isPackAsset(path: string): boolean {
  return isPackAudio(path) || isPackImage(path);
}

/** The path of the picture that the manifest names as its `icon`. */
export function iconOf({ assets }: PackSource): string | undefined {
  return assets?.find(isPackImage);
}

export function fileLabel({ root }: PackSource, path: string): string {
  return `${root.replace(/[\\/]+$/, "")}/${path}`;
}
