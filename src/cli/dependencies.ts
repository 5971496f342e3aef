// Finds the packs that mods depend on and that the command line does not name. This happens before the loader runs.
import { join } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import { UnreadablePack } from "../engine/packs/files.ts";
import { BASE_PACK_ID, manifestFields } from "../engine/packs/manifest.ts";
import type { PackSource } from "../engine/packs/pack-source.ts";
import { rangeFrom } from "../engine/packs/versions.ts";
import type { PackLabel } from "../engine/runtime/content.ts";
import { entriesOf, textIn } from "../engine/script/yaml-node.ts";
import { bundledFolder, openPack, readPack, readPacks } from "../server/packs.ts";
import { DEFAULT_DATA_FOLDER } from "../server/player-data/files.ts";
import { type FoundMod, modsIn, writtenText } from "./mod-search.ts";

/**
 * Reads a manifest's id, and the range of versions for each of its dependencies, as far as possible. Errors are ignored
 * here, because the loader reports them.
 */
export function peekManifest(source: PackSource): { id: string | undefined; depends: Map<string, string> } {
  const fields = manifestFields(source);
  const depends = [...entriesOf(fields.get("depends"))].map(
    ([id, range]) => [id, rangeFrom(writtenText(range) ?? "") ?? "*"] as const,
  );
  return { id: textIn(fields.get("id")), depends: new Map(depends) };
}

function describeCopies(copies: readonly FoundMod[]): string {
  return copies.map(({ path, version }) => `${path} (${version})`).join(", ");
}

/** A search for dependencies among the bundled packs, then beside the named mods, and then among the installed mods. */
class DependencySearch {
  readonly notes: string[] = [];
  /** Each folder is listed once, and only if a dependency has to be looked for there. */
  private siblings: Promise<FoundMod[]> | undefined;
  private installed: Promise<FoundMod[]> | undefined;
  private readonly tried = new Set([BASE_PACK_ID]);

  constructor(
    private readonly parentFolders: readonly string[],
    private readonly installedFolder: string,
  ) {}

  /** The packs that these need, directly or not, each after those that it needs. */
  async missingFrom(sources: readonly PackSource[]): Promise<PackSource[]> {
    const given = sources.map(peekManifest);
    const needed = new Set(given.flatMap(({ depends }) => [...depends.keys()]));
    const added: PackSource[] = [];
    for (const id of [...needed].sort()) {
      if (this.tried.has(id) || given.some((pack) => pack.id === id)) continue;
      this.tried.add(id);
      const ranges = given.flatMap(({ depends }) => depends.get(id) ?? []);
      const path = bundledFolder(id) ?? (await this.find(id, ranges));
      if (path && !sources.some(({ root }) => root === path)) added.push(await openPack(path));
    }
    return added.length > 0 ? [...(await this.missingFrom([...added, ...sources])), ...added] : [];
  }

  private async find(id: string, ranges: readonly string[]): Promise<string | undefined> {
    const suits = ({ version }: FoundMod) =>
      ranges.every((range) => satisfies(version, range, { includePrerelease: true }));
    this.siblings ??= modsIn(this.parentFolders, false);
    const siblings = (await this.siblings).filter((mod) => mod.id === id);
    const suitable = siblings.filter(suits);
    if (suitable.length > 1)
      throw new UnreadablePack(
        `\`${id}\` is needed, and it is unclear which copy is meant: ${describeCopies(suitable)}. Name one of them on the command line.`,
      );
    if (suitable[0]) return this.use(suitable[0], "a sibling folder");
    this.installed ??= modsIn([this.installedFolder], true);
    // As in the game, the newest of several installed copies is the one that counts.
    const installed = (await this.installed).filter((mod) => mod.id === id).sort((a, b) => b.changedAt - a.changedAt);
    const newest = installed.find(suits);
    if (newest) return this.use(newest, "an installed mod");
    const copies = [...siblings, ...installed];
    const places = [...new Set([...this.parentFolders, this.installedFolder])].join(" or ");
    this.notes.push(
      copies.length > 0
        ? `No copy of \`${id}\` has a version that fits ${[...new Set(ranges)].join(" and ")}. Found: ${describeCopies(copies)}.`
        : `No mod in ${places} has the id \`${id}\`.`,
    );
    // Given a copy that does not fit, the loader points at both the range and the version.
    return copies[0]?.path;
  }

  private use({ id, version, path }: FoundMod, kind: string): string {
    this.notes.push(`Using \`${id}\` ${version} from ${path}, ${kind}.`);
    return path;
  }
}

/**
 * Returns the base game, then the packs that the named mods need, and then the mods. `madeWith` lists the packs of a
 * recording or a save, and each bundled pack among them is added at its original position in the load order. `notes` say where
 * each dependency was found, or why none was.
 */
export async function withDependencies(
  named: readonly PackSource[],
  madeWith: readonly PackLabel[],
  dataFolder = DEFAULT_DATA_FOLDER,
): Promise<{ sources: PackSource[]; notes: string[] }> {
  const mods = [...named];
  for (const [place, { id }] of madeWith.slice(1).entries()) {
    const folder = bundledFolder(id);
    if (folder && !mods.some((source) => peekManifest(source).id === id)) mods.splice(place, 0, readPack(folder));
  }
  const parentFolders = named.map(({ root }) => join(root, ".."));
  const search = new DependencySearch(parentFolders, join(dataFolder, "mods"));
  return { sources: [...readPacks([]), ...(await search.missingFrom(mods)), ...mods], notes: search.notes };
}
