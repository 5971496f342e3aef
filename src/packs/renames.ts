// `was: [old_name]` on a definition, which saves follow.
import type { Renames } from "../runtime/content.ts";
import { Mistake, Reported } from "../script/mistake.ts";
import { entriesOf, type Node, textIn } from "../script/node.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Problems } from "./problems.ts";

const NAME = /^(\w+:)?\w+$/;

/** A bare name was in the pack that says so. */
function oldName(item: Node): string {
  if (item.kind === "broken") throw new Reported();
  const name = textIn(item) ?? "";
  if (!NAME.test(name)) throw new Mistake(item.at, "`was` wants a list of names, such as `[old_name]`.");
  return name.includes(":") ? name : `${item.at.pack}:${name}`;
}

export function renamesIn({ written, names }: Catalogue, problems: Problems): Renames {
  const renames = new Map<string, Map<string, string>>();
  const note = (section: string, id: string, item: Node) => {
    const old = oldName(item);
    const known = renames.get(section) ?? new Map<string, string>();
    const other = known.get(old) ?? id;
    if (other !== id) throw new Mistake(item.at, `\`${other}\` says too that it was \`${old}\`.`);
    if (names.find(section, old, item.at.pack))
      problems.warning(item.at, `\`${old}\` is still defined, so saves keep to that one.`);
    else renames.set(section, known.set(old, id));
  };
  for (const [section, definitions] of written) {
    for (const [id, { node, patches }] of definitions) {
      const lists = [node, ...patches].flatMap((layer) => entriesOf(layer).get("was") ?? []);
      for (const item of lists.flatMap((list) => (list.kind === "list" ? list.items : [list])))
        problems.attempt(() => note(section, id, item));
    }
  }
  return renames;
}
