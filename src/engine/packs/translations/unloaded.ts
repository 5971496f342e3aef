import { entriesOf, type YamlNode } from "../../script/yaml-node.ts";
import type { ParsedPack } from "../catalogue.ts";
import { isDocumentOn } from "../conditional-documents.ts";
import { ProblemCollector } from "../problems.ts";
import { fullId } from "./ids.ts";

/** The paths of the definitions that a document defines or patches, as in `agents-crate`. */
function definitionPathsIn(document: YamlNode): string[] {
  return [...entriesOf(document), ...entriesOf(entriesOf(document).get("patches"))].flatMap(([section, body]) =>
    [...entriesOf(body).keys()].map((name) => `${section}-${name}`),
  );
}

/**
 * How the full message ids start whose text is in documents that `if_present` has left out. A translation may have such
 * messages, although no phrase has their ids now.
 */
export function unloadedIdPrefixes(packs: readonly ParsedPack[]): string[] {
  const loaded = new Map(packs.map((pack) => [pack.id, pack]));
  return packs.flatMap(({ id, files }) =>
    files
      .flatMap(({ documents }) => documents)
      .filter((document) => !isDocumentOn(document, loaded, new ProblemCollector()))
      .flatMap(definitionPathsIn)
      .map((path) => fullId(`${id}:${path}-`)),
  );
}
