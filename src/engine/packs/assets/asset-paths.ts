// Matches a path as a modder types it with the files of a pack.
import { appendTo } from "../../core/collections.ts";
import { lowerCase } from "../../core/letter-case.ts";
import { closestName, quoteAll } from "../../script/content-error.ts";
import { fileName } from "../file-kinds.ts";

/** Accepts backslashes, doubled slashes, `.` and `..` steps, a leading slash, and accents in either Unicode form. */
export function normalizePath(written: string): string {
  const steps: string[] = [];
  for (const step of written.trim().normalize("NFC").split(/[\\/]/)) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

function stemOf(path: string): string {
  return lowerCase(fileName(path)).replace(/\.[^.]*$/, "");
}

/** An index of files by path. It ignores the case of letters, as the file systems of Windows and macOS do. */
export class PathIndex<File extends { readonly path: string }> {
  private readonly byLowerCase = new Map<string, File[]>();

  constructor(private readonly files: readonly File[]) {
    for (const file of files) appendTo(this.byLowerCase, lowerCase(file.path), file);
  }

  /** `path` must be normalized. Where files differ only in case, it must match one of them exactly. */
  find(path: string): File | undefined {
    const matches = this.byLowerCase.get(lowerCase(path)) ?? [];
    return matches.length === 1 ? matches[0] : matches.find((file) => file.path === path);
  }

  /** The message for a path that `find` has no file for. `isCandidate` chooses the files that may be suggested. */
  whyMissing(path: string, isCandidate: (path: string) => boolean): string {
    const twins = this.byLowerCase.get(lowerCase(path))?.map((file) => file.path);
    if (twins) return `\`${path}\` could mean ${quoteAll(twins, " or ")}. Write it with the same capitals as the file.`;
    const paths = this.files.map((file) => file.path).filter(isCandidate);
    const stem = stemOf(path);
    const near = closestName(path, paths) ?? paths.find((other) => stemOf(other) === stem);
    return missingFileMessage(path) + (near === undefined ? "" : ` Did you mean \`${near}\`?`);
  }
}

export function missingFileMessage(path: string): string {
  return `There is no file \`${path}\` in this pack. Its path starts beside mod.yaml.`;
}
