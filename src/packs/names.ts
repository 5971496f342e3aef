import { bareName } from "../core/names.ts";
import { advice, Mistake, slipsBetween } from "../script/mistake.ts";
import type { Place } from "../script/node.ts";
import type { Names } from "../script/scope.ts";
import { BASE } from "./manifest.ts";

const MOST_ADVICE = 200;

/** A strict test, for where an unknown name is allowed. Short names and those of a series, such as `gun_1`, never fail it. */
export function isMisspelling(written: string, name: string): boolean {
  const stem = (word: string) => word.replace(/(_.|_?\d+)$/, "");
  return written.length > 3 && slipsBetween(written, name) <= 1 && stem(written) !== stem(name);
}

function append(lists: Map<string, string[]>, key: string, item: string): void {
  lists.get(key)?.push(item) ?? lists.set(key, [item]);
}

/**
 * An index that resolves bare names to full names. It records which packs define each name, and which packs each pack
 * can see.
 */
export class NameIndex implements Names {
  private readonly sections = new Map<string, Map<string, string[]>>();
  /** Bare names, by section and pack. */
  private readonly owned = new Map<string, string[]>();
  private readonly advised = new Map<string, string>();
  private readonly sight: ReadonlyMap<string, ReadonlySet<string>>;

  constructor(packs: readonly { readonly id: string; readonly sees: ReadonlySet<string> }[]) {
    this.sight = new Map(packs.map(({ id, sees }) => [id, sees]));
  }

  add(section: string, pack: string, name: string): void {
    const names = this.sections.get(section) ?? new Map<string, string[]>();
    this.sections.set(section, names);
    append(names, name, pack);
    append(this.owned, `${section} ${pack}`, name);
  }

  canSee(pack: string, other: string): boolean {
    return pack === other || (this.sight.get(pack)?.has(other) ?? false);
  }

  /** Lists the full names that a written name could refer to from `pack`, including that pack's own definition. */
  meanings(section: string, written: string, pack: string): string[] {
    return this.everywhere(section, written, pack);
  }

  find(section: string, written: string, pack: string): string | undefined {
    // A full name is never ambiguous, and a script may be passed one from a pack that its own pack cannot see.
    const meanings = written.includes(":") ? this.everywhere(section, written) : this.meanings(section, written, pack);
    if (meanings.length === 1) return meanings[0];
    // The base game gains names over time, so its name gives way to the one that a mod's other dependency has.
    const [other, ...more] = meanings.filter((id) => id !== `${BASE}:${written}`);
    return meanings.find((id) => id === `${pack}:${written}`) ?? (more.length === 0 ? other : undefined);
  }

  resolve(section: string, written: string, at: Place): string {
    const meanings = this.meanings(section, written, at.pack);
    const id = meanings.length > 0 ? this.find(section, written, at.pack) : undefined;
    if (id) return id;
    const quoted = (ids: string[]) => ids.map((name) => `\`${name}\``).join(" or ");
    if (meanings.length > 0) throw new Mistake(at, `\`${written}\` is ambiguous. Write ${quoted(meanings)}.`);
    const hidden = this.everywhere(section, written);
    const hint = hidden.length
      ? ` To use ${quoted(hidden)}, name its pack under \`depends\` or \`after\` in mod.yaml.`
      : this.advise(section, written, at.pack);
    throw new Mistake(at, `There is no \`${written}\` in \`${section}\`.${hint}`);
  }

  visible(section: string, pack: string): string[] {
    const packs = [...(this.sight.get(pack) ?? []), pack];
    return [...new Set(packs.flatMap((owner) => this.definedBy(section, owner)))];
  }

  /** Finding the closest name scans all names, so only the first `MAX_SUGGESTIONS` unknown names get a suggestion. */
  advise(section: string, written: string, pack: string): string {
    const key = `${section} ${written} ${pack}`;
    if (!this.advised.has(key) && this.advised.size < MOST_ADVICE) {
      this.advised.set(key, advice(bareName(written), this.visible(section, pack)));
    }
    return this.advised.get(key) ?? "";
  }

  /** The sections in which a name means something to a pack. */
  sectionsWith(written: string, pack: string): string[] {
    return [...this.sections.keys()].filter((section) => this.meanings(section, written, pack).length > 0);
  }

  /** The bare names that a pack itself defines. */
  definedBy(section: string, pack: string): readonly string[] {
    return this.owned.get(`${section} ${pack}`) ?? [];
  }

  /** The full names that a name could mean in any pack. With a `viewer`, only in the packs that it can see. */
  everywhere(section: string, written: string, viewer?: string): string[] {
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
