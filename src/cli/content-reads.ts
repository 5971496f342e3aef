// Records which definitions some work reads, so that `--watch` can tell whether a change could affect its result.

import type { Content, SectionKey } from "../engine/runtime/content.ts";

/** A test of whether other content gives the same answer to one read. */
type ReadCheck = (other: Content) => boolean;

function haveSameEntries(a: ReadonlyMap<string, unknown>, b: ReadonlyMap<string, unknown>): boolean {
  return a.size === b.size && [...a].every(([id, definition]) => b.get(id) === definition);
}

/**
 * A record of the reads that are made through `content`. Definitions are compared by identity, because a loader hands
 * out the same object for as long as neither a definition nor anything that it was linked to has changed.
 */
export class ContentReads {
  readonly content: Content;
  private readonly checks = new Map<string, ReadCheck>();

  constructor(original: Content) {
    const { checks } = this;
    const recording: Pick<Content, "all" | "get" | "names"> = {
      all<T>(section: SectionKey<T>) {
        const all = original.all(section);
        checks.set(section.name, (other) => haveSameEntries(all, other.all(section)));
        return all;
      },
      get<T>(section: SectionKey<T>, id: string | null) {
        const definition = original.all(section).get(id ?? "");
        checks.set(`${section.name} ${id}`, (other) => other.all(section).get(id ?? "") === definition);
        return original.get(section, id);
      },
      names: {
        find(section, name, pack) {
          const found = original.names.find(section, name, pack);
          checks.set(`${section} ${name} ${pack}`, (other) => other.names.find(section, name, pack) === found);
          return found;
        },
      },
    };
    this.content = Object.assign(Object.create(original), recording);
  }

  areSameIn(other: Content): boolean {
    return [...this.checks.values()].every((isSame) => isSame(other));
  }
}
