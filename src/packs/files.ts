// From the files of a folder or a zip to a pack, the same in Node and in the browser.
import { compareText } from "../core/order.ts";
import { megabytes, PACK_LIMITS } from "./limits.ts";
import { isPackAsset, isPackText, MANIFEST, type PackSource } from "./source.ts";
import { readText } from "./text.ts";

export { PACK_LIMITS };

export interface PackFile {
  /** With forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** What is known of a file before it is read. */
export interface ListedFile {
  readonly path: string;
  readonly size: number;
}

/** A pack cannot be read at all, so there is no line to point to. */
export class UnreadablePack extends Error {}

function isUsed({ path }: { readonly path: string }): boolean {
  return isPackText(path) || isPackAsset(path);
}

/** The folders around a pack, such as `thorns-main/thorns/`: those of a manifest that has all else beside it. */
export function wrapperOf(files: readonly { readonly path: string }[]): string {
  const paths = files.filter(isUsed).map(({ path }) => path);
  const manifests = paths.filter((path) => `/${path.toLowerCase()}`.endsWith(`/${MANIFEST}`));
  const folder = manifests.sort((a, b) => a.length - b.length)[0]?.slice(0, -MANIFEST.length) ?? "";
  return paths.every((path) => path.startsWith(folder)) ? folder : "";
}

export function checkEntryCount(count: number): void {
  if (count > PACK_LIMITS.entries)
    throw new UnreadablePack(`A pack's folder or zip may hold ${PACK_LIMITS.entries} files at most, of any kind.`);
}

export function checkSize(what: string, size: number, most: number): void {
  if (size > most)
    throw new UnreadablePack(`${what} is too large: ${megabytes(size)}, and the limit is ${megabytes(most)}.`);
}

/** The files that are worth reading, as they were given. Throws `UnreadablePack` if they are past a limit. */
export function filesToRead<Listed extends ListedFile>(listed: readonly Listed[]): Listed[] {
  const used = listed.filter(isUsed);
  const texts = used.filter(({ path }) => isPackText(path));
  const total = (files: readonly Listed[]) => files.reduce((sum, { size }) => sum + size, 0);
  if (used.length > PACK_LIMITS.files)
    throw new UnreadablePack(
      `This pack has ${used.length} content and audio files, and the limit is ${PACK_LIMITS.files}.`,
    );
  for (const { path, size } of texts) checkSize(`\`${path}\``, size, PACK_LIMITS.textFileBytes);
  checkSize("This pack's text", total(texts), PACK_LIMITS.textBytes);
  checkSize("This pack", total(used), PACK_LIMITS.bytes);
  return used;
}

/** macOS spells an accent in a file's name as two characters, and an editor types one. */
export function pathInPack(path: string, wrapper: string): string {
  return path.slice(wrapper.length).normalize("NFC");
}

/** A pack's content and audio, out of any wrapping folder. Throws `UnreadablePack` if they are past a limit. */
export function packFiles(files: readonly PackFile[]): PackFile[] {
  const used = filesToRead(files.map((file) => ({ ...file, size: file.bytes.length })));
  const wrapper = wrapperOf(used);
  return used
    .map(({ path, bytes }) => ({ path: pathInPack(path, wrapper), bytes }))
    .sort((a, b) => compareText(a.path, b.path));
}

/** What `read` gives, or else a pack with no files, whose one problem is why it could not be read. */
export function packOrFlaw(root: string, read: () => PackSource): PackSource {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UnreadablePack)) throw error;
    return { root, files: [], flaws: [{ message: error.message }] };
  }
}

/** Never throws: whatever is wrong with the files becomes a problem when the pack is loaded. */
export function packFrom(root: string, files: readonly PackFile[]): PackSource {
  return packOrFlaw(root, () => {
    const own = packFiles(files);
    const texts = own
      .filter(({ path }) => isPackText(path))
      .map(({ path, bytes }) => ({ path, ...readText(path, bytes) }));
    return {
      root,
      files: texts.map(({ path, text }) => ({ path, text })),
      assets: own.map(({ path }) => path).filter(isPackAsset),
      flaws: texts.flatMap(({ flaw }) => flaw ?? []),
    };
  });
}
