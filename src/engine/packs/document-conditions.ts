// Lists the `if_present` conditions in a pack's files, for those who need them without loading the pack.

import { entriesOf, itemsOf, type SourceLocation, textIn } from "../script/yaml-node.ts";
import { IF_PRESENT } from "./conditional-documents.ts";
import { fileLabel, isPackText, isTranslation, type PackSource } from "./pack-source.ts";
import { ParseBudget } from "./parse-budget.ts";
import { parseYaml } from "./parse-yaml.ts";
import { ProblemCollector } from "./problems.ts";

export interface DocumentCondition {
  readonly at: SourceLocation;
  /** The ids of the packs that must all be on for the document to load. */
  readonly packs: readonly string[];
}

/** Errors are ignored here, because the loader reports them. */
export function documentConditionsIn(source: PackSource): DocumentCondition[] {
  const budget = new ParseBudget();
  return source.files
    .filter(({ path, text }) => isPackText(path) && !isTranslation(path) && text.includes(IF_PRESENT))
    .flatMap(({ path, text }) => {
      const origin = { pack: "", file: fileLabel(source, path) };
      return parseYaml(text, origin, new ProblemCollector(), budget).documents;
    })
    .flatMap((document) => {
      const node = entriesOf(document).get(IF_PRESENT);
      return node ? { at: node.keyAt, packs: itemsOf(node).flatMap((item) => textIn(item) ?? []) } : [];
    });
}
