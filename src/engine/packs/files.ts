// Turns the files of a folder or a zip into a `PackSource`, in the same way in Node and in the browser.
import { compareText } from "../core/order.ts";
import { firstKeyIn, readText } from "./decode-text.ts";
import { fileName, hasToolName, hasWrongEnding, isLookalike, isUsed } from "./file-kinds.ts";
import { findIcon, iconCandidatesAmong } from "./icon.ts";
import { formatMegabytes, PACK_LIMITS } from "./limits.ts";
import { isManifestName, isPackAudio, isPackImage, isPackText, type PackSource } from "./pack-source.ts";

export { PACK_LIMITS };

export interface PackFile {
  /** The path, with forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** What is known about a file before it is read. */
export interface ListedFile {
  readonly path: string;
  readonly size: number;
}

export interface UnreadFile extends ListedFile {
  read(): Promise<Uint8Array>;
}

/** How many of the files that only look like content are looked into. They count against no limit. */
const MAX_LOOKALIKES = 32;
/** Unpacking a file takes buffers of its own, so the thousands in a large zip are not all read at once. */
const READ_AT_ONCE = 32;

/** An error thrown when a pack cannot be read at all, so that there is no file and line to report. */
export class UnreadablePack extends Error {}

/** The paths that must lie inside a pack's folder. A tool's files and a README may lie around it. */
export function packPaths(files: readonly { readonly path: string }[]): string[] {
  return files.map(({ path }) => path).filter((path) => isUsed(path) && !hasToolName(path));
}

/** Each folder that has a manifest and lies in no other that has one, with a slash at its end. The top is `""`. */
export function packFolders(files: readonly { readonly path: string }[]): string[] {
  const manifests = packPaths(files).filter((path) => isManifestName(fileName(path)));
  const folders = [...new Set(manifests.map((path) => path.slice(0, -fileName(path).length)))];
  return folders.filter((folder) => !folders.some((outer) => outer !== folder && folder.startsWith(outer))).sort();
}

/**
 * Finds the folders that wrap a pack, such as `thorns-main/thorns/`. This is the manifest's folder if it contains all
 * the other files, and otherwise empty.
 */
export function findWrapperFolder(files: readonly { readonly path: string }[]): string {
  const [folder = ""] = packFolders(files);
  return packPaths(files).every((path) => path.startsWith(folder)) ? folder : "";
}

export function checkEntryCount(files: number, folders = 0): void {
  const what = files > PACK_LIMITS.entries ? "files at most, of any kind" : "folders at most";
  if (Math.max(files, folders) > PACK_LIMITS.entries)
    throw new UnreadablePack(`A pack's folder or zip may hold ${PACK_LIMITS.entries} ${what}.`);
}

export function checkSize(what: string, size: number, most: number): void {
  if (size > most)
    throw new UnreadablePack(
      `${what} is too large: ${formatMegabytes(size)}, and the limit is ${formatMegabytes(most)}.`,
    );
}

function lookalikesAmong<Listed extends ListedFile>(listed: readonly Listed[]): Listed[] {
  const rank = ({ path }: Listed) => (hasWrongEnding(path) ? 0 : 1);
  return listed
    .filter(({ path, size }) => isLookalike(path) && size <= PACK_LIMITS.textFileBytes)
    .sort((a, b) => rank(a) - rank(b) || compareText(a.path, b.path))
    .slice(0, MAX_LOOKALIKES);
}

/** Filters a listing down to content, audio and possible icons. Throws `UnreadablePack` if they exceed a limit. */
export function filesToRead<Listed extends ListedFile>(listed: readonly Listed[]): Listed[] {
  const used = listed.filter(({ path }) => isUsed(path));
  const texts = used.filter(({ path }) => isPackText(path));
  const total = (files: readonly Listed[]) => files.reduce((sum, { size }) => sum + size, 0);
  if (used.length > PACK_LIMITS.files)
    throw new UnreadablePack(
      `This pack has ${used.length} content and audio files, and the limit is ${PACK_LIMITS.files}.`,
    );
  for (const { path, size } of texts) checkSize(`\`${path}\``, size, PACK_LIMITS.textFileBytes);
  checkSize("This pack's text", total(texts), PACK_LIMITS.textBytes);
  checkSize("This pack", total(used), PACK_LIMITS.bytes);
  return [...used, ...lookalikesAmong(listed), ...iconCandidatesAmong(listed)];
}

export async function readFiles(files: readonly UnreadFile[]): Promise<PackFile[]> {
  const read: PackFile[] = [];
  while (read.length < files.length) {
    const batch = files.slice(read.length, read.length + READ_AT_ONCE);
    read.push(...(await Promise.all(batch.map(async (file) => ({ path: file.path, bytes: await file.read() })))));
  }
  return read;
}

/**
 * Strips the wrapper folder and normalizes Unicode, because macOS stores an accented letter in a file name as two
 * characters while an editor types one.
 */
export function pathInPack(path: string, wrapper: string): string {
  return path.slice(wrapper.length).normalize("NFC");
}

function unwrapped(files: readonly PackFile[]): PackFile[] {
  const used = filesToRead(files.map((file) => ({ ...file, size: file.bytes.length })));
  const wrapper = findWrapperFolder(used);
  return used
    .filter(({ path }) => path.startsWith(wrapper))
    .map(({ path, bytes }) => ({ path: pathInPack(path, wrapper), bytes }))
    .sort((a, b) => compareText(a.path, b.path));
}

function iconAmong(files: readonly PackFile[]): ReturnType<typeof findIcon> {
  const manifests = files.filter(({ path }) => isManifestName(path));
  const texts = manifests.map(({ path, bytes }) => ({ path, text: readText(path, bytes).text }));
  const pictures = files.filter(({ path }) => isPackImage(path));
  return findIcon(texts, new Map(pictures.map(({ path, bytes }) => [path, bytes])));
}

/** The files that are worth keeping, out of any wrapping folder. Throws `UnreadablePack` if they are past a limit. */
export function packFiles(files: readonly PackFile[]): PackFile[] {
  const own = unwrapped(files);
  const icon = iconAmong(own);
  return own.filter(({ path }) => !isPackImage(path) || path === icon.path);
}

/** A pack with no files, whose one problem is why it could not be read. Any other error is thrown again. */
export function flawedPack(root: string, error: unknown): PackSource {
  if (!(error instanceof UnreadablePack)) throw error;
  return { root, files: [], flaws: [{ message: error.message }] };
}

/** What `read` gives, or else a pack that says why it could not be read. */
export function readPackOrReportError(root: string, read: () => PackSource): PackSource {
  try {
    return read();
  } catch (error) {
    return flawedPack(root, error);
  }
}

/** Never throws. Anything wrong with the files is reported as a problem when the pack is loaded. */
export function packSourceFrom(root: string, files: readonly PackFile[]): PackSource {
  return readPackOrReportError(root, () => {
    const own = unwrapped(files);
    const icon = iconAmong(own);
    const texts = own
      .filter(({ path }) => isPackText(path))
      .map(({ path, bytes }) => ({ path, ...readText(path, bytes) }));
    const lookalikes = own
      .filter(({ path }) => isLookalike(path))
      .map(({ path, bytes }) => ({ path, text: firstKeyIn(bytes) }))
      .filter(({ path, text }) => text !== "" || hasWrongEnding(path));
    return {
      root,
      files: [...texts, ...lookalikes].map(({ path, text }) => ({ path, text })),
      assets: own.map(({ path }) => path).filter((path) => isPackAudio(path) || (path === icon.path && !icon.flaw)),
      flaws: [...texts, icon].flatMap(({ flaw }) => flaw ?? []),
    };
  });
}
