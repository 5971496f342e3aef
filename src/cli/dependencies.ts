// Finds the packs that mods depend on and that the command line does not name. This happens before the loader runs.
import { join } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import { appendTo } from "../engine/core/collections.ts";
import { UnreadablePack } from "../engine/packs/files.ts";
import { BASE_PACK_ID, manifestFields } from "../engine/packs/manifest.ts";
import type { PackSource } from "../engine/packs/pack-source.ts";
import { rangeFrom } from "../engine/packs/versions.ts";
import type { PackLabel } from "../engine/runtime/content.ts";
import { entriesOf, textIn } from "../engine/script/yaml-node.ts";
import { bundledFolder, openPack, readPack, readPacks } from "../server/packs.ts";
import { DEFAULT_DATA_FOLDER } from "../server/player-data/files.ts";
import { type FoundMod, modAt, modsIn, writtenText } from "./mod-search.ts";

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

/** The result of looking for one dependency. */
interface Lookup {
  readonly path?: string | undefined;
  /** A sentence that says where it was found, or why it was not. A bundled pack needs none. */
  readonly note?: string;
  readonly isAmbiguous?: boolean;
}

/** A search for dependencies among the bundled packs, then beside the named mods, and then among the installed mods. */
class DependencySearch {
  /** Each folder is listed once, and only if a dependency has to be looked for there. */
  private siblings: Promise<FoundMod[]> | undefined;
  private installed: Promise<FoundMod[]> | undefined;
  private readonly opened = new Map<string, PackSource>();
  /** Every range that a pack has asked for so far, by the dependency's id. */
  private readonly ranges = new Map<string, string[]>();
  private readonly lookups = new Map<string, Lookup>();
  /** Whether a dependency has been given another range since it was looked for. */
  private isOutdated = false;

  constructor(
    private readonly parentFolders: readonly string[],
    private readonly installedFolder: string,
  ) {}

  /** Finds the packs that these need, directly or not. Each comes after those that it needs. */
  async run(sources: readonly PackSource[]): Promise<{ found: PackSource[]; notes: string[] }> {
    this.lookups.clear();
    this.isOutdated = false;
    const found = await this.missingFrom(sources);
    // A pack that was found later may rule out a copy that was chosen earlier, or settle which of two is meant.
    if (this.isOutdated) return this.run(sources);
    const lookups = [...this.lookups.values()];
    const ambiguous = lookups.filter(({ isAmbiguous }) => isAmbiguous);
    if (ambiguous.length > 0) throw new UnreadablePack(ambiguous.map(({ note }) => note).join("\n"));
    return { found, notes: lookups.flatMap(({ note }) => note ?? []) };
  }

  private async missingFrom(sources: readonly PackSource[]): Promise<PackSource[]> {
    const given = sources.map(peekManifest);
    const needs = given.flatMap(({ depends }) => [...depends]);
    for (const [id, range] of needs) {
      if (this.ranges.get(id)?.includes(range)) continue;
      appendTo(this.ranges, id, range);
      this.isOutdated ||= this.lookups.has(id);
    }
    const added: PackSource[] = [];
    for (const id of needs.map(([needed]) => needed).sort()) {
      if (id === BASE_PACK_ID || this.lookups.has(id) || given.some((pack) => pack.id === id)) continue;
      const { path, ...rest } = await this.lookUp(id, this.ranges.get(id) ?? []);
      this.lookups.set(id, rest);
      if (path && !sources.some(({ root }) => root === path)) added.push(await this.open(path));
    }
    return added.length > 0 ? [...(await this.missingFrom([...added, ...sources])), ...added] : [];
  }

  private async open(path: string): Promise<PackSource> {
    const source = this.opened.get(path) ?? (await openPack(path));
    this.opened.set(path, source);
    return source;
  }

  private async lookUp(id: string, ranges: readonly string[]): Promise<Lookup> {
    const isWanted = (mod: FoundMod) => mod.id === id;
    const fits = ({ version }: FoundMod) =>
      ranges.every((range) => satisfies(version, range, { includePrerelease: true }));
    const using = ({ version, path }: FoundMod, kind: string) => ({
      path,
      note: `Using \`${id}\` ${version} from ${path}, ${kind}.`,
    });

    const folder = bundledFolder(id);
    const bundled = folder ? await modAt(folder, false) : undefined;
    if (bundled && fits(bundled)) return { path: bundled.path };

    this.siblings ??= modsIn(this.parentFolders, false);
    const siblings = (await this.siblings).filter((mod) => isWanted(mod) && mod.path !== folder);
    const fitting = siblings.filter(fits);
    if (fitting.length > 1) {
      const note = `\`${id}\` is needed, and it is unclear which copy is meant: ${describeCopies(fitting)}. Name one of them on the command line.`;
      return { note, isAmbiguous: true };
    }
    if (fitting[0]) return using(fitting[0], "a sibling folder");

    this.installed ??= modsIn([this.installedFolder], true);
    // As in the game, the newest of several installed copies is the one that counts.
    const installed = (await this.installed).filter(isWanted).sort((a, b) => b.changedAt - a.changedAt);
    const newest = installed.find(fits);
    if (newest) return using(newest, "an installed mod");

    const copies = [...(bundled ? [bundled] : []), ...siblings, ...installed];
    const places = [...new Set([...this.parentFolders, this.installedFolder])].join(" or ");
    if (!copies[0]) return { note: `No mod in ${places} has the id \`${id}\`.` };
    // Given a copy that does not fit, the loader points at both the range and the version.
    const note = `No copy of \`${id}\` has a version that fits ${ranges.join(" and ")}. Found: ${describeCopies(copies)}.`;
    return { path: copies[0].path, note };
  }
}

/**
 * Returns the base game, then the packs that the named mods need, and then the mods. `notes` say where each dependency
 * was found, or why none was.
 *
 * `madeWith` lists the packs of a recording or a save. The bundled packs among them are added too, and every pack among
 * them that was not named takes its original position in the load order.
 */
export async function withDependencies(
  named: readonly PackSource[],
  madeWith: readonly PackLabel[],
  dataFolder = DEFAULT_DATA_FOLDER,
): Promise<{ sources: PackSource[]; notes: string[] }> {
  const idOf = (source: PackSource) => peekManifest(source).id;
  const originalIds = madeWith.slice(1).map(({ id }) => id);
  const parentFolders = named.map(({ root }) => join(root, ".."));
  const { found, notes } = await new DependencySearch(parentFolders, join(dataFolder, "mods")).run(named);
  const mods = [...named];
  for (const [place, id] of originalIds.entries()) {
    if (named.some((source) => idOf(source) === id)) continue;
    const folder = bundledFolder(id);
    const source = found.find((each) => idOf(each) === id) ?? (folder && readPack(folder));
    if (source) mods.splice(place, 0, source);
  }
  return { sources: [...readPacks([]), ...found.filter((source) => !mods.includes(source)), ...mods], notes };
}
