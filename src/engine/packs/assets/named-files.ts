// Finds the pictures and models that a pack's YAML names. Only those are read, counted against the limits, stored and
// sent to other players, so a folder may also hold any number of sketches and source files.
import type { UnusableFile } from "../../script/pack-asset.ts";
import { textIn, type YamlNode } from "../../script/yaml-node.ts";
import { formatMegabytes, PACK_LIMITS } from "../limits.ts";
import { assetKindOf, isPackArt, isTranslation, type PackSource } from "../pack-source.ts";
import { ParseBudget } from "../parse-budget.ts";
import { parseYaml } from "../parse-yaml.ts";
import { ProblemCollector } from "../problems.ts";
import { missingFileMessage, normalizePath, PathIndex } from "./asset-paths.ts";
import { sizeFlaw } from "./inspect-asset.ts";

/** A file in which this finds nothing is not parsed. */
const MAY_NAME_ART = /\.(png|jpe?g|jfif|gif|webp|vox)|\bfile["']?\s*:/i;
/** Finding the nearest name takes a pass over all the files, so only the first missing files get one. */
const MAX_HINTS = 32;

interface SizedFile {
  readonly path: string;
  readonly size: number;
}

export interface NamedFiles<File> {
  /** Each file to read, with the normalized paths by which the YAML names it. */
  readonly found: ReadonlyMap<File, readonly string[]>;
  readonly missing: readonly UnusableFile[];
  /** The files that have too many bytes to be read. */
  readonly oversized: readonly UnusableFile[];
}

/** Every value that ends as a picture or a model does, and every `file` that has no ending. Comments do not count. */
export function pathsNamedIn(texts: PackSource["files"]): Set<string> {
  const paths = new Set<string>();
  const visit = (node: YamlNode, key: string): void => {
    if (node.kind === "list") for (const item of node.items) visit(item, key);
    if (node.kind === "map") for (const [name, value] of node.entries) visit(value, name);
    const text = textIn(node)?.trim();
    if (!text || text.length > PACK_LIMITS.pathCharacters || paths.size >= PACK_LIMITS.entries) return;
    const path = key === "file" || text.includes(".") ? normalizePath(text) : "";
    if (isPackArt(path) || (key === "file" && !path.includes("."))) paths.add(path);
  };
  const budget = new ParseBudget();
  for (const { path, text } of texts) {
    if (isTranslation(path) || budget.isExceeded || !MAY_NAME_ART.test(text)) continue;
    // The loader parses the file again, and reports its problems then.
    const { documents } = parseYaml(text, { pack: "", file: path }, new ProblemCollector(), budget);
    for (const document of documents) visit(document, "");
  }
  return paths;
}

/**
 * `art` is all the pictures and models in the pack's folder. `others` is its content and audio, which count against the
 * same limits on files and bytes.
 */
export function findNamedFiles<File extends SizedFile>(
  texts: PackSource["files"],
  art: readonly File[],
  others: readonly File[],
): NamedFiles<File> {
  const index = new PathIndex([...art, ...others]);
  const found = new Map<File, string[]>();
  const [missing, oversized]: [UnusableFile[], UnusableFile[]] = [[], []];
  let bytes = others.reduce((sum, { size }) => sum + size, 0);
  const flawOf = ({ size }: File) => {
    if (others.length + found.size >= PACK_LIMITS.files)
      return `is one file too many: a pack may use ${PACK_LIMITS.files} files at most.`;
    const isOver = bytes + size > PACK_LIMITS.bytes;
    const overTotal = `takes this pack to ${formatMegabytes(bytes + size)}, and the limit is ${formatMegabytes(PACK_LIMITS.bytes)}.`;
    return sizeFlaw(size)?.flaw ?? (isOver ? overTotal : undefined);
  };
  for (const path of pathsNamedIn(texts)) {
    const file = index.find(path);
    if (!file) {
      const kind = assetKindOf(path);
      const isCandidate = (other: string) => (kind ? assetKindOf(other) === kind : assetKindOf(other) !== undefined);
      const message = missing.length < MAX_HINTS ? index.whyMissing(path, isCandidate) : missingFileMessage(path);
      missing.push({ path, message });
    } else if (found.has(file)) {
      found.get(file)?.push(path);
    } else {
      const flaw = flawOf(file);
      if (flaw) oversized.push({ path, message: `\`${file.path}\` ${flaw}` });
      else found.set(file, [path]);
      bytes += flaw ? 0 : file.size;
    }
  }
  return { found, missing, oversized };
}
