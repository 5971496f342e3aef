// Reads a pack's `mod.yaml`, which gives its id, version and dependencies.

import { AlreadyReported, ContentError } from "../script/content-error.ts";
import type { Scope } from "../script/scope.ts";
import { listOf, mapOf, optional, record, required, shorthand } from "../script/shapes/record.ts";
import { boolean, NAME_PATTERN, text } from "../script/shapes/scalars.ts";
import { refine, validateAndRead } from "../script/shapes/shape.ts";
import { entriesOf, isEmpty, itemsOf, type SourceLocation, textIn, type YamlNode } from "../script/yaml-node.ts";
import { fileName } from "./file-kinds.ts";
import { packFolders } from "./files.ts";
import { PACK_LIMITS } from "./limits.ts";
import { fileLabel, isManifestName, MANIFEST, manifestIn, type PackSource } from "./pack-source.ts";
import { parseYaml } from "./parse-yaml.ts";
import { PERSONAL_ADVICE } from "./personal-patches.ts";
import { ProblemCollector } from "./problems.ts";
import { rangeFrom, versionFrom } from "./versions.ts";

export const BASE_PACK_ID = "base";

/** Why a mod that has `code` does not load, wherever it came from. */
export const CODE_REFUSAL =
  "This mod has code, which could do anything on your computer, so it was not run. If you trust it, name its folder " +
  "on the command line and start with --allow-code. Code never runs from a zip, the data folder, a dependency that " +
  "was not named, a drop on the window, a link or another player.";

export interface Pack {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly depends: ReadonlyMap<string, { readonly range: string; readonly at: SourceLocation }>;
  /** The packs to load after. Each id maps to where it is written. */
  readonly after: ReadonlyMap<string, SourceLocation>;
  /** The packs to load before. Neither pack sees the other's names because of this. */
  readonly before: Pack["after"];
  /** The packs that cannot be on together with this one, with the versions of which that is true. */
  readonly conflicts: Pack["depends"];
  readonly source: PackSource;
  /** The pack is loaded as a personal mod, which changes only what its player sees and hears. The others are called shared. */
  readonly isPersonal: boolean;
  /** The hash of the pack's code, if it is a code mod. */
  readonly codeHash?: string | undefined;
  /** Where the pack's id is written. */
  readonly at: SourceLocation;
}

const packId = refine(text, (id, node) => {
  if (new RegExp(`^${NAME_PATTERN}$`).test(id)) return id;
  const words = id
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .replace(/^[^a-z]+/, "")
    .match(/[a-z0-9]+/g);
  const hint = words ? ` Did you mean \`${words.join("_")}\`?` : "";
  throw new ContentError(
    node.at,
    `\`${id}\` is not a snake_case name: lower-case letters, digits and _, from a letter.${hint}`,
  );
});

const version = refine(text, (written, { at }) => {
  const full = versionFrom(written);
  if (!full) throw new ContentError(at, `\`${written}\` is not a version such as 1.2.0.`);
  return full;
});

const range = refine(text, (written, { at }) => {
  const meant = rangeFrom(written);
  if (meant === undefined) throw new ContentError(at, `\`${written}\` is not a range of versions such as ^1.2.0.`);
  return { range: meant, at };
});

const after = refine(listOf(refine(packId, (id, { at }) => [id, at] as const)), (ids) => new Map(ids));

const screenshot = shorthand(
  "file",
  record({
    file: required(text, "The path of a .png, .jpg, .gif or .webp picture."),
    caption: optional(text, "A few words that are shown under it, and read out by screen readers."),
  }),
);

const screenshots = listOf(screenshot, { most: PACK_LIMITS.screenshots });

export const manifestShape = record({
  id: required(packId, "The pack's name in full names, in snake_case."),
  name: optional(text, "What players call it."),
  description: optional(text, "The same as `about`."),
  version: optional(version, "Such as 1.2.0.", "0.0.0"),
  author: optional(text, "Who made it."),
  license: optional(text, "The terms on which others may use it, such as MIT."),
  homepage: optional(text, "The address of its web page."),
  icon: optional(text, "The path of a small .png, .jpg, .gif or .webp picture, which the mod manager shows."),
  screenshots: optional(screenshots, "Pictures for the mod manager. Each is a path, or a `file` and a `caption`."),
  depends: optional(mapOf(range), "The packs that it needs, with their versions. `base` is implied.", new Map()),
  after: optional(after, "Packs to load after, and to see the names of, if they are present.", new Map()),
  before: optional(after, "Packs to load before, if they are present, so that their patches win.", new Map()),
  conflicts: optional(mapOf(range), "The packs that cannot be on together with it, with their versions.", new Map()),
  personal: optional(
    boolean,
    "It changes only what its player sees and hears, so it stays on in anyone's room. Anything else in it is an error.",
    false,
  ),
  code: optional(text, "The module of a code mod, such as index.ts. It runs only with --allow-code."),
});

/** Keys from other games' manifests, and the key that means the same here. */
const SYNONYMS = new Map([
  ["description", "about"],
  ["title", "name"],
  ["authors", "author"],
  ["licence", "license"],
  ["website", "homepage"],
  ["url", "homepage"],
  ["dependencies", "depends"],
  ["requires", "depends"],
  ["load_after", "after"],
  ["load_before", "before"],
  ["incompatible", "conflicts"],
]);

function textAt({ at, keyAt }: YamlNode, value: string): YamlNode {
  return { kind: "scalar", value, path: "", at, keyAt };
}

/** `depends` as a map, from a name, a list of names or of small maps, or a map in which some versions are left out. */
function dependsMap(node: YamlNode): YamlNode {
  if (!itemsOf(node).every((item) => item.kind === "map" || textIn(item))) return node;
  const entries = itemsOf(node).flatMap((item): [string, YamlNode][] => {
    if (item.kind === "map") return [...item.entries];
    const [, id = "", wanted] = /^\s*([^\s@<>=^~]*)[\s@]*(.*)$/s.exec(textIn(item) ?? "") ?? [];
    return [[id, textAt(item, wanted || "*")]];
  });
  const ranges = entries.map(([id, wanted]) => [id, isEmpty(wanted) ? textAt(wanted, "*") : wanted] as const);
  return { kind: "map", entries: new Map(ranges), at: node.at, keyAt: node.keyAt };
}

function standardValue(key: string, node: YamlNode): YamlNode {
  if (key === "screenshots" && node.kind !== "list") return { ...node, kind: "list", items: [node] };
  if (key === "depends" || key === "conflicts") return dependsMap(node);
  if ((key === "after" || key === "before") && node.kind === "scalar") return { ...node, kind: "list", items: [node] };
  const isNames = key === "author" && node.kind === "list" && node.items.every(textIn);
  return isNames ? textAt(node, node.items.map(textIn).join(", ")) : node;
}

/** A manifest's keys and values in the one form that `manifestShape` reads. A key with no value is left out. */
function standardFields(manifest: YamlNode | undefined): Map<string, YamlNode> {
  const written = entriesOf(manifest);
  const fields = new Map<string, YamlNode>();
  for (const [key, node] of written) {
    if (key === "$schema" || (isEmpty(node) && key !== "id")) continue;
    const synonym = SYNONYMS.get(key);
    const standard = synonym && !written.has(synonym) && !fields.has(synonym) ? synonym : key;
    fields.set(standard, standardValue(standard, node));
  }
  return fields;
}

/** What a manifest says, as far as that is legible, with nothing checked and nothing reported. */
export function manifestFields(source: PackSource): ReadonlyMap<string, YamlNode> {
  const { path = MANIFEST, text = "" } = manifestIn(source) ?? {};
  const { documents } = parseYaml(text, { pack: "", file: path }, new ProblemCollector());
  return standardFields(documents.find((document) => !isEmpty(document)));
}

/** Whether a pack's manifest says `personal: true`. */
export function isPersonalSource(source: PackSource): boolean {
  const node = manifestFields(source).get("personal");
  return node?.kind === "scalar" && node.value === true;
}

const LIKE_A_MANIFEST =
  /^(mod(\W.*|yaml)?|(mods|modinfo|mod[_-]info|manifest|meta(data)?|info|pack)\.(ya?ml|json).*)$/i;

/** What to do about a file that seems to be a manifest under another name, if there is one. */
export function adviceOnMisnamedManifest(files: readonly { readonly path: string }[]): string | undefined {
  const alike = files.map(({ path }) => path).filter((path) => LIKE_A_MANIFEST.test(fileName(path)));
  const [path] = alike.sort((a, b) => Number(/^mod\b/i.test(fileName(b))) - Number(/^mod\b/i.test(fileName(a))));
  if (path === undefined) return undefined;
  if (/\.(rtf|docx?|odt|pages)$/i.test(path)) return `Save \`${path}\` as plain text, under the name \`${MANIFEST}\`.`;
  const hidden = /\.txt$/i.test(path) ? " Your file manager may be hiding the ending `.txt`." : "";
  return `Rename \`${path}\` to \`${MANIFEST}\`.${hidden}`;
}

function whyNoManifest({ root, files }: PackSource): string {
  const [folder, ...others] = packFolders(files);
  const lack = `A pack needs a \`${MANIFEST}\` with its \`id\`, and there is none in ${root}.`;
  if (folder === undefined) return `${lack} ${adviceOnMisnamedManifest(files) ?? "One line will do: `id: my_mod`."}`;
  if (others.length > 0)
    return `${lack} It holds ${others.length + 1} packs, such as \`${folder}\`: add each by itself.`;
  return `${lack} There is one in \`${folder}\`, but other files lie outside that folder. Move it up, or move them in.`;
}

function reportReadErrors(source: PackSource, problems: ProblemCollector): void {
  for (const { path, line = 1, column = 1, message } of source.flaws ?? []) {
    const file = path === undefined ? source.root : fileLabel(source, path);
    problems.error({ pack: "", file, line, column }, message);
  }
}

/** `codeHashes` holds the hash of each code mod that is running, by its id. Any other pack with `code` is refused. */
export function readManifest(
  source: PackSource,
  isPersonal: boolean,
  scope: Scope,
  problems: ProblemCollector,
  codeHashes?: ReadonlyMap<string, string>,
): Pack {
  reportReadErrors(source, problems);
  const file = manifestIn(source);
  const origin = { pack: "", file: fileLabel(source, file?.path ?? MANIFEST) };
  const top = { ...origin, line: 1, column: 1 };
  if (!file) {
    const explained = source.flaws?.some(({ path = MANIFEST }) => isManifestName(path));
    throw explained ? new AlreadyReported() : new ContentError(top, whyNoManifest(source));
  }
  const { documents, isValid } = parseYaml(file.text, origin, problems);
  if (!isValid) throw new AlreadyReported();
  const [node = { kind: "map", entries: new Map(), at: top, keyAt: top } satisfies YamlNode, second] = documents.filter(
    (document) => !isEmpty(document),
  );
  if (second) throw new ContentError(second.at, `\`${MANIFEST}\` holds one document. Content goes in other files.`);
  const fields = standardFields(node);
  for (const [key, { keyAt }] of fields)
    if (key === "patches" || scope.linker.names.visibleSections("").includes(key))
      problems.hint(keyAt, `Content goes in a file of its own beside \`${MANIFEST}\`, such as \`${key}.yaml\`.`);
  const read = validateAndRead(manifestShape, node.kind === "map" ? { ...node, entries: fields } : node, scope);
  const { id, name = id, version, depends, after, before, conflicts } = read;
  const code = fields.get("code");
  const codeHash = codeHashes?.get(id);
  if (code && isPersonalSource(source))
    throw new ContentError(
      code.at,
      `A personal mod cannot have \`code\`, because code could affect the simulation. ${PERSONAL_ADVICE}`,
    );
  if (code && !codeHash) throw new ContentError(code.at, CODE_REFUSAL);
  const at = fields.get("id")?.at ?? top;
  return { id, name, version, depends, after, before, conflicts, source, isPersonal, codeHash, at };
}
