// Sorts a pack's files into content, other tools' files, stale copies and content under a name that is not loaded.
import { compareText } from "../core/order.ts";
import { closestName } from "../script/content-error.ts";
import { entriesOf, isEmpty, type SourceLocation, type YamlNode } from "../script/yaml-node.ts";
import { fileName, hasToolName, hasWrongEnding, isLookalike, originalOf } from "./file-kinds.ts";
import type { Pack } from "./manifest.ts";
import { fileLabel, isManifestName, isPackText, isTranslation, MANIFEST, manifestIn } from "./pack-source.ts";
import type { ParseCache, ParsedFile } from "./parse-cache.ts";
import type { ParsedYaml } from "./parse-yaml.ts";
import type { ProblemCollector } from "./problems.ts";

export interface ContentFile extends ParsedFile {
  readonly path: string;
  readonly top: SourceLocation;
}

/** Keys at the top of a file that are meant for editors and readers. */
export const NOTES = ["$schema", "$comment", "_comment", "//"];

function topOf({ id, source }: Pack, path: string): SourceLocation {
  return { pack: id, file: fileLabel(source, path), line: 1, column: 1 };
}

function whyNotLoaded(path: string): string {
  const name = fileName(path);
  const [, stem, format = "yaml"] = /^(.*?)(?:[.,_ -]?(yaml|yml|json|ftl)\b.*|\.\w+)?$/is.exec(name) ?? [];
  const meant = /\.json[5c]$/i.test(name) ? `${stem}.json` : `${stem}.${format.toLowerCase()}`;
  const fix = /\.(rtf|docx?|odt|pages|html?|pdf)$/i.test(name) ? "Save it as plain text named" : "Rename it to";
  const hidden = /\.\w+\.txt$/i.test(name) ? " Your file manager may be hiding the ending `.txt`." : "";
  const rule = /ftl/i.test(format) ? "translations end in `.ftl`" : "content files end in `.yaml`, `.yml` or `.json`";
  return `\`${name}\` is not loaded, because ${rule}. ${fix} \`${meant}\`.${hidden}`;
}

function warnOfLookalikes(pack: Pack, topKeys: readonly string[], problems: ProblemCollector): void {
  for (const { path, text } of pack.source.files) {
    if (!isLookalike(path) || !(hasWrongEnding(path) || topKeys.includes(text.trim().slice(0, -1)))) continue;
    problems.warning({ ...topOf(pack, path), line: text.split("\n").length }, whyNotLoaded(path));
  }
}

function topEntries({ documents }: ParsedYaml): [string, YamlNode][] {
  return documents.flatMap((document) => [...entriesOf(document)]).filter(([key]) => !NOTES.includes(key));
}

/** The definitions that a file makes and the values that it patches, which no other file of its pack may repeat. */
function claimsOf(file: ParsedYaml): string[] {
  const paths = (node: YamlNode, path: string, depth: number): string[] =>
    depth > 0 && entriesOf(node).size > 0
      ? [...entriesOf(node)].flatMap(([key, child]) =>
          key.startsWith("$") ? path : paths(child, `${path} ${key}`, depth - 1),
        )
      : [path];
  return topEntries(file)
    .filter(([, body]) => entriesOf(body).size > 0)
    .flatMap(([key, body]) => paths(body, key, key === "patches" ? Infinity : 1))
    .filter((claim) => !claim.endsWith(" optional"));
}

/** The file that this one is a stale copy of. A name such as `guards (2).yaml` is not enough: the two must also clash. */
function supersededBy(file: ContentFile, files: ReadonlyMap<string, ContentFile>): ContentFile | undefined {
  const original = files.get(originalOf(file.path) ?? "");
  if (!original) return undefined;
  const claims = new Set(claimsOf(original));
  return claimsOf(file).some((claim) => claims.has(claim)) ? original : undefined;
}

/** Other programs' data often has one of these keys, so there it counts only if its entries have the key beside it. */
const COMMON_KEYS = new Map([
  ["options", "label"],
  ["sections", "fields"],
  ["procedures", "do"],
]);

function isCommonWord(key: string, entries: readonly [string, YamlNode][]): boolean {
  const mark = COMMON_KEYS.get(key);
  const definitions = entries.flatMap(([other, body]) => (other === key ? [...entriesOf(body).values()] : []));
  return mark !== undefined && !definitions.some((definition) => entriesOf(definition).has(mark));
}

/** Says whether a file is something else than content, and tells its author if that may be a surprise. */
function setAside(file: ContentFile, allTopKeys: readonly string[], problems: ProblemCollector): boolean {
  const { path, top, documents, isValid } = file;
  const entries = topEntries(file);
  const keys = entries.map(([key]) => key);
  const name = fileName(path);
  const isData = /\.json$/i.test(path) || entries.some(([, node]) => node.kind !== "map" && !isEmpty(node));
  const topKeys = isData || hasToolName(path) ? allTopKeys.filter((key) => !isCommonWord(key, entries)) : allTopKeys;
  const isLikeManifest = keys.includes("id") || keys.includes("depends") || keys.includes("after");
  // A `package.json` may happen to have a key that is also a section, but content never has a `name` at its top.
  const isSection = (key: string) => topKeys.includes(key.slice(key.indexOf(":") + 1));
  if (keys.some(isSection)) return hasToolName(path) && keys.includes("name");
  if (hasToolName(path) && !isLikeManifest) return true;
  if (isManifestName(name) && path !== name && originalOf(path) === undefined) {
    problems.error(top, `This folder holds another pack, with its own \`${name}\`. Move it out, and add it by itself.`);
    return true;
  }
  const isBlank = keys.length === 0 && documents.every((document) => document.kind === "map" || isEmpty(document));
  if (!isValid || isBlank || keys.some((key) => closestName(key, topKeys))) return false;
  if (isLikeManifest) {
    problems.warning(
      top,
      `\`${name}\` looks like a manifest, and is not loaded. Only \`${MANIFEST}\` at the top counts.`,
    );
    return true;
  }
  // A file that holds nothing but maps is more likely to be definitions that lack their section, which is an error.
  const hasDefinitions = entries.some(([, node]) => ["extends", "components"].some((key) => entriesOf(node).has(key)));
  if (hasDefinitions || !isData) return false;
  problems.warning(top, `\`${name}\` is not loaded, because it has no section such as \`agents\` or \`patches\`.`);
  return true;
}

/** Parses every file of a pack that may be content, in order of path. `load` is that load's problem collector. */
export function parseFilesOf(pack: Pack, cache: ParseCache, load: ProblemCollector): ContentFile[] {
  const manifest = manifestIn(pack.source);
  return pack.source.files
    .filter((file) => isPackText(file.path) && !isTranslation(file.path) && file !== manifest)
    .sort((a, b) => compareText(a.path, b.path))
    .map(({ path, text }): ContentFile => {
      const top = topOf(pack, path);
      return { path, top, ...cache.parse(text, { pack: top.pack, file: top.file }, load) };
    });
}

/** Keeps the files that are content, and reports their problems. `topKeys` are the keys that content may start with. */
export function contentAmong(
  pack: Pack,
  files: readonly ContentFile[],
  topKeys: readonly string[],
  problems: ProblemCollector,
): ParsedYaml[] {
  warnOfLookalikes(pack, topKeys, problems);
  const byPath = new Map(files.map((file) => [file.path, file]));
  return files.filter((file) => {
    const original = supersededBy(file, byPath);
    if (original) {
      const message = `This file is not loaded, because it seems to be a backup or a conflict copy of \`${original.path}\`. Keep one of the two.`;
      problems.warning(file.top, message, [original.top]);
    }
    const isLoaded = !original && !setAside(file, topKeys, problems);
    if (isLoaded || file.pastLimit) problems.include(file.problems);
    return isLoaded;
  });
}
