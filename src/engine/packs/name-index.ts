import { appendTo } from "../core/collections.ts";
import { bareName, packOf } from "../core/names.ts";
import { ContentError, didYouMean, quoteAll, typoDistance } from "../script/content-error.ts";
import type { NameResolver } from "../script/scope.ts";
import type { SourceLocation } from "../script/yaml-node.ts";
import { BASE_PACK_ID } from "./manifest.ts";

const MAX_SUGGESTIONS = 200;
/** The section in which packs declare their own sections. */
const SECTIONS = "sections";

/** A strict test, for where an unknown name is allowed. Short names and those of a series, such as `gun_1`, never fail it. */
export function isMisspelling(written: string, name: string): boolean {
  const stem = (word: string) => word.replace(/(_.|_?\d+)$/, "");
  return written.length > 3 && typoDistance(written, name) <= 1 && stem(written) !== stem(name);
}

/**
 * An index that resolves bare names to full names. It records which packs define each name, and which packs each pack
 * can see.
 */
export class NameIndex implements NameResolver {
  private readonly sections = new Map<string, Map<string, string[]>>();
  /** Bare names, by section and pack. */
  private readonly namesByPack = new Map<string, string[]>();
  private readonly suggestions = new Map<string, string>();
  private readonly visiblePacks: ReadonlyMap<string, ReadonlySet<string>>;

  constructor(
    packs: readonly { readonly id: string; readonly sees: ReadonlySet<string> }[],
    private readonly builtInSections: readonly string[],
  ) {
    this.visiblePacks = new Map(packs.map(({ id, sees }) => [id, sees]));
  }

  add(section: string, pack: string, name: string): void {
    const names = this.sections.get(section) ?? new Map<string, string[]>();
    this.sections.set(section, names);
    appendTo(names, name, pack);
    appendTo(this.namesByPack, `${section} ${pack}`, name);
  }

  canSee(pack: string, other: string): boolean {
    return pack === other || (this.visiblePacks.get(pack)?.has(other) ?? false);
  }

  /** Lists the full names that a written name could refer to from `pack`, including that pack's own definition. */
  candidates(section: string, written: string, pack: string): string[] {
    return this.lookUp(section, written, pack);
  }

  find(section: string, written: string, pack: string): string | undefined {
    // A full name is never ambiguous, and a script may be passed one from a pack that its own pack cannot see.
    const meanings = written.includes(":") ? this.lookUp(section, written) : this.candidates(section, written, pack);
    if (meanings.length === 1) return meanings[0];
    // The base game gains names over time, so its name gives way to the one that a mod's other dependency has.
    const [other, ...more] = meanings.filter((id) => id !== `${BASE_PACK_ID}:${written}`);
    return meanings.find((id) => id === `${pack}:${written}`) ?? (more.length === 0 ? other : undefined);
  }

  resolve(section: string, written: string, at: SourceLocation): string {
    const meanings = this.candidates(section, written, at.pack);
    const id = meanings.length > 0 ? this.find(section, written, at.pack) : undefined;
    if (id) return id;
    if (meanings.length > 0)
      throw new ContentError(at, `\`${written}\` is ambiguous. Write ${quoteAll(meanings, " or ")}.`);
    const hidden = this.lookUp(section, written);
    const hint = hidden.length
      ? ` To use ${quoteAll(hidden, " or ")}, name its pack under \`depends\` or \`after\` in mod.yaml.`
      : this.suggest(section, written, at.pack);
    throw new ContentError(at, `There is no \`${written}\` in \`${section}\`.${hint}`);
  }

  /** A pack's own section, or a dependency's, hides a built-in one of the same name. */
  findSection(written: string, pack: string): string | undefined {
    if (this.candidates(SECTIONS, written, pack).length > 0) return this.find(SECTIONS, written, pack);
    return this.builtInSections.find((name) => written === name || written === `${BASE_PACK_ID}:${name}`);
  }

  resolveSection(written: string, at: SourceLocation): string {
    const section = this.findSection(written, at.pack);
    if (section) return section;
    // The name is ambiguous, and `resolve` reports that.
    if (this.candidates(SECTIONS, written, at.pack).length > 0) return this.resolve(SECTIONS, written, at);
    const owners = this.lookUp(SECTIONS, written).map(packOf);
    const hint = owners.length
      ? ` To use that of ${quoteAll(owners, " or ")}, name that pack under \`depends\` in mod.yaml, or under \`if_present\` at the top of this document.`
      : didYouMean(written, this.visibleSections(at.pack));
    throw new ContentError(at, `There is no section \`${written}\`.${hint}`);
  }

  /** The bare names of the sections that a pack can use. */
  visibleSections(pack: string): string[] {
    return [...this.visible(SECTIONS, pack), ...this.builtInSections];
  }

  visible(section: string, pack: string): string[] {
    const packs = [...(this.visiblePacks.get(pack) ?? []), pack];
    return [...new Set(packs.flatMap((owner) => this.definedBy(section, owner)))];
  }

  /** Finding the closest name scans all names, so only the first `MAX_SUGGESTIONS` unknown names get a suggestion. */
  suggest(section: string, written: string, pack: string): string {
    const key = `${section} ${written} ${pack}`;
    if (!this.suggestions.has(key) && this.suggestions.size < MAX_SUGGESTIONS) {
      this.suggestions.set(key, didYouMean(bareName(written), this.visible(section, pack)));
    }
    return this.suggestions.get(key) ?? "";
  }

  /** The sections in which a name means something to a pack. */
  sectionsWith(written: string, pack: string): string[] {
    return [...this.sections.keys()].filter((section) => this.candidates(section, written, pack).length > 0);
  }

  /** The bare names that a pack itself defines. */
  definedBy(section: string, pack: string): readonly string[] {
    return this.namesByPack.get(`${section} ${pack}`) ?? [];
  }

  /** The full names that a name could mean in any pack. With a `viewer`, only in the packs that it can see. */
  lookUp(section: string, written: string, viewer?: string): string[] {
    const colon = written.indexOf(":");
    const name = written.slice(colon + 1);
    const ids: string[] = [];
    for (const owner of this.sections.get(section)?.get(name) ?? []) {
      if (viewer !== undefined && !this.canSee(viewer, owner)) continue;
      if (colon < 0) ids.push(`${owner}:${name}`);
      else if (owner.length === colon && written.startsWith(owner)) ids.push(written);
    }
    return ids;
  }
}
