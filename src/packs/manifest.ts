import coerce from "semver/functions/coerce.js";
import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import { Mistake, Reported } from "../script/mistake.ts";
import { entriesOf, isEmpty, type Node, type Place } from "../script/node.ts";
import type { Scope } from "../script/scope.ts";
import { checkName, listOf, mapOf, optional, record, required } from "../script/shapes/record.ts";
import { text } from "../script/shapes/scalars.ts";
import { check, refine } from "../script/shapes/shape.ts";
import type { Problems } from "./problems.ts";
import { fileLabel, MANIFEST, type PackSource } from "./source.ts";
import { parseYaml } from "./yaml.ts";

export const BASE = "base";

export interface Pack {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly depends: ReadonlyMap<string, { readonly range: string; readonly at: Place }>;
  readonly after: readonly string[];
  readonly source: PackSource;
  /** Where its id is written. */
  readonly at: Place;
}

const packId = refine(text, (id, node) => {
  checkName(id, { ...node, keyAt: node.at });
  return id;
});

const version = refine(text, (written, { at }) => {
  const full = valid(written) ?? (/^\d+(\.\d+)?$/.test(written) && coerce(written)?.version);
  if (!full) throw new Mistake(at, `\`${written}\` is not a version such as 1.2.0.`);
  return full;
});

const range = refine(text, (written, { at }) => {
  if (validRange(written) === null) throw new Mistake(at, `\`${written}\` is not a range of versions such as ^1.2.0.`);
  return { range: written, at };
});

export const manifestShape = record({
  id: required(packId, "The pack's name in full names, in snake_case."),
  name: optional(text, "What players call it."),
  version: optional(version, "Such as 1.2.0.", "0.0.0"),
  depends: optional(mapOf(range), "The packs that it needs, with their versions. `base` is implied.", new Map()),
  after: optional(listOf(packId), "Packs to load after, and to see the names of, if they are present.", []),
});

function whyNoManifest({ root, files }: PackSource): string {
  const alike = files.map(({ path }) => path).filter((path) => /(^|\/)mod\.(ya?ml|json)$/i.test(path));
  const misnamed = alike.find((path) => !path.toLowerCase().endsWith(MANIFEST));
  const lack = `A pack needs a \`${MANIFEST}\` with its \`id\`, and there is none in ${root}.`;
  if (misnamed) return `${lack} Rename \`${misnamed}\` to \`${MANIFEST}\`.`;
  if (alike.length > 1) return `${lack} It holds ${alike.length} packs, such as \`${alike[0]}\`: add each by itself.`;
  if (alike[0]) return `${lack} There is \`${alike[0]}\`, but other files lie outside its folder.`;
  return `${lack} One line will do: \`id: my_mod\`.`;
}

function reportFlaws(source: PackSource, problems: Problems): void {
  for (const { path, line = 1, column = 1, message } of source.flaws ?? []) {
    const file = path === undefined ? source.root : fileLabel(source, path);
    problems.error({ pack: "", file, line, column }, message);
  }
}

export function readManifest(source: PackSource, scope: Scope, problems: Problems): Pack {
  reportFlaws(source, problems);
  const file = source.files.find(({ path }) => path.toLowerCase() === MANIFEST);
  const origin = { pack: "", file: fileLabel(source, file?.path ?? MANIFEST) };
  const top = { ...origin, line: 1, column: 1 };
  if (!file) {
    const explained = source.flaws?.some(({ path = MANIFEST }) => path.toLowerCase() === MANIFEST);
    throw explained ? new Reported() : new Mistake(top, whyNoManifest(source));
  }
  const { documents, sound } = parseYaml(file.text, origin, problems);
  if (!sound) throw new Reported();
  const [node = { kind: "map", entries: new Map(), at: top, keyAt: top } satisfies Node, second] = documents.filter(
    (document) => !isEmpty(document),
  );
  if (second) throw new Mistake(second.at, `\`${MANIFEST}\` holds one document. Content goes in other files.`);
  const { name, ...read } = check(manifestShape, node, scope);
  return { ...read, name: name ?? read.id, source, at: entriesOf(node).get("id")?.at ?? top };
}
