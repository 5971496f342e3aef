// Finds the picture that a manifest names as its `icon`. It is the only picture that is kept with a pack.

import { compareText } from "../core/order.ts";
import { didYouMean } from "../script/content-error.ts";
import { entriesOf, isEmpty, textIn } from "../script/yaml-node.ts";
import { formatMegabytes, PACK_LIMITS } from "./limits.ts";
import { isPackImage, manifestIn, type PackReadError, type PackSource } from "./pack-source.ts";
import { parseYaml } from "./parse-yaml.ts";
import { ProblemCollector } from "./problems.ts";

const MAX_CANDIDATES = 64;

/**
 * The pictures that may turn out to be the icon, since files are chosen before the manifest is read. They count against
 * no limit, so that screenshots never keep a pack from loading.
 */
export function iconCandidatesAmong<Listed extends { readonly path: string; readonly size: number }>(
  listed: readonly Listed[],
): Listed[] {
  const rank = ({ path }: Listed) => (/icon|logo/i.test(path) ? 0 : path.split("/").length);
  return listed
    .filter(({ path, size }) => isPackImage(path) && size <= PACK_LIMITS.iconBytes)
    .sort((a, b) => rank(a) - rank(b) || compareText(a.path, b.path))
    .slice(0, MAX_CANDIDATES);
}

/** Looks for the manifest's `icon` among the paths of a pack's pictures. The result is empty if it names none. */
export function findIcon(
  texts: PackSource["files"],
  pictures: readonly string[],
): { readonly path?: string; readonly flaw?: PackReadError } {
  const manifest = manifestIn({ root: "", files: texts });
  if (!manifest?.text.includes("icon")) return {};
  const { documents } = parseYaml(manifest.text, { pack: "", file: manifest.path }, new ProblemCollector());
  const node = entriesOf(documents.find((document) => !isEmpty(document))).get("icon");
  if (node?.kind !== "scalar" || isEmpty(node)) return {};
  const written = textIn(node) ?? String(node.value);
  const path = written.replaceAll("\\", "/").replace(/^\.\//, "");
  if (pictures.includes(path)) return { path };
  const rule = `An icon is a .png, .jpg, .gif or .webp file of ${formatMegabytes(PACK_LIMITS.iconBytes)} at most, and its path starts beside ${manifest.path}.`;
  const crowded = pictures.length >= MAX_CANDIDATES ? " Among this many pictures, it needs `icon` in its name." : "";
  const message = `There is no picture \`${written}\` in this pack that can be its icon. ${rule}${didYouMean(path, pictures) || crowded}`;
  return { flaw: { path: manifest.path, line: node.at.line, column: node.at.column, message } };
}
