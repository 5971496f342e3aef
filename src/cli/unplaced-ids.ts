// Finds calls such as `placed('id')` whose id nothing places. A later pack's level may place an id that an earlier pack's
// script asks for, so this runs after all packs have loaded.

import { isDocumentOn } from "../engine/packs/conditional-documents.ts";
import type { LoadResult } from "../engine/packs/pack-loader.ts";
import { fileLabel, isManifestName, isTranslation } from "../engine/packs/pack-source.ts";
import { parseYaml } from "../engine/packs/parse-yaml.ts";
import { type Problem, ProblemCollector } from "../engine/packs/problems.ts";
import { didYouMean } from "../engine/script/content-error.ts";
import { entriesOf, itemsOf, type SourceLocation, textIn, type YamlNode } from "../engine/script/yaml-node.ts";

const CALL = /(?<![\w.:])(?:all_)?placed\(\s*(['"])(.*?)\1\s*\)/g;
const INSERTED_VALUE = /\$\{.*\}/;

interface Findings {
  /** As they are written, so an id may contain `${...}`. */
  readonly ids: Set<string>;
  readonly calls: { readonly id: string; readonly at: SourceLocation }[];
}

/** Any key `id` counts as placing one, since a legend, three actions and the component `placement` all have that key. */
function search(node: YamlNode, key: string, found: Findings): void {
  if (node.kind === "scalar") {
    if (key === "id") found.ids.add(node.bare ?? String(node.value));
    if (key === "about") return;
    for (const [, , id = ""] of textIn(node)?.matchAll(CALL) ?? []) found.calls.push({ id, at: node.at });
  }
  if (node.kind === "list") for (const item of itemsOf(node)) search(item, "", found);
  for (const [name, child] of entriesOf(node)) {
    if (key === "layout" && (name === "rooms" || name === "agents"))
      for (const id of entriesOf(child).keys()) found.ids.add(id);
    search(child, name, found);
  }
}

function canGive(written: string, id: string): boolean {
  const [start = "", end] = written.split(INSERTED_VALUE);
  return end === undefined ? written === id : id.startsWith(start) && id.endsWith(end);
}

/** The loaded documents of the content files whose text matches `wanted`. */
function documentsIn(packs: LoadResult["packs"], wanted: RegExp): YamlNode[] {
  // The loader has already reported whatever this collects.
  const [on, ignored] = [new Map(packs.map((pack) => [pack.id, pack])), new ProblemCollector()];
  return packs
    .flatMap(({ id, source }) =>
      source.files
        .filter(({ path, text }) => !isTranslation(path) && !isManifestName(path) && wanted.test(text))
        .flatMap(({ path, text }) => parseYaml(text, { pack: id, file: fileLabel(source, path) }, ignored).documents),
    )
    .filter((document) => isDocumentOn(document, on, ignored));
}

export function unplacedIds({ packs }: Pick<LoadResult, "packs">): Problem[] {
  const found: Findings = { ids: new Set(), calls: [] };
  for (const document of documentsIn(packs, /placed\(|\b(id|layout)\b\W*:/)) search(document, "", found);
  const ids = [...found.ids];
  return found.calls
    .filter(({ id }) => !ids.some((written) => canGive(written, id)))
    .map(({ id, at: { file, line, column } }) => {
      const message = `No level, room or generator places anything with the id \`${id}\`.${didYouMean(id, ids)}`;
      return { severity: "warning", file, line, column, message, related: [] };
    });
}
