import { bareName, packOf } from "../core/names.ts";
import { closestName } from "../script/content-error.ts";
import type { OrderedPack } from "./load-order.ts";
import type { NameIndex } from "./name-index.ts";

/** Judges the optional patches that found no target. One for an absent pack is fine, and any other is likely a slip. */
export class SkippedPatches {
  private readonly loaded: readonly string[];
  private readonly names: NameIndex;
  private readonly findFormerNames: () => ReadonlyMap<string, unknown>;
  private formerNames: ReadonlyMap<string, unknown> | undefined;

  constructor(packs: readonly OrderedPack[], names: NameIndex, findFormerNames: SkippedPatches["findFormerNames"]) {
    this.loaded = packs.map(({ id }) => id);
    this.names = names;
    this.findFormerNames = findFormerNames;
  }

  /** A warning, unless the target may well belong to a pack that is not loaded. */
  whySuspect(section: string, name: string, pack: OrderedPack): string | undefined {
    const { names, loaded } = this;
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
    const advice = elsewhere ? ` There is one in \`${elsewhere}\`.` : this.nearName(section, name, owner ?? pack.id);
    if (owner !== undefined) return `${skipped}, although \`${owner}\` is loaded.${advice}`;
    this.formerNames ??= this.findFormerNames();
    if (this.formerNames.has(name)) return `${skipped}.`;
    if ([...pack.after.keys()].some((id) => !loaded.includes(id))) return undefined;
    return advice || pack.after.size > 0 ? `${skipped}.${advice}` : undefined;
  }

  private nearName(section: string, name: string, pack: string): string {
    const advice = this.names.suggest(section, name, pack);
    return advice.startsWith(" Did you mean") ? advice : "";
  }
}
