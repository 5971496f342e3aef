import coerce from "semver/functions/coerce.js";
import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import { Mistake, Reported } from "../script/mistake.ts";
import { entriesOf, type Node, type Place } from "../script/node.ts";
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

export function readManifest(source: PackSource, scope: Scope, problems: Problems): Pack {
  const origin = { pack: "", file: fileLabel(source, MANIFEST) };
  const top = { ...origin, line: 1, column: 1 };
  const file = source.files.find(({ path }) => path.toLowerCase() === MANIFEST);
  if (!file)
    throw new Mistake(top, `A pack needs a \`${MANIFEST}\` with its \`id\`, and there is none in ${source.root}.`);
  const { documents, sound } = parseYaml(file.text, origin, problems);
  if (!sound) throw new Reported();
  const [node = { kind: "map", entries: new Map(), at: top, keyAt: top } satisfies Node, second] = documents;
  if (second) throw new Mistake(second.at, `\`${MANIFEST}\` holds one document. Content goes in other files.`);
  const { name, ...read } = check(manifestShape, node, scope);
  return { ...read, name: name ?? read.id, source, at: entriesOf(node).get("id")?.at ?? top };
}
