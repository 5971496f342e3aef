// Turns the files of a folder or a zip into a `PackSource`, in the same way in Node and in the browser.
import { compareText } from "../core/order.ts";
import type { AssetBudget } from "./assets/asset-budget.ts";
import { collectAssets } from "./assets/collect-assets.ts";
import { type Inspection, inspectAsset } from "./assets/inspect-asset.ts";
import { manifestPictures } from "./assets/manifest-pictures.ts";
import { findNamedFiles } from "./assets/named-files.ts";
import { firstKeyIn, readText } from "./decode-text.ts";
import { fileName, hasToolName, hasWrongEnding, isLookalike, isUsed } from "./file-kinds.ts";
import { formatMegabytes, PACK_LIMITS } from "./limits.ts";
import { isManifestName, isPackArt, isPackAudio, isPackText, type PackSource } from "./pack-source.ts";

export { PACK_LIMITS };

export interface PackFile {
  /** The path, with forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
  /** For a picture or a model that was not read, and whose `bytes` are empty, its real size. */
  readonly unreadSize?: number;
}

/** What is known about a file before it is read. */
export interface ListedFile {
  readonly path: string;
  readonly size: number;
}

export interface UnreadFile extends ListedFile {
  read(): Promise<Uint8Array>;
}

/** A file that can be read at once, but is read only if the pack turns out to need it. */
export interface LazyFile extends ListedFile {
  read(): Uint8Array;
  /** Takes the place of reading and inspecting a binary file, for a caller that keeps the results. */
  inspect?(budget: AssetBudget): Inspection;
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

/**
 * Filters a listing down to the files that a pack may need. Throws `UnreadablePack` if its content and audio exceed a
 * limit. Pictures and models count only later, once it is known which of them the YAML names.
 */
export function candidateFiles<Listed extends ListedFile>(listed: readonly Listed[]): Listed[] {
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
  return [...used, ...lookalikesAmong(listed), ...listed.filter(({ path }) => isPackArt(path))];
}

async function readInBatches(files: readonly UnreadFile[]): Promise<PackFile[]> {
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

/** Decodes a pack's text and finds the pictures and models that it names. Paths lose any wrapping folder. */
function survey(listed: readonly LazyFile[]) {
  const candidates = candidateFiles(listed);
  const wrapper = findWrapperFolder(candidates);
  const own = candidates
    .filter(({ path }) => path.startsWith(wrapper))
    .map((file) => ({
      ...file,
      path: pathInPack(file.path, wrapper),
      listedPath: file.path,
      inspect: file.inspect ?? ((budget: AssetBudget) => inspectAsset(file.path, file.read(), budget)),
    }))
    .sort((a, b) => compareText(a.path, b.path));
  const where = (test: (path: string) => boolean) => own.filter(({ path }) => test(path));
  const texts = where(isPackText).map(({ path, read }) => ({ path, ...readText(path, read()) }));
  return { own, where, texts, named: findNamedFiles(texts, where(isPackArt), where(isUsed)) };
}

function asLazyFiles(files: readonly PackFile[]): LazyFile[] {
  return files.map(({ path, bytes, unreadSize }) => ({ path, size: unreadSize ?? bytes.length, read: () => bytes }));
}

/**
 * Reads what a pack needs, with any wrapping folder still on. The pictures and models that it does not name, or that
 * are too large, are only listed. Rejects with `UnreadablePack` if the pack is past a limit.
 */
export async function readFiles(listed: readonly UnreadFile[]): Promise<PackFile[]> {
  const candidates = candidateFiles(listed);
  const art = candidates.filter(({ path }) => isPackArt(path));
  const first = await readInBatches(candidates.filter(({ path }) => !isPackArt(path)));
  const unread = art.map(({ path, size }) => ({ path, bytes: new Uint8Array(), unreadSize: size }));
  const { found } = survey(asLazyFiles([...first, ...unread])).named;
  const wanted = new Set([...found.keys()].map(({ listedPath }) => listedPath));
  const named = await readInBatches(art.filter(({ path }) => wanted.has(path)));
  return [...first, ...named, ...unread.filter(({ path }) => !wanted.has(path))];
}

/** The files that are worth keeping, out of any wrapping folder. Throws `UnreadablePack` if they are past a limit. */
export function packFiles(files: readonly PackFile[]): PackFile[] {
  const { own, named } = survey(asLazyFiles(files));
  const [oversized] = named.oversized;
  if (oversized) throw new UnreadablePack(oversized.message);
  return own
    .filter((file) => !isPackArt(file.path) || named.found.has(file))
    .map(({ path, read }) => ({ path, bytes: read() }));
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

/** Anything wrong with the files is reported as a problem when the pack is loaded. Only a file's `read` may throw. */
export function packSourceFromLazyFiles(root: string, files: readonly LazyFile[]): PackSource {
  return readPackOrReportError(root, () => {
    const { where, texts, named } = survey(files);
    const lookalikes = where(isLookalike)
      .map(({ path, read }) => ({ path, text: firstKeyIn(read()) }))
      .filter(({ path, text }) => text !== "" || hasWrongEnding(path));
    const source = {
      root,
      files: [...texts, ...lookalikes].map(({ path, text }) => ({ path, text })),
      ...collectAssets(where(isPackAudio), named),
    };
    return { ...source, flaws: [...texts.flatMap(({ flaw }) => flaw ?? []), ...manifestPictures(source).flaws] };
  });
}

/** Never throws. Anything wrong with the files is reported as a problem when the pack is loaded. */
export function packSourceFrom(root: string, files: readonly PackFile[]): PackSource {
  return packSourceFromLazyFiles(root, asLazyFiles(files));
}
