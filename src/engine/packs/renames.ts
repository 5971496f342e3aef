// `was: [old_name]` on a definition or a field. Saves follow it, and a mod that uses the old name is told the new one.

import { appendTo } from "../core/collections.ts";
import { bareName, packOf } from "../core/names.ts";
import type { Renames } from "../runtime/content.ts";
import { AlreadyReported, ContentError } from "../script/content-error.ts";
import { entriesOf, itemsOf, textIn, type YamlNode } from "../script/yaml-node.ts";
import type { Catalogue } from "./catalogue.ts";
import type { ProblemCollector } from "./problems.ts";

const NAME = /^(\w+:)?\w+$/;

/** Returns the full old name. A bare name belongs to the pack in which the `was` is written. */
function oldName(item: YamlNode): string {
  if (item.kind === "broken") throw new AlreadyReported();
  const name = textIn(item) ?? "";
  if (!NAME.test(name)) throw new ContentError(item.at, "`was` wants a list of names, such as `[old_name]`.");
  return name.includes(":") ? name : `${item.at.pack}:${name}`;
}

export function collectRenames({ definitions: written, names }: Catalogue, problems: ProblemCollector): Renames {
  const renames = new Map<string, Map<string, string>>();
  const note = (section: string, id: string, item: YamlNode) => {
    const old = oldName(item);
    const known = renames.get(section) ?? new Map<string, string>();
    const other = known.get(old) ?? id;
    if (other !== id) throw new ContentError(item.at, `\`${other}\` says too that it was \`${old}\`.`);
    if (names.find(section, old, item.at.pack))
      problems.warning(item.at, `\`${old}\` is still defined, so saves keep to that one.`);
    else renames.set(section, known.set(old, id));
  };
  for (const [section, definitions] of written) {
    for (const [id, { node, patches }] of definitions) {
      for (const item of [node, ...patches].flatMap((layer) => itemsOf(entriesOf(layer).get("was"))))
        problems.attempt(() => note(section, id, item));
    }
  }
  return renames;
}

/** Adds to the shared packs' renames those of names that belonged to personal mods. No other name may follow a personal mod. */
export function withPersonalRenames(shared: Renames, all: Renames, personal: ReadonlySet<string>): Renames {
  const own = [...all].map(([section, renames]) => {
    const allowed = [...renames].filter((ids) => ids.every((id) => personal.has(packOf(id))));
    return [section, new Map([...allowed, ...(shared.get(section) ?? [])])] as const;
  });
  return new Map([...shared, ...own]);
}

interface Rename {
  readonly now: string;
  readonly pack: string;
}

/** Every `was` in the content, by the bare old name, whether it stands on a definition or on a field inside one. */
export function formerNames(written: Catalogue["definitions"]): Map<string, Rename[]> {
  const found = new Map<string, Rename[]>();
  const search = (now: string, node: YamlNode): void => {
    for (const [key, child] of entriesOf(node)) {
      if (key !== "was") search(key, child);
      else
        for (const old of itemsOf(child).flatMap((item) => textIn(item) ?? []))
          appendTo(found, bareName(old), { now, pack: child.at.pack });
    }
  };
  for (const definitions of written.values())
    for (const [id, { node, patches }] of definitions)
      for (const layer of [node, ...patches]) search(bareName(id), layer);
  return found;
}

/** How messages speak of a name that is unknown. */
const UNKNOWN_NAME = /\b(?:no(?: \w+){0,3}|not have) `['"]?(?:\w+:)?(\w+)['"]?`|^`['"]?(?:\w+:)?(\w+)['"]?` is not/;

/** Adds the new name to each problem that is about an old one, wherever in the content that name was used. */
export function explainRenames({ definitions, names }: Catalogue, problems: ProblemCollector): void {
  let former: Map<string, Rename[]> | undefined;
  problems.explain(({ at, message }) => {
    const [, missing, refused] = UNKNOWN_NAME.exec(message) ?? [];
    const old = missing ?? refused;
    if (old === undefined) return undefined;
    former ??= formerNames(definitions);
    const rename = former.get(old)?.find(({ pack }) => names.canSee(at.pack, pack));
    return rename && `\`${rename.pack}\` has renamed \`${old}\` to \`${rename.now}\`.`;
  });
}
