// Reads mods from the folders and zips that a player picks or drops. Names and sizes are checked before any bytes are
// read.

import { isHiddenPath, isLookalike, isUsed } from "../../../engine/packs/file-kinds.ts";
import {
  candidateFiles,
  checkEntryCount,
  checkSize,
  PACK_LIMITS,
  packFiles,
  packFolders,
  packPaths,
  packSourceFrom,
  readFiles,
  UnreadablePack,
  type UnreadFile,
} from "../../../engine/packs/files.ts";
import { adviceOnMisnamedManifest, CODE_REFUSAL } from "../../../engine/packs/manifest.ts";
import { isHidden, isPackArt } from "../../../engine/packs/pack-source.ts";
import { listZip } from "../../../engine/packs/unzip.ts";
import { declaredCode } from "../../../session/code-mods.ts";
import { metadataOf } from "../../storage/mods/mod-metadata.ts";
import type { StoredMod } from "../../storage/mods/mod-records.ts";

/** A folder or a file that was picked or dropped. */
export interface ModUpload {
  readonly name: string;
  list(): Promise<UnreadFile[]>;
}

/** The error for an upload that is not a mod: a loose file, or a folder or zip with no manifest. */
export class NotAMod extends Error {
  /** Names its message in `client/i18n/en/`. */
  readonly kind: "loose" | "nameless";

  constructor(kind: NotAMod["kind"]) {
    super(kind);
    this.kind = kind;
  }
}

function lazyFile(path: string, file: File): UnreadFile {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

export function zipUpload(file: File): ModUpload {
  const list = async () => {
    if (!/\.zip$/i.test(file.name)) throw new NotAMod("loose");
    checkSize("This zip", file.size, PACK_LIMITS.bytes);
    return listZip(new Uint8Array(await file.arrayBuffer()));
  };
  return { name: file.name, list };
}

/** A picker gives every file below the folder, each with the folder's name in front. */
export function pickedUpload(files: readonly File[]): ModUpload {
  const name = files[0]?.webkitRelativePath.split("/")[0] ?? "";
  const list = async () => {
    const inside = files
      .map((file) => ({ file, path: file.webkitRelativePath.slice(name.length + 1) }))
      .filter(({ path }) => !isHiddenPath(path));
    checkEntryCount(inside.length);
    return inside.map(({ path, file }) => lazyFile(path, file));
  };
  return { name, list };
}

/** A directory reader returns only about a hundred entries at a time. */
async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    yield* batch;
  }
}

export function droppedUpload(root: FileSystemDirectoryEntry): ModUpload {
  const list = async () => {
    const folders = new Map([["", root]]);
    const files = new Map<string, FileSystemFileEntry>();
    for (const [above, folder] of folders) {
      for await (const entry of entriesIn(folder)) {
        if (isHidden(entry.name)) continue;
        if (entry.isDirectory) folders.set(`${above}${entry.name}/`, entry as FileSystemDirectoryEntry);
        else files.set(above + entry.name, entry as FileSystemFileEntry);
        checkEntryCount(files.size, folders.size - 1);
      }
    }
    const used = [...files].filter(([path]) => isUsed(path) || isLookalike(path) || isPackArt(path));
    return Promise.all(
      used.map(async ([path, entry]) =>
        lazyFile(path, await new Promise((resolve, reject) => entry.file(resolve, reject))),
      ),
    );
  };
  return { name: root.name, list };
}

/** Throws `NotAMod`, `UnreadablePack`, or whatever kept the browser from reading a file. */
export async function readMods({ name, list }: ModUpload): Promise<StoredMod[]> {
  const listed = await list();
  const folders = packFolders(listed);
  if (folders.length === 0) {
    const advice = adviceOnMisnamedManifest(listed);
    throw advice ? new UnreadablePack(advice) : new NotAMod("nameless");
  }
  // Content outside every pack's folder is not dropped silently: the loader is given all the files, and reports the
  // problem.
  const stray = packPaths(candidateFiles(listed)).some((path) => !folders.some((at) => path.startsWith(at)));
  const homes = stray ? [""] : folders;
  const mods: StoredMod[] = [];
  for (const home of homes) {
    const part = listed.filter(({ path }) => path.startsWith(home));
    const files = packFiles(await readFiles(part));
    // A mod whose id cannot be read takes its folder's name, which is usually the same.
    const folder = home.split("/").at(-2) ?? name.replace(/(.)\.zip$/i, "$1");
    const source = packSourceFrom(folder, files);
    if (declaredCode(source)) throw new UnreadablePack(CODE_REFUSAL);
    const id = metadataOf(source).id || folder;
    mods.push({ id, stamp: crypto.getRandomValues(new Uint32Array(2)).join("-"), files });
  }
  return mods;
}
