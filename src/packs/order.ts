import satisfies from "semver/functions/satisfies.js";
import { advice, nearest } from "../script/mistake.ts";
import { BASE, type Pack } from "./manifest.ts";
import type { Problems } from "./problems.ts";

export interface LoadedPack extends Pack {
  /** The other packs whose names it can see: all that it depends on or comes after, however indirectly. */
  readonly sees: ReadonlySet<string>;
}

function byId(packs: readonly Pack[], problems: Problems): Map<string, Pack> {
  const known = new Map<string, Pack>();
  for (const pack of packs) {
    const twin = known.get(pack.id);
    if (twin) problems.error(pack.at, `Two packs have the id \`${pack.id}\`.`, [twin.at]);
    else known.set(pack.id, pack);
  }
  return known;
}

function hasWhatItNeeds(pack: Pack, known: ReadonlyMap<string, Pack>, problems: Problems): boolean {
  const unmet = [...pack.depends].filter(([id, { range, at }]) => {
    const other = known.get(id);
    if (other && satisfies(other.version, range, { includePrerelease: true })) return false;
    const hint = nearest(id, known.keys()) ? advice(id, known.keys()) : " Turn it on, or give its folder too.";
    const found = other ? `but this is version ${other.version}.` : `which is not loaded.${hint}`;
    problems.error(at, `\`${pack.id}\` needs \`${id}\` ${range}, ${found}`, other && [other.at]);
    return true;
  });
  return unmet.length === 0;
}

/** Dependencies first, otherwise in the order given. A pack whose needs are not met is left out. */
export function inLoadOrder(packs: readonly Pack[], problems: Problems): LoadedPack[] {
  const known = byId(packs, problems);
  const settled = new Map<string, LoadedPack | undefined>();

  const place = (pack: Pack, waiting: readonly Pack[]): LoadedPack | undefined => {
    if (settled.has(pack.id)) return settled.get(pack.id);
    if (waiting.includes(pack)) {
      const circle = waiting.slice(waiting.indexOf(pack));
      const names = [...circle, pack].map(({ id }) => `\`${id}\``).join(" > ");
      problems.error(
        pack.at,
        `These packs wait for each other in a circle: ${names}.`,
        circle.slice(1).map(({ at }) => at),
      );
      return undefined;
    }
    let sound = hasWhatItNeeds(pack, known, problems);
    const sees = new Set<string>();
    for (const other of known.values()) {
      const needed = pack.depends.has(other.id) || (other.id === BASE && pack !== other);
      if (!needed && !pack.after.includes(other.id)) continue;
      const earlier = place(other, [...waiting, pack]);
      if (earlier) for (const id of [earlier.id, ...earlier.sees]) sees.add(id);
      else if (needed) sound = false;
    }
    settled.set(pack.id, sound ? { ...pack, sees } : undefined);
    return settled.get(pack.id);
  };

  for (const pack of known.values()) place(pack, []);
  return [...settled.values()].filter((pack) => pack !== undefined);
}
