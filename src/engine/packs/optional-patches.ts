import { bareName, packOf } from "../core/names.ts";
import { closestName } from "../script/content-error.ts";
import type { OrderedPack } from "./load-order.ts";
import type { NameIndex } from "./name-index.ts";

/** Returns a warning about an optional patch with no target, unless that target may belong to a pack that is not loaded. */
export type SkippedPatchCheck = (section: string, name: string, pack: OrderedPack) => string | undefined;

/** Creates the check for one load. `findFormerNames` is slow, so it is called only when needed, and at most once. */
export function skippedPatchCheck(
  packs: readonly OrderedPack[],
  names: NameIndex,
  findFormerNames: () => ReadonlyMap<string, unknown>,
): SkippedPatchCheck {
  const loaded = packs.map(({ id }) => id);
  let formerNames: ReadonlyMap<string, unknown> | undefined;
  const nearName = (section: string, name: string, pack: string) => {
    const advice = names.suggest(section, name, pack);
    return advice.startsWith(" Did you mean") ? advice : "";
  };
  return (section, name, pack) => {
    const skipped = `This optional patch is skipped, because there is no \`${name}\` in \`${section}\``;
    const owner = name.includes(":") ? packOf(name) : undefined;
    const [unseen] = names.lookUp(section, name);
    if (unseen) {
      const other = packOf(unseen);
      return `${skipped} that this pack can see. To patch \`${unseen}\`, name \`${other}\` under \`after\` in mod.yaml.`;
    }
    if (owner !== undefined && !loaded.includes(owner)) {
      const owners = loaded.filter((id) => names.lookUp(section, `${id}:${bareName(name)}`).length > 0);
      const near = closestName(owner, owners);
      return near && `${skipped}. Did you mean \`${near}:${bareName(name)}\`?`;
    }
    const [elsewhere] = names.sectionsWith(name, pack.id);
    const advice = elsewhere ? ` There is one in \`${elsewhere}\`.` : nearName(section, name, owner ?? pack.id);
    if (owner !== undefined) return `${skipped}, although \`${owner}\` is loaded.${advice}`;
    formerNames ??= findFormerNames();
    if (formerNames.has(name)) return `${skipped}.`;
    if ([...pack.after.keys()].some((id) => !loaded.includes(id))) return undefined;
    return advice || pack.after.size > 0 ? `${skipped}.${advice}` : undefined;
  };
}
