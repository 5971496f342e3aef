import { basename, resolve } from "node:path";
import type { PackSource } from "../packs/source.ts";

/** Packs as browsers get them. Where one lies on this disk is no business of a player's, so its root is only a name. */
export function published(sources: readonly PackSource[]): PackSource[] {
  const names = sources.map(({ root }) => basename(resolve(root)));
  return sources.map((source, index) => {
    const name = names[index] as string;
    return { ...source, root: names.indexOf(name) === index ? name : `${name} (${index})` };
  });
}
