// Finds the bundled packs that mods depend on, which must be done before there is a load.
import { Problems } from "../packs/problems.ts";
import { MANIFEST, type PackSource } from "../packs/source.ts";
import { parseYaml } from "../packs/yaml.ts";
import type { PackLabel } from "../runtime/content.ts";
import { entriesOf, textIn } from "../script/node.ts";
import { bundledFolder, readPack, readPacks } from "../server/packs.ts";

/** What a manifest says, as far as that can be told. The loader reports its mistakes. */
export function glanceAt({ root, files }: PackSource): { id: string | undefined; depends: string[] } {
  const manifest = files.find(({ path }) => path.toLowerCase() === MANIFEST);
  const { documents } = parseYaml(manifest?.text ?? "", { pack: "", file: root }, new Problems());
  const entries = new Map(documents.flatMap((document) => [...entriesOf(document)]));
  const depends = entries.get("depends");
  return { id: textIn(entries.get("id")), depends: depends ? [...entriesOf(depends).keys()] : [] };
}

function lackedBy(sources: readonly PackSource[]): PackSource[] {
  const given = sources.map(glanceAt);
  const lacked = given.flatMap(({ depends }) => depends).filter((needed) => !given.some(({ id }) => id === needed));
  const found = [...new Set(lacked)].sort().flatMap((id) => bundledFolder(id) ?? []);
  const added = found.filter((folder) => !sources.some(({ root }) => root === folder)).map(readPack);
  return added.length > 0 ? [...lackedBy([...added, ...sources]), ...added] : [];
}

/** The base game, the bundled packs that these mods need and that are not among them, and then the mods. */
export function readWithDependencies(mods: readonly string[]): PackSource[] {
  const [base, ...named] = readPacks(mods);
  return [base as PackSource, ...lackedBy(named), ...named];
}

/** The mods that were named, and among them the bundled packs that a recording or a save was made with, each in its place. */
export function withBundled(named: readonly string[], madeWith: readonly PackLabel[]): string[] {
  const given = readPacks(named).map((source) => glanceAt(source).id);
  const mods = [...named];
  for (const [place, { id }] of madeWith.slice(1).entries()) {
    const folder = bundledFolder(id);
    if (folder && !given.includes(id) && !mods.includes(folder)) mods.splice(place, 0, folder);
  }
  return mods;
}
