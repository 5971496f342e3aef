// Finds the picture that a manifest names as its `icon`. It is the only picture that is kept with a pack.

import { compareText } from "../core/order.ts";
import { didYouMean } from "../script/content-error.ts";
import { entriesOf, isEmpty, textIn } from "../script/yaml-node.ts";
import { formatMegabytes, PACK_LIMITS } from "./limits.ts";
import { isPackImage, manifestIn, type PackReadError, type PackSource } from "./pack-source.ts";
import { parseYaml } from "./parse-yaml.ts";
import { pictureSizeOf } from "./picture-size.ts";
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

function whyUnusable(path: string, bytes: Uint8Array): string | undefined {
  const size = pictureSizeOf(bytes);
  const most = PACK_LIMITS.iconPixels;
  if (!size) return `The icon \`${path}\` is damaged, or is not a PNG, JPEG, GIF or WebP picture. Export it again.`;
  if (Math.max(size.width, size.height) <= most) return undefined;
  return `The icon \`${path}\` has ${size.width} by ${size.height} pixels, and the limit is ${most} by ${most}.`;
}

/**
 * Looks for the manifest's `icon` among a pack's pictures, which are given by path. The result is empty if it names
 * none. A picture that is there but cannot be shown has both a path and a flaw.
 */
export function findIcon(
  texts: PackSource["files"],
  pictures: ReadonlyMap<string, Uint8Array>,
): { readonly path?: string; readonly flaw?: PackReadError } {
  const manifest = manifestIn({ root: "", files: texts });
  if (!manifest?.text.includes("icon")) return {};
  const { documents } = parseYaml(manifest.text, { pack: "", file: manifest.path }, new ProblemCollector());
  const node = entriesOf(documents.find((document) => !isEmpty(document))).get("icon");
  if (node?.kind !== "scalar" || isEmpty(node)) return {};
  const written = textIn(node) ?? String(node.value);
  const path = written.replaceAll("\\", "/").replace(/^\.\//, "").normalize("NFC");
  const flawOf = (message: string) => ({ path: manifest.path, line: node.at.line, column: node.at.column, message });
  const bytes = pictures.get(path);
  if (bytes) {
    const reason = whyUnusable(path, bytes);
    return reason ? { path, flaw: flawOf(reason) } : { path };
  }
  const rule = `An icon is a .png, .jpg, .gif or .webp file of ${formatMegabytes(PACK_LIMITS.iconBytes)} at most, and its path starts beside ${manifest.path}.`;
  const crowded = pictures.size >= MAX_CANDIDATES ? " Among this many pictures, it needs `icon` in its name." : "";
  const hint = didYouMean(path, [...pictures.keys()]) || crowded;
  return { flaw: flawOf(`There is no picture \`${written}\` in this pack that can be its icon. ${rule}${hint}`) };
}
