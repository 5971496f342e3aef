/** A pack as the edges hand it over: text, with no file system behind it. */
export interface PackSource {
  /** Where it came from, such as its folder. Messages put this before a file's path. */
  readonly root: string;
  /** Paths are inside the pack, with forward slashes. */
  readonly files: readonly { readonly path: string; readonly text: string }[];
  /** The paths of its audio files, which the view fetches for itself. */
  readonly assets?: readonly string[];
  /** Under `hulljack dev`: when its audio last changed on disk, so that a page fetches it again. */
  readonly audioChangedAt?: number;
  /** What went wrong between its bytes and its text. The loader reports each as an error. */
  readonly flaws?: readonly Flaw[];
}

export interface Flaw {
  /** Absent if the pack as a whole could not be read. */
  readonly path?: string;
  readonly line?: number;
  readonly column?: number;
  readonly message: string;
}

export const MANIFEST = "mod.yaml";

export function isHidden(name: string): boolean {
  return name.startsWith(".") || name === "__MACOSX";
}

/** Whether the loader reads this file: the manifest, a content file or a translation. */
export function isPackText(path: string): boolean {
  return /\.(ya?ml|json|ftl)$/i.test(path) && !path.split("/").some(isHidden);
}

export function isTranslation(path: string): boolean {
  return /\.ftl$/i.test(path) && isPackText(path);
}

export function isPackAsset(path: string): boolean {
  return /\.(ogg|mp3|wav)$/i.test(path) && !path.split("/").some(isHidden);
}

export function fileLabel({ root }: PackSource, path: string): string {
  return `${root.replace(/[\\/]+$/, "")}/${path}`;
}
