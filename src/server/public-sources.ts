import { basename, resolve } from "node:path";
import type { PackSource } from "../engine/packs/pack-source.ts";

/**
 * Returns packs as browsers receive them. Each root is reduced to a name, so that players do not learn where the pack
 * is on this disk.
 */
export function toPublicSources(sources: readonly PackSource[]): PackSource[] {
  const names = sources.map(({ root }) => basename(resolve(root)));
  return sources.map((source, index) => {
    const name = names[index] as string;
    return { ...source, root: names.indexOf(name) === index ? name : `${name} (${index})` };
  });
}
