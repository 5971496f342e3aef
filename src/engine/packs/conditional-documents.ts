// `if_present: [PACK]` at the top of a document, which loads that document only when those packs are on.

import { NAME_PATTERN } from "../script/shapes/scalars.ts";
import { describeNode, entriesOf, itemsOf, textIn, type YamlNode } from "../script/yaml-node.ts";
import type { Pack } from "./manifest.ts";
import type { ParsedYaml } from "./parse-yaml.ts";
import type { ProblemCollector } from "./problems.ts";

export const IF_PRESENT = "if_present";

const IS_PACK_ID = new RegExp(`^${NAME_PATTERN}$`);

function conditionsOf(document: YamlNode): readonly YamlNode[] {
  return itemsOf(entriesOf(document).get(IF_PRESENT));
}

/** Adds the packs that a pack's documents ask for to those that it loads after. */
export function withImpliedAfter(pack: Pack, files: readonly ParsedYaml[]): Pack {
  const after = new Map(pack.after);
  for (const item of files.flatMap(({ documents }) => documents.flatMap(conditionsOf))) {
    const id = textIn(item) ?? "";
    if (IS_PACK_ID.test(id) && !after.has(id)) after.set(id, item.at);
  }
  return { ...pack, after };
}

/** `packs` holds the loaded packs by id. To a pack that is not personal, every personal one is absent. */
export function isDocumentOn(
  document: YamlNode,
  packs: ReadonlyMap<string, Pack>,
  problems: ProblemCollector,
): boolean {
  const unmet = conditionsOf(document).filter((item) => {
    const id = textIn(item) ?? "";
    if (item.kind !== "broken" && !IS_PACK_ID.test(id)) {
      const wanted = "the ids of packs, such as `[armoury, crafting]`";
      problems.error(item.at, `There is ${describeNode(item)} here, but \`${IF_PRESENT}\` wants ${wanted}.`);
    }
    const isHidden = packs.get(id)?.isPersonal && !packs.get(item.at.pack)?.isPersonal;
    if (isHidden) {
      const cause = `\`${id}\` is a personal mod, which other players may lack, so this document is never loaded.`;
      problems.warning(item.at, `${cause} Move the document to a personal mod.`);
    }
    return isHidden || !packs.has(id);
  });
  return unmet.length === 0;
}
