import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { checkEntryCount, type ListedFile } from "../engine/packs/files.ts";
import { isHidden } from "../engine/packs/pack-source.ts";

export interface FolderListing {
  readonly files: readonly ListedFile[];
  /**
   * The paths of symbolic links, pipes and devices. They are never opened, so that no pack can reach outside its
   * folder.
   */
  readonly others: readonly string[];
}

/** Lists everything that is not hidden, at any depth. Throws `UnreadablePack` as soon as there are too many entries. */
export function listFolder(root: string): FolderListing {
  const files: ListedFile[] = [];
  const others: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const name of readdirSync(join(root, folder)).filter((name) => !isHidden(name))) {
      const path = folder + name;
      // An editor's temporary file may be gone already.
      const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
      if (stats?.isDirectory()) folders.push(`${path}/`);
      else if (stats?.isFile()) files.push({ path, size: stats.size });
      else if (stats) others.push(path);
      checkEntryCount(files.length + others.length, folders.length - 1);
    }
  }
  return { files, others };
}
