// Keeps a player's own personal mods on, over whatever packs a room, a reload or a recording brings.

import type { Loader, LoadResult } from "../engine/packs/pack-loader.ts";
import type { PackSource } from "../engine/packs/pack-source.ts";
import { loadSkippingBrokenMods } from "../engine/packs/partial-load.ts";

/**
 * A loader that adds the player's own personal mods to every load. One that does not fit is left out, and never makes a
 * load fail. They are not among the result's `sources`, so they reach no room and no recording.
 */
export class PersonalModLoader implements Loader {
  constructor(
    private readonly loader: Loader,
    private readonly ownMods: () => readonly PackSource[],
  ) {}

  load(sources: readonly PackSource[]): LoadResult {
    const own = this.ownMods().filter(({ root }) => !sources.some((source) => source.root === root));
    const all = [...sources, ...own];
    const whole = this.loader.load(all);
    if (whole.content || own.length === 0) return { ...whole, sources };
    const without = this.loader.load(sources);
    return without.content ? { ...loadSkippingBrokenMods(this.loader, all).loaded, sources } : without;
  }
}

export function haveSamePersonalMods(a: LoadResult, b: LoadResult): boolean {
  const [first = [], second = []] = [a, b].map(({ packs }) => packs.filter(({ isPersonal }) => isPersonal));
  return first.length === second.length && first.every(({ source }, index) => source === second[index]?.source);
}
